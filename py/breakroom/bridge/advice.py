"""Commands that help the player, and change nothing: explanations, hints and warnings."""

from __future__ import annotations

from breakroom.bots.player import Thinking
from breakroom.bridge.tables import table_named
from breakroom.core.presenter import CheatSheetTable
from breakroom.formats.record_reader import read_action
from breakroom.games.advice import Hint
from breakroom.table import snapshot


def explain_tap(table: str, position: str, origin: str | None, target: str) -> str:
    """Say what to do instead of a tap, or a drag from one cell to another, that is no legal action."""
    at = table_named(table, position)
    at.check_actor()
    return at.presenter.explain_tap(at.match.state, origin, target)


def caution(table: str, position: str, typed: str) -> str | None:
    """Warn of an action that is being typed, if it is one to be warned of."""
    at = table_named(table, position)
    return at.cautions().get(read_action(at.match.game, typed)) if at.actor else None


def story(table: str, position: str) -> list[object]:
    """Give the frames of what has just happened, to be shown again."""
    return snapshot.story(table_named(table, position))


def cheat_sheet(table: str) -> list[CheatSheetTable]:
    """Give the game's reference card."""
    at = table_named(table)
    return at.presenter.cheat_sheet(at.match.state)


def hint(table: str, position: str) -> Thinking[Hint]:
    """Think of a good turn for the person, with its reason."""
    return table_named(table, position).hint()


def threat(table: str, position: str) -> str | None:
    """Warn of a threat to win next turn."""
    return table_named(table, position).warning()


COMMANDS = (explain_tap, caution, story, cheat_sheet, hint, threat)
