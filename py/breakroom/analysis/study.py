"""The analysis board: one person moves for both seats, anywhere in a tree of variations."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from zlib import crc32

from breakroom.core.errors import Refusal
from breakroom.core.game import Seat, quote
from breakroom.core.match import ENDING_TAGS, MAX_ACTIONS, Match
from breakroom.core.seating import PERSON, Seating
from breakroom.core.takeback import retracted
from breakroom.core.variations import MARKS, ROOT, Tree, Turn
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.formats.record import parse
from breakroom.games import parts_of
from breakroom.table import status
from breakroom.table.play.interface import Outbox, Saved
from breakroom.table.shapes import Ability, Activity, Status
from breakroom.table.study_shapes import StudyEntry, StudyPlace

MAX_COMMENT_LENGTH = 5_000
_UNDO_STEPS = 30


class StudyPlay(Saved):
    """The page names a turn by its entry: its index in the order of writing, counted from 1. The start is 0.

    Unlike the tree's own numbers, entries mean the same after a reload. Nothing is saved until the study is changed.
    """

    def __init__(self, record: Match) -> None:
        self.seating = Seating(dict.fromkeys(record.game.seats, PERSON))
        self.key = record.tags["Id"]
        self._earlier: deque[tuple[str, int]] = deque(maxlen=_UNDO_STEPS)
        """The record and the entry on show before each change."""
        self._take(record)
        self._saved = self._text
        self.reviewed = self.record
        """The game that the review's graph is about. It stays while the main line is changed."""
        self._stand(self._tree.end_of_line())
        self._is_fresh = True

    def _take(self, record: Match) -> None:
        self._opened, self._tree = record, record.tree or Tree.of(record.states[0], record.actions)
        self._index()

    def _index(self) -> None:
        """Bring all that follows from the tree up to date."""
        main_line = self._match_at(self._tree.end_of_line())
        if main_line.actions == self._opened.actions:  # A resignation belongs to the line that was resigned.
            main_line = self._opened
        self._record = replace(main_line, tree=self._tree)
        self._text = self._record.text()
        self.revision = f"{crc32(self._text.encode()):08x}"
        self._steps = self._tree.steps()
        self._order = [ROOT, *(step.turn for step in self._steps)]
        self._entries: list[StudyEntry] | None = None

    def _match_at(self, number: int) -> Match:
        turns = [self._tree[each] for each in self._tree.path(number)]
        start = self._opened.with_tags(**dict.fromkeys(ENDING_TAGS))
        actions = tuple(action for turn in turns for action in turn.actions)
        states = (start.states[0], *(state for turn in turns for state in turn.states[1:]))
        return replace(start, actions=actions, states=states, tree=None)

    def _stand(self, number: int, begun: Sequence[str] = ()) -> None:
        """Show a turn's position, or with `begun` the one after the first actions of a turn that is not in the tree."""
        self._at, self._begun, self._is_fresh = number, tuple(begun), False
        self.match = self._match_at(number).play_all(begun)

    def _change(self, edit: Callable[[], int]) -> None:
        """Change the tree, and stand at the turn that the edit returns. A study never grows past what can be read."""
        before = self._text, self._order.index(self._at)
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

    @property
    def record(self) -> Match:
        return self._record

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
        for turn in turns:
            siblings = self._tree[number].children.items()
            halves = (at for actions, at in siblings if actions == turn.actions[: len(actions)])
            if (half := next(halves, None)) is not None:
                self._tree.finish(half, turn)
            number = self._tree.attach(number, turn)
        return number

    def retract(self, action: str) -> None:
        parent, _ = self._unfinished()
        self._stand(parent, retracted(self.match, action).actions[len(self._match_at(parent).actions) :])

    def undo(self, asker: Seat) -> None:
        """Drop an unfinished turn, or else take back the last change to the study."""
        if self._begun:
            self._stand(self._at)
        elif self._earlier:
            self._restore(*self._earlier.pop())
        else:
            raise Refusal(say("There is no change to undo. Step back to see an earlier position."))

    def go(self, entry: int) -> None:
        """Show the position after an entry, or after the last if there are fewer."""
        self._stand(self._order[max(0, min(entry, len(self._order) - 1))])

    def go_in_game(self, count: int) -> None:
        """Show the reviewed game after so many actions, or as near to that as the study still holds it."""
        number, wanted = ROOT, self.reviewed.actions[:count]
        for turn in self._tree.plan(ROOT, wanted):
            if turn.actions not in self._tree[number].children:
                break
            number = self._tree[number].children[turn.actions]
        self._stand(number)

    def step(self, turns: int) -> None:
        """Go forward along the line on show, or back."""
        path = [ROOT, *self._tree.path(self._tree.end_of_line(self._at))]
        index = path.index(self._at) + turns + (turns < 0 and bool(self._begun))
        self._stand(path[max(0, min(index, len(path) - 1))])

    def switch(self, offset: int) -> None:
        """Go to another of the turns that were tried in place of the one on show."""
        siblings = list(self._tree[self._tree[self._at].parent].children.values())
        if self._at != ROOT:
            self._stand(siblings[(siblings.index(self._at) + offset) % len(siblings)])

    def annotate(self, comment: str, mark: str) -> None:
        """Set the comment and the mark of the turn on show. The start can have a comment."""
        turn, comment = self._tree[self._at], comment.replace("\r\n", "\n").strip()
        if mark and (mark not in MARKS or self._at == ROOT):
            raise Refusal(say("{mark} cannot be put here.", mark=quote(mark)))
        if len(comment) > max(MAX_COMMENT_LENGTH, len(turn.comment)):
            raise Refusal(say("A comment can have at most {count:,} characters.", count=MAX_COMMENT_LENGTH))

        def edit() -> int:
            turn.comment, turn.mark = comment, mark
            return self._at

        self._change(edit)

    def promote(self, *, to_main_line: bool) -> None:
        """Swap the variation on show with the line that it branches from, or do so all the way up."""
        branchings = self._tree.branchings(self._at)
        if not branchings:
            raise Refusal(say("This is the main line already."))

        def edit() -> int:
            for number in branchings if to_main_line else branchings[-1:]:
                self._tree.promote(number)
            return self._at

        self._change(edit)

    def delete(self) -> None:
        """Delete the turn on show with all that follows it."""
        if self._at == ROOT:
            raise Refusal(say("Step to a turn to delete it."))

        def edit() -> int:
            self._tree.remove(self._at)
            return self._tree[self._at].parent

        self._change(edit)

    def status(self, *, may_act: bool) -> Status:
        """At the end of a game that was resigned, tell its result, though moves can still be tried."""
        match = self._record if self.match.actions == self._record.actions else self.match
        return status.of_game(match, self.seating, may_act=may_act, paused=False)

    def abilities(self) -> set[Ability]:
        return {"undo", "share", "review"}

    def flush(self) -> Outbox:
        if self._text == self._saved:
            return Outbox()
        self._saved = self._text
        return Outbox([saves.entry(self._record, self.seating)])

    def activity(self) -> Activity:
        return {"study": self.study()}

    def study(self) -> StudyPlace:
        """Return where the study stands."""
        turn, count = self._tree[self._at], len(self.match.actions)
        if self._entries is None:
            self._entries = [self._entry(self._tree[step.turn], step.depth, opens=step.opens) for step in self._steps]
        return {
            "revision": self.revision,
            "entries": self._entries,
            "entry": self._order.index(self._at),
            "comment": turn.comment,
            "mark": turn.mark,
            "marks": list(MARKS) if self._at != ROOT else [],
            "depth": len(self._tree.branchings(self._at)),
            "line": f"{crc32(' '.join(self.match.actions).encode()):08x}",
            "isFirst": not count,
            "isLast": not turn.children,
            "isInGame": self.match.actions == self.reviewed.actions[:count],
            "isFresh": self._is_fresh,
        }

    def _entry(self, turn: Turn, depth: int, *, opens: bool) -> StudyEntry:
        return {
            "turn": turn.states[0].turn,
            "seat": turn.states[0].to_act,
            "text": parts_of(self.match.game).presenter.caption(turn.actions),
            "mark": turn.mark,
            "comment": turn.comment,
            "depth": depth,
            "opens": opens,
        }
