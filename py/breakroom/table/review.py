"""The review of a game: who stood better at each turn, and where it turned."""

from __future__ import annotations

from collections.abc import Generator

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis
from breakroom.core.game import CHANCE, Json, State
from breakroom.core.match import Match
from breakroom.core.presenter import counted
from breakroom.games import parts_of

# A quick pass draws the whole graph, and a slower one corrects it.
_PASSES: tuple[Json, ...] = ({"seconds": 0.03}, {"seconds": 0.3})
# Falls in the mover's advantage, on its scale from -1 to 1.
_MISTAKE, _BLUNDER = 0.4, 0.8
_LAST_HOPE = 0.1
"""A fall into a proven loss counts from this size on, since a side that stands badly has little left to lose."""


def review(match: Match, passes: tuple[Json, ...] = _PASSES) -> Generator[Json | None, None, None]:
    """Yield a point for the start of each turn as it is judged, and again whenever its verdict may have changed."""
    starts = [span.start for turn, span in match.turns() if turn] + [len(match.actions)]
    judged: dict[int, Analysis] = {}
    for limits in passes:
        for index, count in enumerate(starts):
            state = match.states[count]
            seat = state.to_act
            if seat not in match.game.seats or state.conceals_from(seat):
                if not state.outcome:
                    continue
            elif count not in judged or not judged[count].proof:
                judged[count] = (
                    yield from parts_of(match.game).computer().analyse(state.in_the_open(), Budget(**limits))
                )
            for at in range(max(index - 1, 0), index + 1):
                if point := _point(match, starts, at, judged):
                    yield point


def _standing(match: Match, count: int, judged: dict[int, Analysis]) -> float | None:
    """Return the first seat's advantage."""
    state, first = match.states[count], match.game.seats[0]
    if state.outcome:
        return 0 if not state.outcome.winner else 1 if state.outcome.winner == first else -1
    return judged[count].advantage * (1 if state.to_act == first else -1) if count in judged else None


def _point(match: Match, starts: list[int], index: int, judged: dict[int, Analysis]) -> Json | None:
    count = starts[index]
    state, standing, analysis = match.states[count], _standing(match, count, judged), judged.get(count)
    if standing is None:
        return None
    mark = None
    if analysis and index + 1 < len(starts) and (after := _standing(match, starts[index + 1], judged)) is not None:
        mark = _mark(
            match, count, starts[index + 1], analysis, after if state.to_act == match.game.seats[0] else -after
        )
    return {
        "index": index,
        "of": len(starts),
        "count": count,
        "turn": state.turn,
        "seat": state.to_act,
        "advantage": round(standing, 3),
        "verdict": _verdict(match, state, standing, analysis),
        "best": analysis.best if analysis else (),
        "mark": mark,
    }


def _verdict(match: Match, state: State, standing: float, analysis: Analysis | None) -> str:
    if state.outcome:
        return f"{state.outcome.winner.title()} has won" if state.outcome.winner else "Nobody has won"
    if analysis and analysis.proof:
        return f"{analysis.proof.winner.title()} wins in {counted(analysis.proof.turns, 'turn')}"
    if abs(standing) < 0.15:
        return "About even"
    return f"{match.game.seats[standing < 0].title()} stands {'better' if abs(standing) < 0.55 else 'much better'}"


def _mark(match: Match, start: int, end: int, analysis: Analysis, left_with: float) -> Json | None:
    """Judge a turn by the advantage that its player is left with."""
    fall, played = analysis.advantage - left_with, match.actions[start:end]
    if fall < (_LAST_HOPE if left_with == -1 else _MISTAKE):
        return None
    as_advised = set(analysis.best) <= set(played)
    if as_advised or any(state.to_act == CHANCE for state in match.states[start:end]):
        kind = "Turning point"  # The computer would have played the same, or the cards had a say: nobody is to blame.
    else:
        kind = "Blunder" if fall >= _BLUNDER or left_with == -1 else "Mistake"
    caption = parts_of(match.game).presenter.caption
    return {"kind": kind, "played": caption(played), "better": None if as_advised else caption(analysis.best)}
