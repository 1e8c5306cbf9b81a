"""Splitting the text of a record into its tags and actions."""

from __future__ import annotations

import re
from dataclasses import dataclass

from breakroom.core.game import Game, RecordError, quote
from breakroom.core.match import MAX_ACTIONS
from breakroom.formats.encoding import read_text

_QUOTES = '"“”„‟«»″＂'
_OPENING = rf"\[\s*+([A-Za-z][A-Za-z0-9_-]*+)\s*+(?=[{_QUOTES}])"
# A value in straight quotes is read first, so that curly quotes inside a name stay part of the name.
_STRAIGHT = r'"((?:[^"\\]|\\.)*+)"'
# Otherwise only a plain [pair] of brackets may stand in it, so that a tag left unclosed cannot swallow the next.
_CURLY = rf"[{_QUOTES}]((?:[^\\\[\]]|\\.|\[[^\[\]{_QUOTES}]*+\])*?)[{_QUOTES}]"
_TAG = re.compile(rf"{_OPENING}(?:{_STRAIGHT}|{_CURLY})\s*+\]", re.DOTALL)
_FIRST_TAG = re.compile(rf"^[^\S\n]*+(?={_OPENING})|(?=\[\s*+game\s*+[{_QUOTES}])", re.IGNORECASE | re.MULTILINE)
_MAIL_QUOTING = re.compile(r"^(?:(?:[^\S\n]|\ufeff)*+[>|])++[^\S\n]?|^\ufeff", re.MULTILINE)
_INVISIBLE = r"\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\x00\x1a"
_GAP = re.compile(rf"(?:[\s,{_INVISIBLE}]++|\{{[^}}]*+\}})*+")
_TURN_NUMBER = re.compile(r"[0-9]++\\?[.…]++")
_END_OF_WORD = re.compile(rf"[\s,{{`{_INVISIBLE}]|\Z")
# A closing code fence, or the line that starts a mail's signature.
_END_OF_RECORD = re.compile(r"`|~~~|(?<=\n)--[^\S\n]*+\n")
_LOOK_ALIKES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×✕✖", "x"))


@dataclass(frozen=True, slots=True)
class Entry:
    """A tag or an action, with the line that it was read from."""

    line: int
    text: str
    name: str = ""


class Reader:
    """Reads a record as people really paste and save it: first `tags`, then `actions`."""

    def __init__(self, source: str | bytes) -> None:
        self._text = _MAIL_QUOTING.sub("", read_text(source))
        self._at = 0
        self._line = 1

    def tags(self) -> list[Entry]:
        """Skip whatever stands above the tags, and read them."""
        first = _FIRST_TAG.search(self._text)
        if not first:
            raise RecordError('This is not a game record: it has no tag such as [Game "breakout"].')
        self._advance(first.end())
        tags = []
        while self._text.startswith("[", self._at):
            found = _TAG.match(self._text, self._at)
            if not found:
                rest = self._text[self._at :].partition("\n")[0]
                raise RecordError(f'Line {self._line}: {quote(rest)} is not a tag. Write it as [Name "value"].')
            value = re.sub(rf"\\([\\{_QUOTES}])", r"\1", found[2] or found[3] or "")
            tags.append(Entry(self._line, value.replace(" \n", " ").replace("\n", " "), found[1]))  # Mail wraps lines.
            self._advance(found.end())
        return tags

    def actions(self, game: Game) -> list[Entry]:
        """Read the rest as actions in a game's notation."""
        text = self._text = self._text.translate(_LOOK_ALIKES)
        actions: list[Entry] = []
        while self._at < len(text) and not _END_OF_RECORD.match(text, self._at):
            found = game.action_pattern.match(text, self._at)
            if found and _END_OF_WORD.match(text, found.end()):
                if len(actions) == MAX_ACTIONS:
                    raise RecordError(f"This record is over the limit of {MAX_ACTIONS:,} actions.")
                actions.append(Entry(self._line, _normalise(game, found[0])))
            elif not (found := _TURN_NUMBER.match(text, self._at)):
                raise RecordError(f"Line {self._line}: {self._unreadable(game)}")
            self._advance(found.end())
        return actions

    def _unreadable(self, game: Game) -> str:
        word = self._text[self._at :].split(maxsplit=1)[0]
        if word.startswith("{"):
            return "a comment opens with { and is never closed."
        if word.startswith("["):
            return "a tag stands after the first action. Open one game at a time."
        return f"{quote(word)} is not an action of {game.title}."

    def _advance(self, to: int) -> None:
        gap = _GAP.match(self._text, to)
        end = gap.end() if gap else to
        self._line += self._text.count("\n", self._at, end)
        self._at = end


def _normalise(game: Game, written: str) -> str:
    return game.normalise_action(re.sub(r"[\s,]", "", written).lower())


def read_action(game: Game, typed: str) -> str:
    """Return a typed action in the notation. Anything else comes back trimmed, for the rules to refuse."""
    typed = typed.strip().translate(_LOOK_ALIKES)
    return _normalise(game, typed) if game.action_pattern.fullmatch(typed) else typed
