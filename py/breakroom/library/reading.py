"""The one reader: it tells what a link, a pasted text or a file holds, by its content alone."""

from __future__ import annotations

import re
from dataclasses import dataclass
from urllib.parse import unquote

from breakroom.core.game import RecordError
from breakroom.core.match import Match
from breakroom.core.words import say
from breakroom.formats import backups, links
from breakroom.formats.encoding import read_text
from breakroom.formats.lineage import continues
from breakroom.formats.record import parse, split_games
from breakroom.formats.record_reader import GAME_TAG
from breakroom.migrations import links as old_links

_HEAD_LENGTH = 4000
_MOST_LINKS = 20
MOST_GAMES = 2000
_LINK = re.compile(r"#/(open|join|reply)/")
_ESCAPED_ROUTE = re.compile(r"(?:%(?:25)*23(?:/|%(?:25)*2F)|#%(?:25)*2F|#/\w+%(?:25)*2F)", re.IGNORECASE)
_ADDRESS = re.compile(r"#/[a-z]+/[\w/?&=%+-]*[A-Za-z0-9]")
_BARE_DATA = re.compile(r"[0-9][A-Za-z0-9_-]{24}")
_ROUTES = {links.TURN: "open", links.INVITATION: "join", links.REPLY: "reply"}


@dataclass(frozen=True, slots=True)
class Games:
    """The records of a file that holds several. They are not checked yet."""

    texts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Backup:
    """Its games are not checked yet."""

    games: list[object]
    preferences: dict[str, object]


@dataclass(frozen=True, slots=True)
class Address:
    """An address of the page that carries no game."""

    text: str


@dataclass(frozen=True, slots=True)
class FromFriend:
    """A turn, an invitation or a reply."""

    kind: str
    packed: bytes

    @property
    def address(self) -> str:
        """The address that opens it."""
        return f"#/{_ROUTES[self.kind]}/{links.seal(self.kind, self.packed)}"


Contents = Match | Games | Backup | Address | FromFriend


def is_backup(source: str | bytes) -> bool:
    """Tell from the start of a text or a file whether it is meant as a backup, even one that is cut short."""
    head = source[:_HEAD_LENGTH]
    head = (head if isinstance(head, str) else head.decode("ascii", errors="ignore")).replace("\0", "")
    head = head.lstrip("\ufeff \t\r\n")
    return head.startswith("{") and (f'"{backups.KIND}"' in head or not GAME_TAG.search(head))


def read(source: str | bytes) -> Contents:
    """Return what a text or a file holds, or raise `RecordError`."""
    if is_backup(source):
        return Backup(*backups.read(source))
    text = read_text(source)
    if GAME_TAG.search(text):
        try:
            return _in_records(text)
        except RecordError:
            if not _LINK.search(text, text.rfind("]") + 1):  # A message may give the record and then its link.
                raise
    for _ in range(3):  # Each mail filter on the way may have escaped the link once more.
        text = unquote(text) if _ESCAPED_ROUTE.search(text) else text
    if _LINK.search(text):
        return _in_links(text)
    if address := _ADDRESS.search(text):
        return Address(address[0])
    if re.search(r'^\s*+\[\w++ "', text[:_HEAD_LENGTH], re.MULTILINE):
        return parse(text)  # Its error names the tag that is missing.
    if bare := _BARE_DATA.search(text):
        return _in_link("open", text[bare.start() :])
    raise RecordError(say("This is not a Breakroom record, link, invitation or backup."))


def _in_records(text: str) -> Match | Games:
    texts = split_games(text, MOST_GAMES)
    return Games(tuple(texts)) if len(texts) > 1 else parse(text)


def _in_link(route: str, data: str) -> Match | FromFriend:
    if route != "open" and old_links.is_old_invitation(data):
        raise RecordError(
            say(
                "This link was made by an older Breakroom. Ask your friend to update it: they go to the home screen "
                "with the internet on, and accept the update. Then invite again."
            )
        )
    kind, packed = links.unseal(old_links.upgraded(data))
    if kind == links.RECORD:
        return parse(read_text(links.inflate(packed).decode(errors="replace")))
    return FromFriend(kind, packed)


def _in_links(text: str) -> Match | FromFriend:
    """If a message also quotes earlier links of its game, the latest counts."""
    pieces = _LINK.split(text, _MOST_LINKS + 1)[1:]
    if len(pieces) > 2 * _MOST_LINKS:
        raise RecordError(say("This holds a great many links. Paste only the one to open."))
    held = list(dict.fromkeys(map(_in_link, pieces[::2], pieces[1::2])))
    latest = held[0] if len(held) == 1 else _latest(held)
    if latest is None:
        raise RecordError(say("This holds links to different games. Paste only the one to open."))
    return latest


def _latest(held: list[Match | FromFriend]) -> Match | FromFriend | None:
    records = [each for each in held if isinstance(each, Match)]
    if len(records) == len(held):
        last = max(records, key=lambda match: (len(match.actions), bool(match.outcome)))
        is_one_game = all(continues(last, each) and last.tags.get("Id") == each.tags.get("Id") for each in records)
        return last if is_one_game else None
    sent = [each for each in held if isinstance(each, FromFriend)]
    replies = [each for each in sent if each.kind == links.REPLY]
    if len(replies) == 1 and all(each.kind != links.TURN for each in sent):  # A reply by mail quotes its invitation.
        return replies[0]
    if records or any(each.kind != links.TURN for each in sent):
        return None
    from breakroom.peer import by_link  # Only now, because the protocol is slow to import.

    turns = {each: by_link.read(each.packed) for each in sent}
    earlier = {link.last_game.message.terms for link in turns.values() if link.last_game}
    messages = {each: link.game.message for each, link in turns.items() if link.game.message.terms not in earlier}
    if len({message.terms for message in messages.values()}) != 1:
        return None
    return max(messages, key=lambda each: (messages[each].count, messages[each].revision))
