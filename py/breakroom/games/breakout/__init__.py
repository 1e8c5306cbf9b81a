"""Break Out: push knots into a wall until a rope reaches your prisoner."""

import re

from breakroom.game import Game
from breakroom.games.breakout.rules import SEATS, BreakOut

GAME = Game(
    name="breakout",
    title="Break Out",
    seats=SEATS,
    options={"Variant": ("prisoners", "easy"), "Joins": ("diagonal", "straight"), "First": SEATS},
    start=BreakOut.start,
    action_pattern=re.compile(r"prisoner\s*=\s*[a-z]|[lr][0-9]|pass", re.IGNORECASE),
    spell_action=lambda action: action if action.startswith("p") else action.upper(),
)
