"""Splitting the text of a record into its tags, and the words of its actions and variations."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from breakroom.core.game import Game, RecordError, quote
from breakroom.core.match import MAX_ACTIONS
from breakroom.core.variations import MAX_NESTING
from breakroom.core.words import figure, phrase, say

ACTION, TURN_NUMBER, MARK, COMMENT, OPENING, CLOSING = "action", "number", "mark", "comment", "(", ")"
CHECK = "check"
"""Chess's + and #, which mean nothing in these games."""
MAX_TAGS = 2_000
_SPARE_WORDS = 2_000
_WORDS_AN_ACTION = 10
"""With the spare ones, how many words a record may have for each action so far. So a flood is refused at once."""

_QUOTES = '"“”„‟«»″＂'
_INVISIBLE = r"\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\x00\x1a"
_SPACE = rf"[\s{_INVISIBLE}]*+"
_OPENING = rf"\[{_SPACE}([A-Za-z][A-Za-z0-9_-]*+){_SPACE}(?=[{_QUOTES}])"
# A value in straight quotes is read first, so that curly quotes inside a name stay part of the name.
_STRAIGHT = r'"((?:[^"\\]++|\\.)*+)"'
# Otherwise only a plain [pair] of brackets may stand in it, so that a tag left unclosed cannot swallow the next.
# The repeats are possessive, because one that can backtrack keeps 150 bytes for each letter.
_CURLY = rf"[{_QUOTES}]((?:(?![{_QUOTES}]{_SPACE}\])(?:[^\\\[\]]|\\.|\[[^\[\]{_QUOTES}]*+\]))*+)[{_QUOTES}]"
_TAG = re.compile(rf"{_OPENING}(?:{_STRAIGHT}|{_CURLY}){_SPACE}\]", re.DOTALL)
GAME_TAG = re.compile(rf"\[{_SPACE}game{_SPACE}[{_QUOTES}]", re.IGNORECASE)
_FIRST_TAG = re.compile(rf"^[^\S\n]*+(?={_OPENING})|(?={GAME_TAG.pattern})", re.IGNORECASE | re.MULTILINE)
_LOOK_BACK = 2000
_MAIL_QUOTING = re.compile(r"^(?:(?:[^\S\n]|\ufeff)*+[>|])++[^\S\n]?|^\ufeff", re.MULTILINE)
_LOOK_ALIKES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("×✕✖", "x"))

_GAP = re.compile(rf"[\s,{_INVISIBLE}]*+")
_COMMENT = re.compile(r"\{[^}]*+\}|;[^\n]*+")
_END_OF_WORD = re.compile(rf"[\s,;{{()`*{_INVISIBLE}]|\Z")
_TURN_NUMBER = re.compile(r"[0-9]++\\?[.…]++")
_MARK = re.compile(r"(?:[!?+#]|\$[0-9]++)++")
_ONE_MARK = re.compile(r"[!?]++|\$[0-9]++|[+#]++")
_BRACKET = re.compile(r"[()]")
_RESULT = re.compile(r"\*|(?:1-0|0-1|1/2-1/2|½-½)(?![\w-])")
_FENCE = re.compile(r"`++|~~~++")
_SIGNATURE = re.compile(r"(?<=\n)--[^\S\n]*+\n")

_CLOSED_COMMENT = r"\{[^{}]*+\}|;[^\n]*+"
_ONLY_COMMENTS = re.compile(rf"(?:[\s{_INVISIBLE}]++|{_CLOSED_COMMENT})*+")
_UP_TO_TAG = re.compile(rf"(?:[^\[{{;\\]++|{_CLOSED_COMMENT}|\\.|(?!{_TAG.pattern}).)*+", re.DOTALL)
_BETWEEN_TAGS = re.compile(rf"(?:[\s,>|{_INVISIBLE}]++|{_CLOSED_COMMENT})*+")
_BLANK_LINE = re.compile(r"\f|\n(?:[^\S\n]|[>|])*+\n")
_TOO_MANY_TAGS = phrase("This record is over the limit of {most} tags.")


@dataclass(frozen=True, slots=True)
class Entry:
    """A tag or a word, with the line that it was read from."""

    line: int
    text: str
    name: str
    """A tag's name, or the kind of word."""


class Reader:
    """Reads a record as people really paste and save it: first `tags`, then `words`.

    Whatever it skips is first searched for moves, so that no stray mark can cut a game short in silence.
    """

    def __init__(self, text: str) -> None:
        self.result: Entry | None = None
        """The closing result, such as 1-0, if there is one."""
        self._text = self._as_written = _MAIL_QUOTING.sub("", text)
        self._start = self._at = self._actions = 0
        self._line = 1
        self._is_fenced = False
        self._comments: list[Entry] = []
        self._words: list[Entry] = []
        self._open_variations: list[int] = []
        """The line on which each of them opened."""

    def tags(self) -> list[Entry]:
        """Skip whatever stands above the tags, and read them."""
        start = self._start_of_tags()
        above = _ONLY_COMMENTS.match(self._text)
        self._start = 0 if above and above.end() >= start and _TAG.match(self._text, above.end()) else start
        self._is_fenced = bool(_FENCE.search(self._text, 0, self._start))
        self._advance(self._start)
        self._comments.clear()  # Nothing above the tags can be a move.
        tags: list[Entry] = []
        while self._text.startswith("[", self._at):
            if len(tags) == MAX_TAGS:
                raise RecordError(say(_TOO_MANY_TAGS, most=figure(MAX_TAGS)))
            found = _TAG.match(self._text, self._at)
            if not found:
                rest = self._text[self._at : self._at + 99].partition("\n")[0]
                raise RecordError(
                    say(
                        'Line {line}: {text} is not a tag. Write it as [Name "value"].',
                        line=self._line,
                        text=quote(rest),
                    )
                )
            value = re.sub(rf"\\([\\{_QUOTES}])", r"\1", found[2] or found[3] or "")
            tags.append(Entry(self._line, value.replace(" \n", " ").replace("\n", " "), found[1]))  # Mail wraps lines.
            self._advance(found.end())
        return tags

    def _start_of_tags(self) -> int:
        first = _FIRST_TAG.search(self._text)
        if not first:
            raise RecordError(say('This is not a game record: it has no tag such as [Game "breakout"].'))
        start = first.end()
        # After a chat's "Ann:", other tags may stand before Game on the same line.
        for tag in reversed(list(_TAG.finditer(self._text, max(start - _LOOK_BACK, 0), start))):
            if not _GAP.fullmatch(self._text, tag.end(), start):
                break
            start = tag.start()
        return start

    def words(self, game: Game) -> list[Entry]:
        """Read the rest as actions in a game's notation, with their numbers, marks, comments and variations."""
        text = self._text = self._text.translate(_LOOK_ALIKES)
        while self._at < len(text):
            if found := self._word(game.action_pattern):
                if self._actions == MAX_ACTIONS:
                    raise RecordError(say("This record is over the limit of {most} actions.", most=figure(MAX_ACTIONS)))
                self._actions += 1
                self._add(_normalise(game, found[0]), ACTION)
            elif found := _FENCE.match(text, self._at) or _SIGNATURE.match(text, self._at) or self._word(_RESULT):
                line = self._line
                if found.re is _RESULT:
                    self.result = Entry(line, found[0], "Result")
                    self._advance(found.end())
                self._check_end(game, found, line)
                break
            elif found := _TURN_NUMBER.match(text, self._at):
                self._add(found[0], TURN_NUMBER)
            elif self._actions and (found := self._word(_MARK)):
                for mark in _ONE_MARK.finditer(found[0]):
                    self._add(mark[0], CHECK if mark[0][0] in "+#" else MARK)
            elif found := _BRACKET.match(text, self._at):
                self._read_bracket(found[0])
            else:
                raise RecordError(self._unreadable(game))
            self._advance(found.end())
        self._check_comments(game)
        if self._open_variations:
            raise RecordError(
                say("Line {line}: a variation opens with ( and is never closed.", line=self._open_variations[-1])
            )
        return self._words

    def surroundings(self) -> tuple[str, str]:
        """After `words`: the text that was skipped above the record, and below it."""
        return self._as_written[: self._start], self._as_written[self._at :]

    def _add(self, text: str, kind: str) -> None:
        if len(self._words) >= _SPARE_WORDS + _WORDS_AN_ACTION * self._actions:
            raise RecordError(
                say(
                    "Line {line}: this record is over the limit for comments, marks, turn numbers and brackets, which "
                    "is {most} and {more} more for each action.",
                    line=self._line,
                    most=figure(_SPARE_WORDS),
                    more=_WORDS_AN_ACTION - 1,
                )
            )
        self._words.append(Entry(self._line, text, kind))

    def _read_bracket(self, bracket: str) -> None:
        if bracket == OPENING:
            if len(self._open_variations) == MAX_NESTING:
                raise RecordError(
                    say(
                        "Line {line}: variations are nested past the limit of {most} levels.",
                        line=self._line,
                        most=MAX_NESTING,
                    )
                )
            self._open_variations.append(self._line)
        elif self._open_variations:
            self._open_variations.pop()
        else:
            raise RecordError(say("Line {line}: a ) closes no variation.", line=self._line))
        self._add(bracket, bracket)

    def _word(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Match a whole word here. Marks such as "!?" may follow it with no space."""
        found = pattern.match(self._text, self._at)
        if not found:
            return None
        marks = _MARK.match(self._text, found.end())
        return found if _END_OF_WORD.match(self._text, (marks or found).end()) else None

    def _check_end(self, game: Game, end: re.Match[str], line: int) -> None:
        """Refuse if more of a game follows. Talk about a move may follow a signature, or a fence that was opened."""
        rest = self._text[max(end.end(), self._at) :]
        if GAME_TAG.search(rest):
            raise RecordError(say("Line {line}: a second game follows this one. Open one game at a time.", line=line))
        opens_code = end[0] == "`" and "`" in rest
        is_clear = end.re is _SIGNATURE or (end.re is _FENCE and self._is_fenced and not opens_code)
        if _moves_of(game).search(rest) or (not is_clear and _action_of(game).search(rest)):
            raise RecordError(
                say(
                    "Line {line}: {text} would end the record, but moves follow it. Remove it, or what follows it.",
                    line=line,
                    text=quote(end[0].strip()),
                )
            )

    def _check_comments(self, game: Game) -> None:
        moves = _moves_of(game)
        for comment in self._comments:
            opening, text = comment.text[0], comment.text[1:].translate(_LOOK_ALIKES)
            if opening == ";" and moves.search(text):
                raise RecordError(
                    say(
                        "Line {line}: moves follow a semicolon, which starts a comment. Remove it, or put the comment "
                        "in {{braces}}.",
                        line=comment.line,
                    )
                )
            if opening == "{" and moves.search(text.rpartition("{")[0]):
                raise RecordError(
                    say("Line {line}: a comment opens with {{ and is not closed before the next.", line=comment.line)
                )

    def _unreadable(self, game: Game) -> str:
        word = self._text[self._at : self._at + 99].split()[0]
        if word.startswith("{"):
            return say("Line {line}: a comment opens with {{ and is never closed.", line=self._line)
        if word.startswith("["):
            return say("Line {line}: a tag stands after the first action. Open one game at a time.", line=self._line)
        return say(
            "Line {line}: {text} is not an action of {game}.", line=self._line, text=quote(word), game=game.title
        )

    def _advance(self, to: int) -> None:
        """Move to the next word, past white space and comments."""
        while True:
            end = gap.end() if (gap := _GAP.match(self._text, to)) else to
            self._line += self._text.count("\n", self._at, end)
            self._at = end
            if not (comment := _COMMENT.match(self._text, end)):
                return
            self._comments.append(Entry(self._line, comment[0], COMMENT))
            body = self._as_written[comment.start() + 1 : comment.end() - comment[0].startswith("{")]
            self._add(body, COMMENT)
            to = comment.end()


def game_starts(text: str) -> Iterator[int]:
    """Yield where the tags of each game after the first begin. What looks like a tag inside a comment is none."""
    first = _FIRST_TAG.search(text)
    at = first.end() if first else len(text)
    start, has_game, count = None, False, 0
    names: set[str] = set()
    while (skipped := _UP_TO_TAG.match(text, at)) and (tag := _TAG.match(text, skipped.end())):
        name, gap = tag[1].lower(), skipped[0]
        # A game with no moves ends at a blank line, if a tag is then given again.
        if not _BETWEEN_TAGS.fullmatch(gap) or (name in names and _BLANK_LINE.search(gap)):
            start, names = at + _end_of_game(gap), set()
        if name == "game":
            if has_game and start is not None:
                yield start
                count = 0
            start, has_game = None, True
        names.add(name)
        at, count = tag.end(), count + 1
        if count > MAX_TAGS:
            raise RecordError(say(_TOO_MANY_TAGS, most=figure(MAX_TAGS)))


def _end_of_game(gap: str) -> int:
    """Return where the last game ends in the text before the next. Comments set apart from it introduce the next."""
    blank = gap.rfind("\f" if "\f" in gap else "\n\n")
    is_preface = blank >= 0 and gap[blank:].strip() and _ONLY_COMMENTS.fullmatch(gap, blank)
    return blank + 1 if is_preface else len(gap.rstrip("> |\t"))


def _action_of(game: Game) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{game.action_pattern.pattern})(?!\w)", re.IGNORECASE)


def _moves_of(game: Game) -> re.Pattern[str]:
    """Return what tells moves from talk: a numbered action, or a line that starts with an action and no other word."""
    action = rf"(?:{game.action_pattern.pattern})(?!\w)"
    numbered = rf"(?<![0-9]){_TURN_NUMBER.pattern}[\s`]*+{action}"
    leading = rf"^[^\w\n@]*+{action}[^\w\n@]*+(?:$|{action})"
    return re.compile(f"{numbered}|{leading}", re.IGNORECASE | re.MULTILINE)


def _normalise(game: Game, written: str) -> str:
    return game.normalise_action(re.sub(r"[\s,]", "", written).lower())


def read_action(game: Game, typed: str) -> str:
    """Return a typed action in the notation. Anything else comes back trimmed, for the rules to refuse."""
    typed = typed.strip().translate(_LOOK_ALIKES)
    return _normalise(game, typed) if game.action_pattern.fullmatch(typed) else typed
