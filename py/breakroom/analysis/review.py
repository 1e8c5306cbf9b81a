"""The review of a game: who stood better at each turn, and where it turned.

Its thinking is capped by work and never by time, so a game gets the same marks on every device.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TypedDict

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Proof
from breakroom.core.game import CHANCE, Game, Seat
from breakroom.core.match import Match
from breakroom.core.presenter import Names, Suggestion
from breakroom.core.words import say, say_count
from breakroom.games import parts_of

_QUICK_PASS = 10
"""A first pass with this many times less work draws the whole graph, and the second corrects it."""
# Falls in the mover's advantage, on its scale from -1 to 1.
_MISTAKE, _BLUNDER = 0.4, 0.8
_LAST_HOPE = 0.1
"""A fall into a proven loss counts from this size on, since a side that stands badly has little left to lose."""
# Sizes of an advantage.
_BETTER, _MUCH_BETTER = 0.15, 0.55


class ReviewMark(TypedDict):
    """A turn that the review points out."""

    kind: str
    label: str
    """For the button that leads to the turn."""
    comment: str


class ReviewPoint(TypedDict):
    """The position at the start of a turn."""

    index: int
    of: int
    count: int
    """How many actions lead to it."""
    turn: int
    seat: Seat | None
    advantage: float
    """The first seat's, from -1 to 1."""
    verdict: str
    best: Suggestion | None
    mark: ReviewMark | None


def review(
    match: Match, nodes: int | None = None, names: Names | None = None
) -> Generator[ReviewPoint | None, None, None]:
    """Yield a point for the start of each turn as it is judged, and again whenever its verdict may have changed."""
    return _Review(match, names or {}).run(nodes)


def verdict(game: Game, advantage: float, proof: Proof | None, names: Names | None = None) -> str:
    """Put the first seat's advantage, or a proof, into words."""
    names = names or parts_of(game).presenter.names
    if proof and not proof.turns:
        return say("{seat} wins", seat=names[proof.winner])
    if proof:
        seat = names[proof.winner]
        return say_count(proof.turns, "{seat} wins in 1 turn", "{seat} wins in {count} turns", seat=seat)
    if abs(advantage) < _BETTER:
        return say("About even")
    template = "{seat} stands better" if abs(advantage) < _MUCH_BETTER else "{seat} stands much better"
    return say(template, seat=names[game.seats[advantage < 0]])


class _Review:
    """Its methods take a turn's index among `_starts`."""

    def __init__(self, match: Match, names: Names) -> None:
        self._match, self._parts = match, parts_of(match.game)
        self._names = self._parts.presenter.naming(names).names
        self._starts = [span.start for turn, span in match.turns() if turn] + [len(match.actions)]
        self._states = [match.states[count] for count in self._starts]
        self._judged: dict[int, Analysis] = {}

    def run(self, nodes: int | None) -> Generator[ReviewPoint | None, None, None]:
        computer = self._parts.computer()
        nodes = nodes or computer.review_nodes
        for limit in (max(nodes // _QUICK_PASS, 1), nodes):
            for index, state in enumerate(self._states):
                seat = state.to_act
                if seat not in self._match.game.seats or state.conceals_from(seat):
                    if not state.outcome:
                        continue
                elif index not in self._judged or not self._judged[index].proof:
                    self._judged[index] = yield from computer.analyse(state.in_the_open(), Budget(nodes=limit))
                for at in range(max(index - 1, 0), index + 1):
                    yield self._point(at, self._mark(at))
        yield self._why_it_was_lost()

    def _advantage(self, index: int, seat: Seat | None) -> float | None:
        state = self._states[index]
        if state.outcome:
            return 0 if not state.outcome.winner else 1 if state.outcome.winner == seat else -1
        return self._judged[index].advantage * (1 if state.to_act == seat else -1) if index in self._judged else None

    def _fall(self, index: int) -> float | None:
        """Return how much of their advantage a player gave up in a turn, if both of its ends are judged."""
        if index not in self._judged or index + 1 == len(self._states):
            return None
        left_with = self._advantage(index + 1, self._states[index].to_act)
        return None if left_with is None else self._judged[index].advantage - left_with

    def _point(self, index: int, mark: ReviewMark | None) -> ReviewPoint | None:
        state, analysis = self._states[index], self._judged.get(index)
        advantage = self._advantage(index, self._match.game.seats[0])
        if advantage is None:
            return None
        return {
            "index": index,
            "of": len(self._states),
            "count": self._starts[index],
            "turn": state.turn,
            "seat": state.to_act,
            "advantage": round(advantage, 3),
            "verdict": self._verdict(index, advantage),
            "best": self._parts.presenter.suggestion(state, analysis.best) if analysis else None,
            "mark": mark,
        }

    def _verdict(self, index: int, advantage: float) -> str:
        game, outcome, analysis = self._match.game, self._states[index].outcome, self._judged.get(index)
        if outcome:
            return say("{seat} has won", seat=self._names[outcome.winner]) if outcome.winner else say("Nobody has won")
        return verdict(game, advantage, analysis.proof if analysis else None, self._names)

    def _played(self, index: int) -> tuple[str, ...]:
        return self._match.actions[self._starts[index] : self._starts[index + 1]]

    def _was_advised(self, index: int) -> bool:
        return set(self._judged[index].best) <= set(self._played(index))

    def _mark(self, index: int) -> ReviewMark | None:
        """Judge a turn by the advantage that its player is left with."""
        if (fall := self._fall(index)) is None:
            return None
        is_lost = self._advantage(index + 1, self._states[index].to_act) == -1
        if fall < (_LAST_HOPE if is_lost else _MISTAKE):
            return None
        within = self._match.states[self._starts[index] : self._starts[index + 1]]
        # If the computer would have played the same, or the cards had a say, nobody is to blame.
        if self._was_advised(index) or any(state.to_act == CHANCE for state in within):
            return self._marked(index, say("Turning point"))
        return self._marked(index, say("Blunder" if fall >= _BLUNDER or is_lost else "Mistake"))

    def _marked(self, index: int, kind: str, comment: str | None = None) -> ReviewMark:
        state, caption = self._states[index], self._parts.presenter.caption
        seat = self._names[state.to_act or ""]
        comment = comment or say(
            "{kind}: {seat} played {played}."
            if self._was_advised(index)
            else "{kind}: {seat} played {played}. Better was {better}.",
            kind=kind,
            seat=seat,
            played=caption(self._played(index)),
            better=caption(self._judged[index].best),
        )
        label = say("{turn}. {seat}: {kind}", turn=state.turn, seat=seat, kind=kind)
        return {"kind": kind, "label": label, "comment": comment}

    def _why_it_was_lost(self) -> ReviewPoint | None:
        """Point out a start that was already lost, or else the costliest turn of a loser who has no mark."""
        game, outcome = self._match.game, self._match.outcome
        if not outcome or not outcome.winner:
            return None
        winner, loser = outcome.winner, game.opponent(outcome.winner)
        turns = [index for index in self._judged if self._states[index].to_act == loser]
        falls = {index: fall for index in turns if (fall := self._fall(index)) is not None}
        if falls and self._started_as_a_win_for(winner):
            first = min(falls)
            lost = "{loser} was lost from the start: {winner} could force a win from the first turn on."
            comment = say(lost, loser=self._names[loser], winner=self._names[winner])
            return self._point(first, self._marked(first, say("Lost from the start"), comment))
        if not falls or any(map(self._mark, falls)):
            return None
        costliest = max(falls, key=falls.__getitem__)
        return self._point(costliest, self._marked(costliest, say("Costliest turn"))) if falls[costliest] > 0 else None

    def _started_as_a_win_for(self, seat: Seat) -> bool:
        proven_win, first = self._parts.computer().proven_win, self._judged.get(0)
        if proven_win and proven_win(self._states[0], seat):
            return True
        return bool(first and first.proof and first.proof.winner == seat)
