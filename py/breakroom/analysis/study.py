"""The analysis board: one person moves for both seats, anywhere in a tree of variations."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from breakroom.analysis import notes
from breakroom.analysis.cursor import Cursor
from breakroom.analysis.outline import Outline
from breakroom.analysis.reviewed_line import ReviewedLine
from breakroom.core.clock import TIME_BY_TURN, TIME_USED
from breakroom.core.errors import Refusal
from breakroom.core.game import IllegalAction, Seat
from breakroom.core.match import MAX_ACTIONS, Match
from breakroom.core.seating import PERSON, Seating, new_id
from breakroom.core.takeback import retracted
from breakroom.core.time_control import TIME_CONTROL
from breakroom.core.variations import ROOT, Tree, Turn
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.formats.record import parse
from breakroom.games import parts_of
from breakroom.table import status
from breakroom.table.play.interface import Outbox, Saved
from breakroom.table.play.local import WAITING
from breakroom.table.series import WINS_BEFORE
from breakroom.table.shapes import Ability, Activity, Status
from breakroom.table.starts import BORROWED

_UNDO_STEPS = 30
_TAGS_OF_PLAY = (TIME_CONTROL, TIME_USED, TIME_BY_TURN, WAITING, BORROWED, WINS_BEFORE)


def _with_tree(match: Match) -> tuple[Match, Tree]:
    """A game that was read with comments or variations brings them along."""
    tree = match.notes.along(match.actions, match.states)[0] if match.notes else match.tree
    return match.without_notes(), tree or Tree.of(match.states[0], match.actions)


def _seating(match: Match) -> Seating:
    return Seating(dict.fromkeys(match.game.seats, PERSON))


def as_study(match: Match) -> saves.Save:
    """Return a study of a game. It has an id of its own, so the game itself can never be changed by it."""
    if parts_of(match.game).presenter.has_secrets:
        raise Refusal(say("{game} has hidden cards, so it has no analysis board.", game=match.game.title))
    copy, tree = _with_tree(match)
    copy = copy.with_tags(Id=new_id(), **dict.fromkeys(_TAGS_OF_PLAY))
    return saves.entry(replace(copy, tree=tree), _seating(match))


class StudyPlay(Saved):
    """Nothing is saved until the study is changed. A change costs a pass over the whole study, and a step does not."""

    lists_moves = False

    def __init__(self, record: Match) -> None:
        self.seating = _seating(record)
        self.key = record.tags["Id"]
        self._earlier: deque[tuple[str, int]] = deque(maxlen=_UNDO_STEPS)
        """The record and the entry on show before each change."""
        self._take(record)
        self._saved = self._text
        self.begin_review()
        self._stand(self._last)
        self._is_fresh = True

    def _take(self, record: Match) -> None:
        self._opened, self._tree = _with_tree(record)
        self._index()

    def _index(self) -> None:
        """Bring all that follows from the tree up to date."""
        self._outline = Outline(self._tree, parts_of(self._opened.game).presenter)
        self._cursor, self._last = Cursor(self._tree, self._opened.rewound(0)), self._tree.end_of_line()
        self._cursor.move_to(self._last)
        # A resignation belongs to the line that was resigned.
        main_line = self._opened if self._cursor.match.actions == self._opened.actions else self._cursor.match
        self._record = replace(main_line, tree=self._tree)
        self._text = self._record.text()
        self.revision = f"{crc32(self._text.encode()):08x}"

    @property
    def record(self) -> Match:
        return self._record

    @property
    def _at(self) -> int:
        return self._cursor.number

    def _stand(self, number: int, begun: Sequence[str] = ()) -> None:
        """Show a turn's position, or with `begun` the one after the first actions of a turn that follows it."""
        if (half := self._tree[number].children.get(tuple(begun))) is not None:
            number, begun = half, ()
        self._cursor.move_to(number)
        self._begun, self._is_fresh = tuple(begun), False
        self.line_name = " ".join((self._outline.name_of(number), *begun))
        self.match = self._cursor.match.play_all(begun) if begun else self._cursor.match

    def go(self, entry: int, begun: str = "") -> None:
        """Show the position after an entry, and after any first actions of a turn, if they still fit there."""
        self._stand_part_way(self._outline.turn_at(entry), begun.split())

    def _stand_part_way(self, number: int, begun: Sequence[str]) -> None:
        self._stand(number)
        with suppress(IllegalAction):
            if self._tree[number].is_finished and not any(each.is_finished for each in self._tree.plan(number, begun)):
                self._stand(number, begun)

    def return_to(self, name: str, entry: int, begun: str) -> None:
        """Show a place that was noted before the study changed, or what stands at its entry if it has gone."""
        if name in self._outline.named:
            self._stand_part_way(self._outline.named[name], begun.split())
        else:
            self.go(entry)

    def step(self, turns: int) -> None:
        """Go forward along the line on show, or back."""
        number, tree = self._at, self._tree
        for _ in range(min(abs(turns), MAX_ACTIONS) - (turns < 0 and bool(self._begun))):
            following = tree.following(number) if turns > 0 else tree[number].parent
            if following is None or following == number:
                break
            number = following
        self._stand(number, self._begun if turns >= 0 and number == self._at else ())

    def switch(self, offset: int) -> None:
        """Go to another of the turns that were tried in place of the one on show."""
        siblings = list(self._tree[self._tree[self._at].parent].children.values())
        if self._at != ROOT:
            self._stand(siblings[(siblings.index(self._at) + offset) % len(siblings)])

    def begin_review(self) -> Match:
        """Return the main line, which `go_in_game` then keeps to even if another takes its place."""
        self._reviewed = ReviewedLine(self._record.actions, [ROOT, *self._tree.path(self._last)], self._outline)
        return self._record

    def go_in_game(self, count: int) -> None:
        """Show the reviewed game after so many actions, or as near to that as the study still holds it."""
        self._stand_part_way(*self._reviewed.nearest(count, self._outline))

    def _unfinished(self) -> tuple[int, tuple[str, ...]]:
        """Return the last finished turn, and the actions played since."""
        turn = self._tree[self._at]
        return (self._at, self._begun) if turn.is_finished else (turn.parent, turn.actions)

    def act(self, actions: Sequence[str]) -> None:
        """Follow a line that is there, or start a variation. A turn joins the tree once it is finished."""
        parent, begun = self._unfinished()
        turns = self._tree.plan(parent, (*begun, *actions))
        rest = turns.pop().actions if turns and not turns[-1].is_finished else ()
        while turns and turns[0].actions in self._tree[parent].children:
            parent = self._tree[parent].children[turns.pop(0).actions]
        if turns:
            self._change(lambda: self._add(parent, turns))
        self._stand(self._at if turns else parent, rest)

    def _add(self, number: int, turns: list[Turn]) -> int:
        """A newly finished turn takes the place, and the notes, of the longest unfinished one that it begins with."""
        for turn in turns:
            siblings = self._tree[number].children
            if turn.is_finished and turn.actions not in siblings:
                halves = (siblings.get(turn.actions[:length]) for length in range(len(turn.actions) - 1, 0, -1))
                if half := next(filter(None, halves), None):
                    self._tree.finish(half, turn)
            number = self._tree.attach(number, turn)
        return number

    def retract(self, action: str) -> None:
        parent, _ = self._unfinished()
        self._stand(parent, retracted(self.match, action).actions[self._outline.count_at(parent) :])

    def _change(self, edit: Callable[[], int]) -> None:
        """Change the tree, and stand at the turn that the edit returns. A study never grows past what can be read."""
        before = self._text, self._outline.entry_of[self._at]
        number = edit()
        if excess := self._tree.excess(MAX_ACTIONS):
            self._restore(*before)
            raise Refusal(excess)
        self._index()
        self._stand(number)
        if self._text != before[0]:
            self._earlier.append(before)

    def _restore(self, text: str, entry: int) -> None:
        self._take(parse(text))
        self.go(entry)

    def undo(self, asker: Seat) -> None:
        """Drop an unfinished turn, or else take back the last change to the study."""
        if self._begun:
            self._stand(self._at)
        elif self._earlier:
            self._restore(*self._earlier.pop())
        else:
            raise Refusal(say("There is no change to undo. Step back to see an earlier position."))

    def _on_show(self) -> Turn:
        """Return the turn on show, which is not in the tree while it is only begun."""
        return self._tree.plan(self._at, self._begun)[0] if self._begun else self._tree[self._at]

    def note_sheet(self) -> notes.NoteSheet:
        """Return the notes of the turn on show."""
        turn, depth = self._on_show(), 0 if self._begun else self._outline.depth_of(self._at)
        title = parts_of(self.match.game).presenter.caption(turn.actions) if turn.actions else say("The start")
        if turn.actions and turn.states[0].turn:
            title = say("Turn {turn}: {text}", turn=turn.states[0].turn, text=title)
        return {
            "turn": self._outline.name_of(self._at),
            "title": title,
            "note": {"actions": list(self.match.actions), "comment": turn.comment, "mark": turn.mark},
            "marks": notes.meanings() if turn.actions else {},
            "canMakeMainLine": depth > 0,
            "canPromote": depth > 1,
            "canDelete": self._at != ROOT and not self._begun,
        }

    def annotate(self, was: notes.Note, comment: str, mark: str) -> None:
        """Change the notes that a sheet was opened on, wherever the board stands now."""
        comment, mark = notes.checked(was, comment, mark)
        parent, count = self._last_turn_along(tuple(was["actions"]))
        missing = self._tree.plan(parent, was["actions"][count:])

        def edit() -> int:
            turn = self._tree[number := self._add(parent, missing)]
            is_back = missing and turn is missing[-1]  # A turn that was deleted meanwhile has no notes to merge with.
            turn.comment = comment if is_back else notes.merged(was["comment"], turn.comment, comment)
            turn.mark = mark if is_back or mark != was["mark"] else turn.mark
            return number

        self._change(edit)

    def _last_turn_along(self, actions: tuple[str, ...]) -> tuple[int, int]:
        """Return the last finished turn of a line that the study holds, and the count of actions at its end."""
        number, count = ROOT, 0
        while True:
            children = self._tree[number].children.items()
            onward = (at for played, at in children if played == actions[count : count + len(played)])
            if (following := next((at for at in onward if self._tree[at].is_finished), None)) is None:
                return number, count
            number, count = following, self._outline.count_at(following)

    def _turn_named(self, name: str) -> int:
        if name not in self._outline.named:
            raise Refusal(say("That turn is no longer in the study."))
        return self._outline.named[name]

    def promote(self, name: str, *, to_main_line: bool) -> None:
        """Swap a turn's variation with the line that it branches from, or do so all the way up."""
        number = self._turn_named(name)
        if not (branchings := self._tree.branchings(number)):
            raise Refusal(say("This is the main line already."))

        def edit() -> int:
            for first in branchings if to_main_line else branchings[-1:]:
                self._tree.promote(first)
            return number

        self._change(edit)

    def delete(self, name: str) -> None:
        """Delete a turn with all that follows it."""
        if (number := self._turn_named(name)) == ROOT:
            raise Refusal(say("Step to a turn to delete it."))

        def edit() -> int:
            self._tree.remove(number)
            return self._tree[number].parent

        self._change(edit)

    def status(self, *, may_act: bool) -> Status:
        """At the end of a game that was resigned, tell its result, though moves can still be tried."""
        match = self._record if self._at == self._last and not self._begun else self.match
        return status.of_game(match, self.seating, may_act=may_act, paused=False)

    def abilities(self) -> set[Ability]:
        return {"undo", "share", "review"}

    def flush(self) -> Outbox:
        if self._text == self._saved:
            return Outbox()
        self._saved = self._text
        return Outbox([saves.entry(self._record, self.seating, self._text)])

    def activity(self) -> Activity:
        turn, (earlier, entries, later) = self._on_show(), self._outline.around(self._at)
        return {
            "study": {
                "revision": self.revision,
                "entries": entries,
                "earlier": earlier,
                "later": later,
                "entry": self._outline.entry_of[self._at],
                "turn": self._outline.name_of(self._at),
                "begun": " ".join(self._begun),
                "comment": turn.comment,
                "notesAloud": notes.aloud(turn.comment, turn.mark),
                "isFirst": not self.match.actions,
                "isLast": not self._tree[self._at].children,
                "isInGame": self._reviewed.passes(*self._unfinished(), self._outline),
                "isFresh": self._is_fresh,
                "canPlayOn": not self.match.outcome,
            }
        }
