"""Break Out, Breakthru and Don't Break the Line: their rules, their records and their computer players.

What `__all__` names is public. Everything else is private and may change in any release.

>>> match = breakroom.new("breakout", Variant="easy").play("L5").play("R4")
>>> print(match)
Break Out, turn 3: Red to play
    a  b  c  d  e
 1  .  .  .  .  .
 2  .  .  .  .  .
 3  .  .  .  .  .
 4  .  .  .  .  B
 5  R  .  .  .  .
Red has 12 knots left.
Blue has 12 knots left.
"""

from typing import TYPE_CHECKING

from breakroom.core.game import IllegalAction, Outcome, RecordError
from breakroom.core.match import Match
from breakroom.formats.record import load
from breakroom.games import new
from breakroom.games.choice import choose

__all__ = [
    "Evaluation",
    "IllegalAction",
    "Match",
    "Outcome",
    "Position",
    "RecordError",
    "ReviewedTurn",
    "choose",
    "evaluate",
    "link",
    "load",
    "load_link",
    "new",
    "parse_action",
    "review",
]

if TYPE_CHECKING:
    from breakroom.workbench import Evaluation, Position, ReviewedTurn, evaluate, link, load_link, parse_action, review
else:
    # The page imports this package too, and its start should not wait for what only programs use.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import breakroom.workbench

        return getattr(breakroom.workbench, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
