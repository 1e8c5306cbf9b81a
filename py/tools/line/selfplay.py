"""Games from which the judge learns."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from breakroom.core.game import CHANCE, Seat
from breakroom.games.line.cards import SEATS
from breakroom.games.line.computer.features import features
from breakroom.games.line.computer.judge import Judge
from breakroom.games.line.computer.playouts import roll
from breakroom.games.line.computer.prospects import Knowledge, prospect, sensible_prospects
from breakroom.games.line.computer.racing import race
from breakroom.games.line.rules import Line

MODES = ("normal", "normal", "normal", "easy", "hard")
EXPLORATION = 0.04
LAST_TURN = 150


class Decision(NamedTuple):
    """The features of the action played, and of the one judged best."""

    played: list[int]
    best: list[int]


class Episode(NamedTuple):
    """One seat's game."""

    decisions: list[Decision]
    won: bool


def play_game(judge: Judge | None, rng: Random) -> list[Episode]:
    """Play the judge against itself. With no judge yet, both seats race."""
    state = Line.start({"Mode": rng.choice(MODES), "Notepad": "off"})
    decisions: dict[Seat, list[Decision]] = {seat: [] for seat in SEATS}
    while not state.outcome and state.turn <= LAST_TURN:
        if state.to_act == CHANCE:
            state = state.play(roll(state, rng))
        else:
            state = state.play(_decide(state, judge, rng, decisions[state.mover]))
    winner = state.outcome and state.outcome.winner
    return [Episode(made, seat == winner) for seat, made in decisions.items()]


def _decide(state: Line, judge: Judge | None, rng: Random, log: list[Decision]) -> str:
    known = Knowledge.of(state)
    best = judge.rank(state, known)[0][1] if judge else prospect(state, known.other, race(state, rng))
    played = rng.choice(sensible_prospects(state, known.other)) if rng.random() < EXPLORATION else best
    facts = features(best, known)
    log.append(Decision(facts if played is best else features(played, known), facts))
    return played.action
