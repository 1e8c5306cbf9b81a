"""The announcements, gathered into the steps of a story. It is made from events alone, so it holds no secret."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from breakroom.core.game import Seat
from breakroom.games.line.cards import VALUE
from breakroom.games.line.events import Event
from breakroom.games.line.rules import OPPONENT, Line

StepKind = Literal["first", "drew", "passed", "skipped", "shuffled", "placed", "hazard", "clash"]
_RESULTS = ("fizzled", "walled", "moved", "replaced", "bottom", "swapped")


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to tell: a play or a draw, a hazard with what it did, or two pieces that clashed."""

    kind: StepKind
    event: Event
    """For a clash, the piece that struck."""
    other: Event | None
    """What a hazard did, once it has done it; or the piece that was struck."""
    start: int
    end: int
    """How many actions had been played when it began, and when the last of it had happened."""
    forced: bool = False
    swapped: bool = False
    """Whether the players have changed boards since, an odd number of times."""

    def sitter_now(self, event: Event) -> Seat:
        """Return the seat that now sits at the board on which one of its events took place."""
        return OPPONENT[event.seat] if self.swapped else event.seat

    @property
    def weight(self) -> int:
        """How much it matters, so that it can be told first and left out last."""
        if self.event.hazard == "swap-boards":
            return 3
        return {"clash": 2, "hazard": 1}.get(self.kind, 0)


def steps(states: Sequence[Line], start: int = 0) -> list[Step]:
    """Return what happened after so many actions, in order."""
    told: list[Step] = []
    for count in range(start + 1, len(states)):
        before, after = states[count - 1], states[count]
        if before.phase == "deal":  # A draw lasts until its cards have come.
            told = [replace(step, end=count) if _is_draw(step, count - 1) else step for step in told]
        for event in after.events:
            _add(told, event, before, count)
        told += _clashes(after, count, told)
        if any(event.kind == "swapped" for event in after.events):
            told = [replace(step, swapped=not step.swapped) for step in told]
    return told


def _is_draw(step: Step, end: int) -> bool:
    return step.kind == "drew" and step.end == end


def _add(told: list[Step], event: Event, before: Line, count: int) -> None:
    waiting = next((at for at in reversed(range(len(told))) if told[at].kind == "hazard"), None)
    is_reshuffle = event.kind == "shuffled" and before.phase == "flip" and told[-1].event.hazard == "reshuffle"
    if event.kind in _RESULTS or is_reshuffle:
        if waiting is None:  # The flip came before the part that is being told.
            flip = Event("flipped", event.seat, cell=before.cell, hazard=before.hazard)
            told.append(Step("hazard", flip, event, count, count))
        else:
            told[waiting] = replace(told[waiting], other=event, end=count)
    elif event.kind == "flipped":
        told.append(Step("hazard", event, None, count, count))
    elif event.kind in ("first", "drew", "passed", "skipped", "shuffled", "placed"):
        told.append(Step(event.kind, event, None, count, count, forced=bool(before.forced_action())))


def _clashes(state: Line, count: int, told: list[Step]) -> Iterator[Step]:
    """Pair the pieces that were removed. Of each pair, the one that was last put in its place struck the other."""
    events = [event for step in told for event in (step.event, step.other) if event]
    arrived = {(event.seat, cell): at for at, event in enumerate(events) for cell in (event.cell, event.other_cell)}
    for pair in combinations([event for event in state.events if event.kind == "clashed"], 2):
        if VALUE[pair[0].card] == VALUE[pair[1].card] and state.mode.in_line(pair[0].cell, pair[1].cell):
            striker, struck = sorted(pair, key=lambda piece: -arrived.get((piece.seat, piece.cell), -1))
            yield Step("clash", striker, struck, count, count)
