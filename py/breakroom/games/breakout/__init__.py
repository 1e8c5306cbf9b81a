"""Break Out: push knots into a wall until a rope reaches your prisoner."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from breakroom.bots.player import Computer
from breakroom.bots.puzzle import Referee
from breakroom.core.editor import Editor
from breakroom.core.game import Game, Override
from breakroom.games.breakout import handicaps
from breakroom.games.breakout.position_tag import normalise_position
from breakroom.games.breakout.presenter import PRESENTER
from breakroom.games.breakout.rules import LABELS, SEATS, BreakOut
from breakroom.games.registration import Registration

if TYPE_CHECKING:
    from breakroom.core.diagram import Diagrams


def _normalise(action: str) -> str:
    return action if action.startswith("p") else action.upper()


def _diagrams() -> Diagrams:
    from breakroom.games.breakout import diagram

    return diagram


GAME = Game(
    name="breakout",
    title="Break Out",
    seats=SEATS,
    seat_labels=LABELS,
    options={"Variant": ("prisoners", "easy"), "Joins": ("diagonal", "straight"), "First": SEATS},
    overrides={"Position": Override(replaces="First", normalise=normalise_position)},
    start=BreakOut.start,
    diagrams=_diagrams,
    handicap_in_words=handicaps.in_words,
    action_pattern=re.compile(r"prisoner\s*=\s*[a-z]|[lr][0-9]|pass", re.IGNORECASE),
    normalise_action=_normalise,
)


def _computer() -> Computer[BreakOut]:
    from breakroom.games.breakout.computer import player

    return player.COMPUTER


def _editor() -> Editor:
    from breakroom.games.breakout.editor import BreakOutEditor

    return BreakOutEditor()


def _referee() -> Referee:
    from breakroom.games.breakout.computer import referee

    return referee


REGISTRATION = Registration(GAME, PRESENTER, _computer, _referee, editor=_editor)
