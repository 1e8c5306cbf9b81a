"""Turns that are still on their way: links of version 2, and records that name their `Sender`."""

import json
from dataclasses import dataclass
from typing import Annotated

from breakroom.core.match import Match
from breakroom.formats import links
from breakroom.formats.lineage import identified
from breakroom.formats.typed_json import Count, build, write_json
from breakroom.migrations.sides import message_from_2, side_of_record
from breakroom.peer import by_link
from breakroom.peer.dealing import ChainHash, Digest
from breakroom.peer.message import MAX_ACTIONS, Answer, Ending, Offer, Remark
from breakroom.peer.packing import unpack
from breakroom.peer.terms import Terms


@dataclass(frozen=True, slots=True)
class _Commitment:
    salt_hash: Digest
    first_link: Digest


@dataclass(frozen=True, slots=True)
class _Message:
    serial: Count
    revision: Count
    terms: Terms
    host: bool
    name: str
    commitment: _Commitment
    took_over: str | None
    to: str | None
    link: ChainHash
    takebacks: Count
    count: Count
    actions: Annotated[tuple[str, ...], range(MAX_ACTIONS + 1)]
    record_hash: Digest
    ending: Ending | None
    salt: Digest | None
    offer: Offer | None
    answer: Answer | None
    elapsed: Count
    pauses: Count
    said: tuple[Remark, ...]
    heard: Count
    has_salt: bool
    consecutive: bool
    was_by_link: bool
    restored: Count | None


@dataclass(frozen=True, slots=True)
class _Recap:
    earlier: str
    seat: str
    name: str
    revision: Count
    elapsed: Count
    draw_offer: Count | None


@dataclass(frozen=True, slots=True)
class _Link:
    """The order of the fields, here and above, is the format."""

    message: _Message
    last_game: _Message | None
    recap: _Recap | None


def from_version_2(packed: bytes) -> str:
    """Return the data of today's link for the bytes of an old one, or raise `RecordError`."""
    try:
        old = json.loads(write_json(unpack(_Link, packed)))
        game = {"message": message_from_2(old["message"]), "recap": old["recap"] and old["recap"] | {"player": ""}}
        last_game = old["last_game"] and {"message": message_from_2(old["last_game"])}
        return by_link.write(build(by_link.TurnLink, {"game": game, "last_game": last_game}))
    except ValueError:
        raise links.damaged() from None


def from_record(record: Match) -> str:
    """Return the data of today's link for a record that was sent as a turn."""
    side = side_of_record(identified(record), record.tags["Sender"])
    return by_link.write(by_link.TurnLink(by_link.report_of(side)))
