"""Break Out: push knots into a wall until a rope reaches your prisoner."""

import re

from breakroom.bots.player import Computer
from breakroom.bots.puzzle import Referee
from breakroom.core.game import Game
from breakroom.games.breakout.presenter import PRESENTER
from breakroom.games.breakout.rules import LABELS, SEATS, BreakOut
from breakroom.games.registration import Registration


def _normalise(action: str) -> str:
    return action if action.startswith("p") else action.upper()


GAME = Game(
    name="breakout",
    title="Break Out",
    seats=SEATS,
    seat_labels=(LABELS[SEATS[0]], LABELS[SEATS[1]]),
    options={"Variant": ("prisoners", "easy"), "Joins": ("diagonal", "straight"), "First": SEATS},
    start=BreakOut.start,
    action_pattern=re.compile(r"prisoner\s*=\s*[a-z]|[lr][0-9]|pass", re.IGNORECASE),
    normalise_action=_normalise,
)


def _computer() -> Computer[BreakOut]:
    from breakroom.games.breakout.computer import player

    return player.COMPUTER


def _referee() -> Referee:
    from breakroom.games.breakout.computer import referee

    return referee


REGISTRATION = Registration(GAME, PRESENTER, _computer, _referee)
