"""Breakthru's computer player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Computer, Proof, Report, ScoredLine, Surveying, Thinking
from breakroom.games.breakthru.computer import novice
from breakroom.games.breakthru.computer.advantage import advantage_of
from breakroom.games.breakthru.computer.board import position_of, winning_action, wins_at_once
from breakroom.games.breakthru.computer.deliberation import Deliberation
from breakroom.games.breakthru.computer.levels import STYLES
from breakroom.games.breakthru.computer.placing import placings
from breakroom.games.breakthru.computer.reasons import explain, threat
from breakroom.games.breakthru.computer.survey import Survey
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import GOLD

# Gold always starts: two slides can always be spent harmlessly, and Silver's first turn is worth about an escort.
GOLD_STARTS = f"first={GOLD}"
ANALYST = replace(STYLES[5], whim=0)


def think(states: Sequence[Breakthru], level: int, budget: Budget, rng: Random) -> Thinking[list[str]]:
    """Return the mover's placings, or the rest of its turn, after the choice of who starts if that is due."""
    state, style = states[-1], STYLES[max(level, 1)]  # Level 0 sets up as level 1 does.
    if state.to_place:
        return (yield from placings(state, style, rng))
    if not state.turn:
        return [GOLD_STARTS, *(yield from think([state.play(GOLD_STARTS)], level, budget, rng))]
    if win := _win_at_once(state):
        return [win]
    if level == 0:
        return novice.choose(state, rng)
    if style.nodes:
        budget.limit_nodes(style.nodes)
    deliberation = Deliberation(state, style, budget, rng)
    yield from deliberation.run()
    return list(deliberation.actions)


def analyse(state: Breakthru, budget: Budget) -> Thinking[Analysis]:
    """Judge a position at full strength. While the fleets are being placed it counts as even."""
    if state.to_place:
        return Analysis(tuple((yield from placings(state, ANALYST, Random(0)))), 0.0)
    if not state.turn:
        return replace((yield from analyse(state.play(GOLD_STARTS), budget)), best=(GOLD_STARTS,))
    if win := _win_at_once(state):
        return Analysis((win,), 1.0, Proof(state.mover, 1))
    deliberation = Deliberation(state, ANALYST, budget, Random(0))
    yield from deliberation.run(needs_score=True)
    if proof := deliberation.proof:
        return Analysis(deliberation.actions, 1.0 if proof.winner == state.mover else -1.0, proof)
    return Analysis(deliberation.actions, advantage_of(deliberation.scores, state.quiet_turns))


def survey(state: Breakthru, budget: Budget) -> Surveying:
    """Report the best turns ever more surely. A set-up, or a win on the spot, has one line alone."""
    if state.to_place or (state.turn and _win_at_once(state)):
        found = yield from analyse(state, budget)
        yield Report((ScoredLine(found.best, found.advantage, found.proof),), 0, found.proof)
    elif state.turn:
        yield from Survey(state, ANALYST, budget).reports()
    else:
        for report in survey(state.play(GOLD_STARTS), budget):
            best = report.lines[:1] if report else ()
            lines = (replace(line, actions=(GOLD_STARTS, *line.actions)) for line in best)
            # Gold might escape a proven loss by letting Silver start.
            proof = report.proof if report and report.proof and report.proof.winner == GOLD else None
            yield report and Report(tuple(lines), report.depth, proof)


def _win_at_once(state: Breakthru) -> str | None:
    position = position_of(state.sea, state.mover)
    return winning_action(position) if state.slid is None and wins_at_once(position) else None


COMPUTER = Computer(think, analyse, review_nodes=4_000, explain=explain, threat=threat, survey=survey)
