"""Breakthru: Gold's flagship runs for the edge of the sea, and Silver's destroyers hunt it."""

import re

from breakroom.game import Game, Override
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import SEATS, SETUPS, spell_position

_SQUARE = r"[a-z][0-9]{1,2}"

GAME = Game(
    name="breakthru",
    title="Breakthru",
    seats=SEATS,
    options={"Setup": (*SETUPS, "free")},
    overrides={"Position": Override(replaces="Setup", spell=spell_position)},
    start=Breakthru.start,
    action_pattern=re.compile(
        rf"{_SQUARE}\s*[-x]\s*{_SQUARE}|@{_SQUARE}|first\s*=\s*(?:gold|silver)|pass", re.IGNORECASE
    ),
    spell_action=str,
)
