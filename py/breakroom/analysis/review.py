"""The review of a game: who stood better at each turn, and where it turned.

Its thinking is capped by work and never by time, so a game gets the same marks on every device.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import TypedDict

from breakroom.analysis.blame import Blame, Kind
from breakroom.analysis.findings import Findings
from breakroom.analysis.verdicts import final_verdict, verdict
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.presenter import Gesture, Names, Suggestion
from breakroom.core.words import say
from breakroom.games import parts_of

_QUICK_PASS = 10
"""A first pass with this many times less work draws the whole graph, and the second corrects it."""
_TURNS_BEHIND = 3
"""A turn is judged once this many after it have been searched, since they may prove something of it."""


class ReviewMark(TypedDict):
    """A turn that the review points out."""

    kind: Kind
    label: str
    """For the button that leads to the turn."""
    comment: str
    played: list[Gesture]
    """The turn itself, if it is blamed."""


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
    advice: str
    """Says what is best, or is empty."""
    mark: ReviewMark | None


def as_mistakes(gestures: list[Gesture]) -> list[Gesture]:
    """Return gestures that the painters mark as what went wrong."""
    return [{**gesture, "kind": "mistake"} for gesture in gestures]


def review(
    match: Match, nodes: int | None = None, names: Names | None = None
) -> Generator[ReviewPoint | None, None, None]:
    """Yield a point for the start of each turn as it is judged, and again whenever its verdict may have changed."""
    return _Review(match, nodes or parts_of(match.game).computer().review_nodes, names or {}).run()


class _Review:
    def __init__(self, match: Match, nodes: int, names: Names) -> None:
        self._match, self._nodes = match, nodes
        self._presenter = parts_of(match.game).presenter.naming(names)
        self._known = Findings(match)
        self._blame = Blame(self._known, nodes)

    def run(self) -> Generator[ReviewPoint | None, None, None]:
        turns = range(len(self._known.states))
        for index in turns:
            yield from self._known.search(index, max(self._nodes // _QUICK_PASS, 1))
            yield from self._news()
        for index in turns:
            yield from self._known.search(index, self._nodes)
            if index >= _TURNS_BEHIND:
                yield from self._blame.examine(index - _TURNS_BEHIND)
            yield from self._news()
        for index in turns:  # A second look at one turn can cast suspicion on its neighbour.
            yield from self._blame.examine(index)
            yield from self._news()
        if (outcome := self._match.outcome) and outcome.winner:
            yield from self._blame.sum_up(outcome.winner)
        yield from map(self._point, turns)

    def _news(self) -> Iterator[ReviewPoint | None]:
        """A turn's mark depends on the position after it too."""
        changed = {max(at - back, 0) for at in self._known.changed for back in (0, 1)}
        self._known.changed.clear()
        return map(self._point, sorted(changed))

    def _point(self, index: int) -> ReviewPoint | None:
        known, game, presenter = self._known, self._match.game, self._presenter
        state, advantage = known.states[index], known.advantage(index, game.seats[0])
        if advantage is None or not (state.outcome or index in known.searched):
            return None
        best = () if state.outcome else known.best(index)
        return {
            "index": index,
            "of": len(known.states),
            "count": known.counts[index],
            "turn": state.turn,
            "seat": state.to_act,
            "advantage": round(advantage, 3),
            "verdict": final_verdict(state.outcome, presenter.names)
            if state.outcome
            else verdict(game, advantage, known.proofs.get(index), presenter.names),
            "best": presenter.suggestion(state, best) if best else None,
            "advice": say("The computer would play {move}.", move=presenter.caption(best)) if best else "",
            "mark": self._mark(index),
        }

    def _mark(self, index: int) -> ReviewMark | None:
        if not (judgement := self._blame.judgement(index)):
            return None
        known, names, caption = self._known, self._presenter.names, self._presenter.caption
        seat = known.mover(index)
        parts = {"turn": known.states[index].turn, "seat": names[seat], "played": caption(known.played(index))}
        match judgement.kind:
            case "blunder":
                label = say("{turn}. {seat}: Blunder", **parts)
                sentences = [say("Blunder: {seat} played {played}.", **parts)]
            case "mistake":
                label = say("{turn}. {seat}: Mistake", **parts)
                sentences = [say("Mistake: {seat} played {played}.", **parts)]
            case "turning-point":
                label = say("{turn}. {seat}: Turning point", **parts)
                sentences = [say("Turning point: {seat} played {played}.", **parts)]
            case "costliest":
                label = say("{turn}. {seat}: Costliest turn", **parts)
                sentences = [say("Costliest turn: {seat} played {played}.", **parts)]
            case "lost-from-the-start":
                label = say("{turn}. {seat}: Lost from the start", **parts)
                parts["winner"] = names[self._match.game.opponent(seat)]
                sentences = [
                    say("{seat} was lost from the start: {winner} could force a win from the first turn on.", **parts)
                ]
        if judgement.has_better:
            sentences.append(say("Better was {move}.", move=caption(known.best(index))))
        elif judgement.kind != "lost-from-the-start" and not known.was_best(index):
            sentences.append(say("The computer would have played {move}.", move=caption(known.best(index))))
        blamed = known.played(index)[: 1 if known.has_chance(index) else None] if judgement.has_better else ()
        played = as_mistakes(self._presenter.suggestion(known.states[index], blamed)["gestures"])
        return {"kind": judgement.kind, "label": label, "comment": " ".join(sentences), "played": played}
