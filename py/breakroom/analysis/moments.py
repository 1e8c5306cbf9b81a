"""What one player can learn from a game: the mistakes that mattered most, their best moment, and their accuracy."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from breakroom.bots.coach import Fault, Merit, Slip, Turn
from breakroom.bots.player import Thinking
from breakroom.bots.tactics import after_turn
from breakroom.core.game import Seat, State
from breakroom.core.ideas import ideas_shown
from breakroom.core.match import Match
from breakroom.games import parts_of
from breakroom.games.ideas import ideas_of

MOST_MISTAKES = 3
_DECIDING_TURNS = 3


class Decision(NamedTuple):
    """A turn that its player chose."""

    start: int
    """How many actions lead to it."""
    state: State
    """As its player knew it."""
    turn: Turn


class Mistake(NamedTuple):
    """A decision, with its worst fault."""

    decision: Decision
    fault: Fault


class BestMoment(NamedTuple):
    """A decision, with its greatest merit."""

    decision: Decision
    merit: Merit


@dataclass(frozen=True, slots=True)
class Moments:
    """One player's game."""

    decisions: int
    mistakes: list[Mistake]
    """All of them, in the order of the game."""
    best: BestMoment | None

    @property
    def accuracy(self) -> int | None:
        """A percentage, which only a game with no mistake brings to 100. With no decision there is none."""
        weight = sum(each.fault.slip.weight for each in self.mistakes)
        return 100 * self.decisions // (self.decisions + weight) if self.decisions else None

    def by_importance(self) -> list[Mistake]:
        """Return the heaviest mistake of each kind, and then the others. Among equals, the later one decided more."""
        ranked = sorted(self.mistakes, key=lambda each: (-each.fault.slip.weight, -each.decision.start))
        first = {each.fault.slip.key: each for each in reversed(ranked)}
        return sorted(ranked, key=lambda each: first[each.fault.slip.key] is not each)

    def worth_trying(self) -> list[Mistake]:
        """Return the few that mattered most, in the order of the game."""
        return sorted(self.by_importance()[:MOST_MISTAKES], key=lambda each: each.decision.start)


def split_into_turns(match: Match, start: int = 0) -> list[tuple[int, Turn]]:
    """Return each run of actions that one seat, or chance, played within a turn, with the count that leads to it."""
    runs: list[tuple[int, Turn]] = []
    for at in range(start, len(match.actions)):
        before, now = match.states[at - 1], match.states[at]
        if runs and (before.turn, before.to_act) == (now.turn, now.to_act):
            runs[-1] = (runs[-1][0], (*runs[-1][1], match.actions[at]))
        else:
            runs.append((at, (match.actions[at],)))
    return runs


def is_finished(start: State, end: State) -> bool:
    """Tell whether the turn that began in one state is over in another."""
    return (start.turn, start.to_act) != (end.turn, end.to_act)


def decisions_of(match: Match, seat: Seat) -> list[Decision]:
    """Return the whole turns in which a seat had a choice. The set-up is not among them."""
    is_secret = parts_of(match.game).presenter.hides_cards(match.state)
    states = (match.seen_by(seat) if is_secret else match).states
    return [
        Decision(start, state, turn)
        for start, turn in split_into_turns(match)
        if (state := states[start]).turn and state.to_act == seat and not state.conceals_from(seat)
        if is_finished(state, states[start + len(turn)]) and len(state.legal_actions()) > 1
    ]


def find_moments(match: Match, seat: Seat) -> Generator[float | None, None, Moments]:
    """Go through a seat's decisions, reporting the share that is done."""
    coach, decisions = parts_of(match.game).coach(), decisions_of(match, seat)
    mistakes, merits = [], []
    for done, decision in enumerate(decisions, 1):
        faults = yield from coach.faults(decision.state, decision.turn)
        worst = max(faults, key=lambda fault: fault.slip.weight, default=None)
        if worst and worst.slip.weight and not _won_the_game(match, decision):
            mistakes.append(Mistake(decision, worst))
        elif not worst and (merit := (yield from coach.merit(decision.state, decision.turn))):
            merits.append(BestMoment(decision, merit))
        yield done / len(decisions)
    return Moments(len(decisions), mistakes, max(merits, key=lambda each: each.merit.rank, default=None))


def _won_the_game(match: Match, decision: Decision) -> bool:
    """Nobody is asked to improve on a risk that won."""
    outcome, state = match.state.outcome, decision.state
    return bool(outcome and outcome.winner == state.to_act and match.state.turn == state.turn + 1)


def winning_idea(match: Match) -> str | None:
    """Return the key of the first idea that the winner's last turns show."""
    ideas, winner = ideas_of(match.game.name), match.outcome and match.outcome.winner
    last = decisions_of(match, winner)[-_DECIDING_TURNS:] if winner else []
    shown = [idea.key for each in last for idea in ideas_shown(ideas, each.state, after_turn(each.state, each.turn))]
    return shown[0] if shown else None


def objection(match: Match, mistake: Mistake, turn: Turn) -> Thinking[Fault | None]:
    """Return why a turn will not do in place of a mistake: it fails at the same goal, or loses the game."""
    faults = yield from parts_of(match.game).coach().faults(mistake.decision.state, turn)
    return next((fault for fault in faults if _matters(fault.slip, mistake.fault.slip)), None)


def _matters(slip: Slip, mistake: Slip) -> bool:
    return slip.goal in (mistake.goal, "hold")
