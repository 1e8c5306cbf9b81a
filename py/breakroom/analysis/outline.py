"""A study's turns in the order of writing, and the names by which the page knows them."""

from __future__ import annotations

from zlib import crc32

from breakroom.analysis.notes import aloud
from breakroom.core.presenter import AnyPresenter
from breakroom.core.variations import ROOT, Tree
from breakroom.core.words import say
from breakroom.table.study_shapes import StudyEntry

_PAGE = 25
"""The list has the page of the entry on show, and the pages on either side of it."""
_EXCERPT = 200


class Outline:
    """It is made again after each change to the tree, whose own numbers for the turns differ after a reload."""

    def __init__(self, tree: Tree, presenter: AnyPresenter) -> None:
        self._tree, self._presenter, self._listed = tree, presenter, tree.steps()
        self._order = [ROOT, *(each.turn for each in self._listed)]
        self.entry_of = {number: entry for entry, number in enumerate(self._order)}
        self._sums = {ROOT: (0, 0)}
        """The count and the checksum of the actions that lead to each turn's end."""
        for number in self._order[1:]:
            turn = tree[number]
            count, checksum = self._sums[turn.parent]
            self._sums[number] = count + len(turn.actions), crc32(" ".join(("", *turn.actions)).encode(), checksum)
        self.named = {self.name_of(number): number for number in self._order}

    def count_at(self, number: int) -> int:
        """Return how many actions lead to the end of a turn."""
        return self._sums[number][0]

    def name_of(self, number: int) -> str:
        """Return a name that depends only on the actions that lead to the end of a turn."""
        return "{}-{:08x}".format(*self._sums[number])

    def turn_at(self, entry: int) -> int:
        """Return an entry's turn, or the last if there are fewer."""
        return self._order[max(0, min(entry, len(self._listed)))]

    def depth_of(self, number: int) -> int:
        """Return how many variations a turn stands in."""
        return self._listed[self.entry_of[number] - 1].depth if number != ROOT else 0

    def around(self, number: int) -> tuple[int | None, list[StudyEntry], int | None]:
        """Return the entries near a turn, between the nearest that are left out on either side."""
        page, last = self.entry_of[number] // _PAGE, len(self._listed)
        first, end = max(0, (page - 1) * _PAGE), min(last + 1, (page + 2) * _PAGE)
        entries = [self._entry(entry) for entry in range(first, end) if entry or self._tree[ROOT].comment]
        return first - 1 if first else None, entries, end if end <= last else None

    def _entry(self, entry: int) -> StudyEntry:
        number = self._order[entry]
        turn = self._tree[number]
        comment = turn.comment if len(turn.comment) <= _EXCERPT else f"{turn.comment[:_EXCERPT]}…"
        return {
            "entry": entry,
            "turn": turn.states[0].turn if entry else 0,
            "seat": turn.states[0].to_act if entry else None,
            "text": self._presenter.caption(turn.actions) if entry else say("The start"),
            "mark": turn.mark,
            "comment": comment,
            "notesAloud": aloud(comment, turn.mark),
            "depth": self.depth_of(number),
            "opens": bool(entry) and self._listed[entry - 1].opens,
        }
