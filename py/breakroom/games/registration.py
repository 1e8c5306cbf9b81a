"""All that shared code knows of one game."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from breakroom.bots.coach import Coach
from breakroom.bots.player import Computer
from breakroom.bots.puzzle import Referee
from breakroom.core.editor import Editor
from breakroom.core.game import Game
from breakroom.core.presenter import AnyPresenter

if TYPE_CHECKING:
    from breakroom.games.fortunes import Fortunes


@dataclass(frozen=True, slots=True)
class Registration:
    """A game's parts. The computer and the referee load on first use, so that their tables do not slow the start."""

    game: Game
    presenter: AnyPresenter
    computer: Callable[[], Computer[Any]]
    referee: Callable[[], Referee] | None = None
    """Only a game with puzzles has one."""
    editor: Callable[[], Editor] | None = None
    """Only a game with a `Position` tag has one."""

    def coach(self) -> Coach:
        """Load the game's `coach` module, which explains mistakes."""
        coach: Coach = import_module(f"{__package__}.{self.game.name}.coach")
        return coach

    def fortunes(self) -> Fortunes:
        """Load the game's `fortunes` module, which the opponents' moods follow."""
        fortunes: Fortunes = import_module(f"{__package__}.{self.game.name}.fortunes")
        return fortunes

    def data(self, file_name: str) -> Any:
        """Return a JSON file of the game's `data` folder."""
        return json.loads((Path(__file__).parent / self.game.name / "data" / file_name).read_bytes())
