"""Breakthru: Gold's flagship runs for the edge of the sea, and Silver's destroyers hunt it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from breakroom.bots.player import Computer
from breakroom.bots.puzzle import Referee
from breakroom.core.editor import Editor
from breakroom.core.game import Game, Override
from breakroom.games.breakthru import handicaps
from breakroom.games.breakthru.presenter import PRESENTER
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import EVEN, LABELS, SEATS, SETUPS, normalise_position
from breakroom.games.registration import Registration

if TYPE_CHECKING:
    from breakroom.core.diagram import Diagrams

_SQUARE = r"[a-z][0-9]{1,2}"


def _diagrams() -> Diagrams:
    from breakroom.games.breakthru import diagram

    return diagram


GAME = Game(
    name="breakthru",
    title="Breakthru",
    seats=SEATS,
    seat_labels=LABELS,
    options={"Setup": (*SETUPS, "free", EVEN)},
    overrides={"Position": Override(replaces="Setup", normalise=normalise_position)},
    start=Breakthru.start,
    diagrams=_diagrams,
    handicap_in_words=handicaps.in_words,
    action_pattern=re.compile(
        rf"{_SQUARE}\s*[-x]\s*{_SQUARE}|@{_SQUARE}|first\s*=\s*(?:gold|silver)|pass", re.IGNORECASE
    ),
    normalise_action=str,
)


def _computer() -> Computer[Breakthru]:
    from breakroom.games.breakthru.computer import player

    return player.COMPUTER


def _editor() -> Editor:
    from breakroom.games.breakthru.editor import BreakthruEditor

    return BreakthruEditor()


def _referee() -> Referee:
    from breakroom.games.breakthru.computer import referee

    return referee


REGISTRATION = Registration(GAME, PRESENTER, _computer, _referee, editor=_editor)
