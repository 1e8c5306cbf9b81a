"""Don't Break the Line: race a line of cards to the bomb, on a board that the opponent cannot see."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from breakroom.bots.player import Computer
from breakroom.bots.puzzle import Referee
from breakroom.core.game import Game
from breakroom.games.line import handicaps
from breakroom.games.line.cards import LABELS, SEATS
from breakroom.games.line.modes import HAZARDS, MODES
from breakroom.games.line.presenter import PRESENTER
from breakroom.games.line.rules import Line
from breakroom.games.registration import Registration

if TYPE_CHECKING:
    from breakroom.core.diagram import Diagrams

_CARD = r"(?:[0-9]{1,2}|[a-z])"
_CELL = r"[a-z]\s*(?:,\s*)?[0-9]{2}"
_PATTERN = "|".join(
    (
        rf"{_CARD}@{_CELL}",
        rf"swap\s*=\s*{_CELL}",
        rf"(?:deal|replace|top|bottom)\s*=\s*(?:{_CARD}|\?)",
        rf"flip\s*=\s*(?:{'|'.join(HAZARDS)})",
        r"first\s*=\s*(?:numbers|letters)",
        "draw|pass|skip",
    )
)


def _normalise(action: str) -> str:
    if "@" in action:
        return action.upper()
    verb, equals, argument = action.partition("=")
    return action if verb in ("flip", "first") else verb + equals + argument.upper()


def _diagrams() -> Diagrams:
    from breakroom.games.line import diagram

    return diagram


GAME = Game(
    name="line",
    title="Don't Break the Line",
    seats=SEATS,
    seat_labels=LABELS,
    options={"Mode": tuple(MODES), "Timer": ("off", "on"), "Notepad": ("off", "on", "open")},
    start=Line.start,
    diagrams=_diagrams,
    handicap_in_words=handicaps.in_words,
    action_pattern=re.compile(_PATTERN, re.IGNORECASE),
    normalise_action=_normalise,
)


def _computer() -> Computer[Line]:
    from breakroom.games.line.computer import player

    return player.COMPUTER


def _referee() -> Referee:
    from breakroom.games.line.computer import referee

    return referee


REGISTRATION = Registration(GAME, PRESENTER, _computer, _referee)
