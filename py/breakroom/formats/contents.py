"""Telling what a pasted text or a file holds, by its content alone."""

from __future__ import annotations

import re
from dataclasses import dataclass

from breakroom.core.game import RecordError
from breakroom.core.match import Match
from breakroom.formats import backups, links
from breakroom.formats.encoding import decode, read_text
from breakroom.formats.lineage import continues
from breakroom.formats.record import parse
from breakroom.formats.record_reader import GAME_TAG

_HEAD_BYTES = 4000
_MOST_LINKS = 20
_ROUTE = r"(?:#|%23)/"
_GAME_LINK = re.compile(rf"{_ROUTE}open/")
_CODE_LINK = re.compile(rf"{_ROUTE}(?:join|reply)/")
_ADDRESS = re.compile(r"#/(?:game|play|host|learn|rules|puzzles?)/[\w/?&=%+-]*[A-Za-z0-9]")
_BARE_DATA = re.compile(r"[0-9][A-Za-z0-9_-]{24}")


@dataclass(frozen=True, slots=True)
class Code:
    """Text that holds an invitation or a reply. Those describe a connection, so the page reads them."""

    text: str


@dataclass(frozen=True, slots=True)
class Address:
    """An address of the page that carries no game."""

    text: str


@dataclass(frozen=True, slots=True)
class Turns:
    """The data of links that hold messages of a game with a friend. A mail may quote earlier ones."""

    links: tuple[str, ...]


def is_backup(data: bytes) -> bool:
    """Tell from the start of a file whether it is meant as a backup, even one that is cut short."""
    head = decode(data[:_HEAD_BYTES]).lstrip("\ufeff \t\r\n")
    return head.startswith("{") and (f'"{backups.KIND}"' in head or not GAME_TAG.search(head))


def identify(data: bytes) -> Match | Code | Address | Turns:
    """Return what anything other than a backup holds, or raise `RecordError`."""
    text = read_text(data)
    if GAME_TAG.search(text):
        try:
            return parse(text)
        except RecordError:
            if not _GAME_LINK.search(text, text.rfind("]") + 1):  # A message may give the record and then its link.
                raise
    if _GAME_LINK.search(text):
        return _linked_game(text)
    if _CODE_LINK.search(text):
        return Code(text)
    if address := _ADDRESS.search(text):
        return Address(address[0])
    if re.search(r'^\s*+\[\w++ "', text[:_HEAD_BYTES], re.MULTILINE):
        return parse(text)  # Its error names the tag that is missing.
    if bare := _BARE_DATA.search(text):
        try:
            links.unseal(text[bare.start() :])
        except RecordError:
            return Code(text)
        return in_link(text[bare.start() :])
    raise RecordError("This is not a Breakroom record, link, invitation or backup.")


def in_link(data: str) -> Match | Turns:
    """Return what the data of an `#/open/` link holds, or raise `RecordError`."""
    version, held = links.unseal(data)
    return parse(read_text(held)) if version == links.RECORD else Turns((links.cleaned(data),))


def _linked_game(text: str) -> Match | Turns:
    """Return the game in a message's link. If it also quotes earlier turns of that game, the latest counts."""
    found = _GAME_LINK.split(text)[1 : _MOST_LINKS + 2]
    if len(found) > _MOST_LINKS:
        raise RecordError("This holds a great many links. Paste only the one to open.")
    held = [in_link(data) for data in dict.fromkeys(found)]
    matches = [each for each in held if isinstance(each, Match)]
    if not matches:
        return Turns(tuple(link for each in held if isinstance(each, Turns) for link in each.links))
    latest = max(matches, key=lambda match: (len(match.actions), bool(match.outcome)))
    is_one_game = all(continues(latest, match) and latest.tags.get("Id") == match.tags.get("Id") for match in matches)
    if not is_one_game or len(matches) < len(held):
        raise RecordError("This holds links to different games. Paste only the one to open.")
    return latest
