"""Replaying the variations, comments and marks of a record into a tree."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from breakroom.core.game import IllegalAction, RecordError, State
from breakroom.core.match import MAX_ACTIONS
from breakroom.core.variations import MARKS, ROOT, Tree, Turn, read_comment
from breakroom.core.words import figure, say
from breakroom.formats.record_reader import ACTION, CLOSING, COMMENT, MARK, OPENING, TURN_NUMBER, Entry

_MARK_OF = {mark: mark for mark in MARKS} | {f"${number}": mark for number, mark in enumerate(MARKS, 1)}


@dataclass(slots=True)
class _Line:
    """The main line or a variation, as it was written."""

    outer: int = 0
    """The index of the line that it stands in."""
    after: int | None = None
    """The index of the action of that line which it follows, if it follows one."""
    is_numbered: bool = False
    actions: list[Entry] = field(default_factory=list)
    notes: list[tuple[int, Entry]] = field(default_factory=list)
    """Each comment and mark, with the number of actions before it."""
    places: list[tuple[int, int]] = field(default_factory=list)
    """Once it is replayed: each action's turn in the tree, and its index in that turn."""


def grow(start: State, words: list[Entry], *, is_study: bool) -> Tree:
    """Return the tree that a record's words describe, or raise `RecordError`."""
    tree, lines = Tree(start), _lines(words)
    comments: defaultdict[int, list[str]] = defaultdict(list)
    marks: dict[int, str] = {}
    replayed = 0
    for line in lines:
        replaced = (ROOT, 0) if line.after is None else lines[line.outer].places[line.after]
        # A variation of one action replays its turn up to there, and a turn of the set-up may have twenty.
        replayed += len(line.actions) + (0 if line.is_numbered else replaced[1])
        if replayed > 2 * MAX_ACTIONS:
            raise RecordError(
                say("With its variations, this record is over the limit of {most} actions.", most=figure(MAX_ACTIONS))
            )
        _replay(tree, line, *replaced)
        for count, note in line.notes:
            # A comment that opens a variation is about its first turn.
            is_about_start = not line.places or (line is lines[0] and not count)
            turn = replaced[0] if is_about_start else line.places[max(count - 1, 0)][0]
            if note.name == COMMENT:
                comments[turn].append(read_comment(note.text))
                continue
            # A turn has one mark, the last that it was given. Any other joins its comment, beside its action.
            written = f"{line.actions[count - 1].text} {note.text}" if count else note.text
            if note.text not in _MARK_OF or turn == ROOT:
                comments[turn].append(written)
                continue
            if tree[turn].mark not in ("", _MARK_OF[note.text]):
                comments[turn].append(marks[turn])
            tree[turn].mark, marks[turn] = _MARK_OF[note.text], written
    for turn, texts in comments.items():
        tree[turn].comment = "\n".join(filter(None, texts))
    if excess := tree.excess(MAX_ACTIONS, is_study=is_study):
        raise RecordError(excess)
    return tree


def _lines(words: list[Entry]) -> list[_Line]:
    """Return the main line and then the variations in the order that they open. The reader has paired the brackets."""
    lines, at = [_Line()], 0
    early: Entry | None = None  # Only a game with no action may have a variation that follows none.
    for word in words:
        line = lines[at]
        if word.name == ACTION:
            line.actions.append(word)
        elif word.name == OPENING:
            if not line.actions:
                early = early or word
            lines.append(_Line(at, len(line.actions) - 1 if line.actions else None))
            at = len(lines) - 1
        elif word.name == CLOSING:
            at = line.outer
        elif word.name == TURN_NUMBER:
            line.is_numbered |= not line.actions and not word.text.endswith(("..", "…"))
        elif word.name in (COMMENT, MARK):
            line.notes.append((len(line.actions), word))
        if early and (lines[0].actions or (lines[at].outer and lines[at].after is None)):
            raise RecordError(say("Line {line}: a variation must follow the action that it replaces.", line=early.line))
    return lines


def _replay(tree: Tree, line: _Line, replaced: int, index: int) -> None:
    """Add a line in place of a turn's action.

    A numbered variation replaces the whole turn, and any other the last action alone. People write both either way,
    so if only the other reading is legal, that is the one meant.
    """
    parent, kept = tree[replaced].parent, tree[replaced].actions[:index]
    refusals = []
    for prefix in dict.fromkeys(((), kept) if line.is_numbered else (kept, ())) if line.actions else ():
        remaining = iter([*prefix, *(entry.text for entry in line.actions)])
        try:
            turns = tree.plan(parent, remaining)
        except IllegalAction as error:
            refusals.append((sum(1 for _ in remaining), str(error)))
        else:
            line.places = _attach(tree, parent, turns)[len(prefix) :]
            return
    if refusals:
        unplayed, reason = min(refusals, key=lambda refusal: refusal[0])
        refused = line.actions[-1 - unplayed]
        raise RecordError(say("Line {line}, {text}: {cause}", line=refused.line, text=refused.text, cause=reason))


def _attach(tree: Tree, parent: int, turns: list[Turn]) -> list[tuple[int, int]]:
    places = []
    for turn in turns:
        parent = tree.attach(parent, turn)
        places += [(parent, index) for index in range(len(turn.actions))]
    return places
