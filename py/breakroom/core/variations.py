"""A game's turns as a tree, with comments and marks, and how they are written in a record.

Turns refer to each other by number and no method recurses, because a deep recursion would kill Pyodide.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from breakroom.core.game import IllegalAction, State
from breakroom.core.words import say

ROOT = 0
MAX_NESTING = 32
MAX_BYTES = 990_000
"""It leaves room for the tags in a record of 1 MB."""
MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""In the order of PGN's `$1` to `$6`."""

# What would end a comment, command a terminal, or pass for a mail's quoting or encoding, is written as in HTML.
_UNSAFE = re.compile(
    r"[{}\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\ufeff\ud800-\udfff]|&(?=#[0-9])"
    r"|(?<=\s)[>|]|(?<=\n)(?i:c(?=ontent-transfer-encoding))"
)
_ESCAPED = re.compile(r"&#([0-9]{1,5});")


@dataclass(slots=True)
class Turn:
    """A turn, or a seat's share of the set-up. One that is unfinished has no children."""

    parent: int
    actions: tuple[str, ...]
    states: tuple[State, ...]
    """The state before each action, and the one after the last."""
    children: dict[tuple[str, ...], int] = field(default_factory=dict)
    """The turns that follow, by their actions. The first continues the line, and the others are its variations."""
    comment: str = ""
    mark: str = ""

    @property
    def is_finished(self) -> bool:
        """Whether the next action would begin another turn."""
        return not self.actions or ends_turn(self.states[0], self.states[-1])


class Listed(NamedTuple):
    """A turn in the order of writing."""

    turn: int
    depth: int
    """How many variations it stands in."""
    opens: bool
    """Whether it is the first turn of its variation."""


def ends_turn(before: State, after: State) -> bool:
    """Tell whether two states belong to different turns, or to different seats' shares of the set-up."""
    return (before.turn or before.to_act) != (after.turn or after.to_act)


def read_comment(written: str) -> str:
    """Return the comment that stands between a pair of braces."""
    return _ESCAPED.sub(lambda found: chr(int(found[1])), written.strip())


def _braced(comment: str) -> str:
    return "{" + _UNSAFE.sub(lambda found: f"&#{ord(found[0])};", comment) + "}"


class Tree:
    """Every line that has been tried from a start. Turn `ROOT` has no actions, and holds the comment on the start."""

    def __init__(self, start: State) -> None:
        self._turns = [Turn(ROOT, (), (start,))]

    @classmethod
    def of(cls, start: State, actions: Iterable[str]) -> Tree:
        """Return the tree of a single line."""
        tree, number = cls(start), ROOT
        for turn in tree.plan(ROOT, actions):
            number = tree.attach(number, turn)
        return tree

    def __getitem__(self, number: int) -> Turn:
        return self._turns[number]

    def along(self, actions: Sequence[str], states: Sequence[State]) -> tuple[Tree, int]:
        """Return a copy whose main line begins with a game, and the number of that game's last turn."""
        tree, number, start = Tree(states[0]), ROOT, 0
        tree._turns = [replace(turn, children=dict(turn.children)) for turn in self._turns]
        for end in range(1, len(states)):
            if end < len(actions) and not ends_turn(states[start], states[end]):
                continue
            turn = Turn(number, tuple(actions[start:end]), tuple(states[start : end + 1]))
            half = None if turn.actions in tree[number].children else tree.following(number)
            if half is not None and tree[half].actions == turn.actions[: len(tree[half].actions)]:
                tree.finish(half, turn)
            number, start = tree.attach(number, turn), end
            tree.promote(number)
        return tree, number

    def up_to(self, actions: Sequence[str], states: Sequence[State]) -> Tree | None:
        """Return the notes on the turns of a game, without any that follow it, or None if there are none."""
        tree, last = self.along(actions, states)
        tree[last].children = {}
        if not tree[last].is_finished:  # The whole turn would stand beside its first half.
            tree[tree[last].parent].children = {tree[last].actions: last}
        return tree if any(tree.counts()) else None

    def plan(self, parent: int, actions: Iterable[str]) -> list[Turn]:
        """Play actions after a finished turn, and return them as turns for `attach`. Raises `IllegalAction`."""
        turns: list[Turn] = []
        played: list[str] = []
        states = [self[parent].states[-1]]
        for action in actions:
            if states[-1].outcome:
                raise IllegalAction("The game is over.")
            states.append(states[-1].play(action))
            played.append(action)
            if ends_turn(states[0], states[-1]):
                turns.append(Turn(parent, tuple(played), tuple(states)))
                played, states = [], states[-1:]
        return [*turns, Turn(parent, tuple(played), tuple(states))] if played else turns

    def attach(self, parent: int, turn: Turn) -> int:
        """Add a turn as a parent's last variation, unless it is there already, and return its number."""
        number = self[parent].children.setdefault(turn.actions, len(self._turns))
        if number == len(self._turns):
            turn.parent = parent
            self._turns.append(turn)
        return number

    def finish(self, number: int, turn: Turn) -> None:
        """Put a turn in the place of an unfinished one that it begins with."""
        old = self[number]
        siblings = self[old.parent].children
        self[old.parent].children = {turn.actions if at == number else key: at for key, at in siblings.items()}
        old.actions, old.states = turn.actions, turn.states

    def remove(self, number: int) -> None:
        """Remove a turn with all that follows it."""
        del self[self[number].parent].children[self[number].actions]

    def promote(self, number: int) -> None:
        """Make a turn the one that continues its parent's line."""
        parent = self[self[number].parent]
        parent.children = {self[number].actions: number} | parent.children

    def path(self, number: int) -> list[int]:
        """Return the turns that lead from the start to one, itself included."""
        path = []
        while number != ROOT:
            path.append(number)
            number = self[number].parent
        return path[::-1]

    def following(self, number: int) -> int | None:
        """Return the turn that continues a line, if any does."""
        return next(iter(self[number].children.values()), None)

    def end_of_line(self, number: int = ROOT) -> int:
        """Return the last turn of a turn's line, or of the main line."""
        while (following := self.following(number)) is not None:
            number = following
        return number

    def branchings(self, number: int) -> list[int]:
        """Return the first turn of each variation that a turn stands in, the outermost first."""
        return [at for at in self.path(number) if self.following(self[at].parent) != at]

    def steps(self, last: int | None = None) -> list[Listed]:
        """Return every turn. A turn's variations come straight after it, and before the rest of its line.

        The main line stops at `last`. What follows that turn becomes a variation, which starts by repeating it.
        """
        steps: list[Listed] = []
        waiting = [Listed(ROOT, 0, opens=False)]
        while waiting:
            step = waiting.pop()
            if step.opens:
                steps.append(step)
            children = list(self[step.turn].children.values())
            if children and step.turn == last and not step.depth:
                waiting += [Listed(first, 1, opens=True) for first in (children[::-1] if last == ROOT else [last])]
            elif children:
                steps.append(Listed(children[0], step.depth, opens=False))
                waiting.append(steps[-1])
                waiting += [Listed(child, step.depth + 1, opens=True) for child in children[:0:-1]]
        return steps

    def counts(self) -> tuple[int, int]:
        """Return the number of variations, and the number of turns with a comment or a mark."""
        steps = self.steps()
        turns = [self[ROOT], *(self[step.turn] for step in steps)]
        return sum(step.opens for step in steps), sum(bool(turn.comment or turn.mark) for turn in turns)

    def excess(self, max_actions: int, *, is_study: bool = True) -> str | None:
        """Name the limit that this tree is over, if its record could not be read back."""
        steps = self.steps()
        if any(step.depth > MAX_NESTING for step in steps):
            return say("Variations can be nested {count} levels deep at most.", count=MAX_NESTING)
        if sum(len(self[step.turn].actions) for step in steps) > max_actions:
            return say("A study holds at most {count:,} actions.", count=max_actions)
        if is_study and len("\n".join(self.lines()).encode()) > MAX_BYTES:
            return say("A study holds at most 1 MB.")
        return None

    def holds(self, other: Tree) -> bool:
        """Tell whether this tree has every turn, comment and mark of another."""
        twins = {ROOT: ROOT}
        for step in other.steps():
            theirs = other[step.turn]
            if (twin := self[twins[theirs.parent]].children.get(theirs.actions)) is None:
                return False
            twins[step.turn] = twin
        return all(
            other[number].comment in self[twin].comment and other[number].mark in ("", self[twin].mark)
            for number, twin in twins.items()
        )

    def lines(self, last: int | None = None) -> list[str]:
        """Return the actions of a record: a line for the set-up, for each main turn, and for each of its variations."""
        lines = [[_braced(self[ROOT].comment)]] if self[ROOT].comment else []
        steps, in_set_up = self.steps(last), False
        for step, following in zip(steps, [*steps[1:], Listed(ROOT, 0, opens=False)], strict=False):
            turn = self[step.turn]
            number, words = turn.states[0].turn, turn.actions if step.opens and step.turn == last else _words(turn)
            text = " ".join([f"{number}.", *words] if number or step.opens else words)
            text = "(" * step.opens + text + ")" * (step.depth - following.depth + following.opens)
            if step.depth == 1 and step.opens:
                lines.append([f"  {text}"])
            elif step.depth or (in_set_up and not number):
                lines[-1].append(text)
            else:
                lines.append([text])
            in_set_up = not step.depth and not number
        return [" ".join(line) for line in lines]


def _words(turn: Turn) -> list[str]:
    actions: Sequence[str] = (*turn.actions[:-1], turn.actions[-1] + turn.mark)
    return [*actions, _braced(turn.comment)] if turn.comment else list(actions)
