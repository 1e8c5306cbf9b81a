"""An invitation to play live, and its reply, as the data of links that are short enough for a QR code."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import ip_address
from typing import Annotated, TypeVar, get_args

from breakroom.formats import links
from breakroom.formats.contact import Candidate, CandidateType, Contact
from breakroom.peer.dealing import Digest
from breakroom.peer.message import Name
from breakroom.peer.packing import pack, unpack

# Both credentials go into a session description, where a line break would start an attribute of the sender's choosing.
_Credential = Annotated[str, re.compile("[A-Za-z0-9+/]{4,256}")]
_TYPES: tuple[CandidateType, ...] = get_args(CandidateType)
_LOCAL_NAME = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
_MOST_BYTES = 208  # With its route, kind and checksum, a link then stays under 300 characters.
_MOST_NAME_BYTES = 24


@dataclass(frozen=True, slots=True)
class _Place:
    kind: Annotated[int, range(2 * len(_TYPES))]
    """Twice the index of its type, plus one for a `.local` name."""
    address: bytes
    port: Annotated[int, range(2**16)]

    def __post_init__(self) -> None:
        if len(self.address) not in ((16,) if self.kind % 2 else (4, 16)):
            raise ValueError("an address has the wrong length")

    def candidate(self) -> Candidate:
        name = re.sub(r"(.{8})(.{4})(.{4})(.{4})(.{12})", r"\1-\2-\3-\4-\5.local", self.address.hex())
        address = name if self.kind % 2 else str(ip_address(self.address))
        return {"type": _TYPES[self.kind // 2], "address": address, "port": self.port}


@dataclass(frozen=True, slots=True)
class _Sender:
    ufrag: _Credential
    password: _Credential
    fingerprint: Digest
    places: tuple[_Place, ...]

    @property
    def contact(self) -> Contact:
        """How to reach whoever made the link."""
        candidates = [place.candidate() for place in self.places]
        return {
            "ufrag": self.ufrag,
            "password": self.password,
            "fingerprint": self.fingerprint,
            "candidates": candidates,
        }

    @property
    def tag(self) -> bytes:
        """A short name for the link. Each connection has a new certificate."""
        return bytes.fromhex(self.fingerprint[:8])


@dataclass(frozen=True, slots=True)
class Invitation(_Sender):
    """What is to be played, and how to reach the inviter."""

    terms: str
    """As `Terms.code` spells them."""
    name: Name
    host: bool
    """Whether the inviter began this game."""
    resumes: bool
    distant: bool
    """Whether the inviter asked a STUN server, as the other device then should."""


@dataclass(frozen=True, slots=True)
class Reply(_Sender):
    """How to reach whoever was invited."""

    answers: bytes
    """The tag of the invitation."""


Sender = TypeVar("Sender", Invitation, Reply)


def write_invitation(contact: Contact, terms: str, name: str, *, host: bool, resumes: bool, distant: bool) -> str:
    """Return the data of a `#/join/` link."""
    name = name.encode()[:_MOST_NAME_BYTES].decode(errors="ignore")
    invitation = Invitation(*_credentials(contact), (), terms, name, host, resumes, distant)
    return links.seal(links.INVITATION, _filled(invitation, contact))


def write_reply(contact: Contact, inviter: Contact) -> str:
    """Return the data of a `#/reply/` link."""
    return links.seal(links.REPLY, _filled(Reply(*_credentials(contact), (), tag_of(inviter)), contact))


def read(kind: str, packed: bytes) -> Invitation | Reply:
    """Return what an unsealed link holds, or raise `RecordError`."""
    try:
        return unpack(Invitation, packed) if kind == links.INVITATION else unpack(Reply, packed)
    except ValueError:
        raise links.damaged() from None


def tag_of(contact: Contact) -> bytes:
    """Return the tag of the link that holds a contact."""
    return _Sender(*_credentials(contact), ()).tag


def _credentials(contact: Contact) -> tuple[str, str, str]:
    return contact["ufrag"], contact["password"], contact["fingerprint"]


def _filled(sender: Sender, contact: Contact) -> bytes:
    """If not all places fit, the best of each type and form of address comes before the second best of any."""
    by_form: dict[tuple[int, int], list[_Place]] = {}
    for candidate in contact["candidates"]:
        with suppress(ValueError):  # A browser may offer a name that no other device could look up.
            place = _place_of(candidate)
            by_form.setdefault((place.kind, len(place.address)), []).append(place)
    ranked = [(rank, len(place.address), place) for places in by_form.values() for rank, place in enumerate(places)]
    for *_, place in sorted(ranked, key=lambda each: each[:2]):
        fuller = replace(sender, places=(*sender.places, place))
        if not sender.places or len(pack(fuller)) <= _MOST_BYTES:
            sender = fuller
    return pack(sender)


def _place_of(candidate: Candidate) -> _Place:
    address = candidate["address"].lower()
    is_local = bool(_LOCAL_NAME.fullmatch(address))
    packed = bytes.fromhex(address.removesuffix(".local").replace("-", "")) if is_local else ip_address(address).packed
    return _Place(2 * _TYPES.index(candidate["type"]) + is_local, packed, candidate["port"])
