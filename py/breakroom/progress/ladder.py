"""A player's results against the computer, and the level that they suggest."""

from collections import Counter
from collections.abc import Collection
from typing import TypeAlias

from breakroom.core.editor import POSITION
from breakroom.core.seating import GENTLE_LEVELS, LEVELS
from breakroom.core.words import phrase, say
from breakroom.progress.player import Ending, Help, Player, Result, ending_for
from breakroom.table.starts import BORROWED
from breakroom.table.table import Table

HELPED = "helped"
_WINS_BETWEEN_SUGGESTIONS = 3
Tally: TypeAlias = Counter[tuple[str, int, str]]
"""How many games of each kind and level had each ending. A win with help is `HELPED`, and not "won"."""

_FIRST_ENDING: dict[Ending, str] = {
    "won": phrase("Your results keep this game's first ending, a win."),
    "lost": phrase("Your results keep this game's first ending, a loss."),
    "drawn": phrase("Your results keep this game's first ending, a draw."),
    "both_lost": phrase("Your results keep this game's first ending, a loss for both."),
}
_HELPED_BY: dict[Help, str] = {
    "hint": phrase("You won with the help of a hint. Win by yourself to beat this level."),
    "analysis": phrase("You won with the help of the review. Win by yourself to beat this level."),
    "takeback": phrase("You won with the help of Undo. Win by yourself to beat this level."),
    "warning": phrase("You won with the help of a warning. Win with warnings off to beat this level."),
}


def tally(player: Player) -> Tally:
    """Count a player's results."""
    return Counter(
        (result.game, result.level, HELPED if result.ending == "won" and player.help.get(key) else result.ending)
        for key, result in player.results.items()
    )


def suggested_level(times: Tally, game: str) -> int:
    """Return the level above the highest that the player has beaten, unhelped, at least half as often as lost to."""
    beaten = [level for level in LEVELS if 2 * times[game, level, "won"] >= max(times[game, level, "lost"], 1)]
    return min(max(beaten) + 1, LEVELS[-1]) if beaten else LEVELS[0]


def is_from_position(table: Table) -> bool:
    """Tell whether a game began somewhere other than at its start."""
    return BORROWED in table.match.tags or POSITION in table.match.tags


def _level_against(table: Table) -> int | None:
    """Return the level that a person is playing against. A game between two computers is nobody's result."""
    return table.seating.level if table.seating.lone_person else None


def news(player: Player, table: Table, helped_by: Collection[Help], now: int, *, ended_here: bool) -> Player:
    """Count a game once, by how it first ended: undoing a loss does not unmake it."""
    key, level, outcome = table.key, _level_against(table), table.match.outcome
    if key is None or level is None or key in player.results or is_from_position(table) or table.match.handicap:
        return Player()
    if not outcome:
        return Player(help={key: tuple(sorted(helped_by))}) if helped_by else Player()
    result = Result(now, table.match.game.name, level, ending_for(table.seating.lone_person, outcome))
    return Player(results={key: result}) if ended_here else Player()


def verdict(player: Player, table: Table) -> tuple[int | None, str | None]:
    """Return a higher level that a finished game leads to, and why the game does not count as it looks."""
    key, level, outcome = table.key, _level_against(table), table.match.outcome
    if key is None or level is None or not outcome:
        return None, None
    if is_from_position(table):
        return None, say("This game began from a set position, so it is not part of your results.")
    ending, counted = ending_for(table.seating.lone_person, outcome), player.results.get(key)
    if handicap := table.match.handicap:
        is_helped_win = ending == "won" and handicap.seat == table.seating.lone_person
        return None, say("You won with help. Win without it to beat this level.") if is_helped_win else None
    if counted and counted.ending != ending:
        return None, say(_FIRST_ENDING[counted.ending])
    if ending != "won":
        return None, None
    if helped_by := player.help.get(key):
        return None, say(next(text for kind, text in _HELPED_BY.items() if kind in helped_by))
    suggested = suggested_level(tally(player), table.match.game.name)
    return suggested if suggested > level else None, None


def has_outgrown_guides(player: Player, table: Table) -> bool:
    """Tell whether to suggest playing without the marks of danger.

    That is after every third win at the gentle levels, once level 1 is beaten and wins outnumber losses two to one.
    """
    counted, game, times = player.results.get(table.key or ""), table.match.game.name, tally(player)
    if not (counted and counted.ending == "won" and counted.level in GENTLE_LEVELS and table.match.outcome):
        return False
    won, lost = (sum(times[game, level, ending] for level in GENTLE_LEVELS) for ending in ("won", "lost"))
    is_ready = times[game, GENTLE_LEVELS[-1], "won"] > 0 and won >= 2 * lost
    return player.wants("danger") and is_ready and won % _WINS_BETWEEN_SUGGESTIONS == 0
