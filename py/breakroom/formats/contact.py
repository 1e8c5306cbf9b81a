"""How to reach a device, as the page's connection gives it and takes it."""

from typing import Literal, TypedDict

CandidateType = Literal["host", "srflx", "relay"]


class Candidate(TypedDict):
    """A place at which a device may be reached."""

    type: CandidateType
    address: str
    """IPv4, IPv6, or the `.local` name behind which a browser hides either."""
    port: int


class Contact(TypedDict):
    """All that one device needs to reach another."""

    ufrag: str
    password: str
    fingerprint: str
    """The SHA-256 of the connection's certificate, in hexadecimal."""
    candidates: list[Candidate]
