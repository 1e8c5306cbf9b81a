"""Tables for the tests."""

from breakroom.core.seating import Seating
from breakroom.games import GAMES
from breakroom.table.starts import local_table, new_table
from tests.engine.support import played

DEAL = "deal=1 deal=2 deal=3 deal=G deal=F deal=C first=numbers"


def start(game, **choices):
    """A new game, as the new-game sheet starts it."""
    usual = {"options": {}, "opponent": "person", "level": None, "own": GAMES[game].game.seats[0], "names": ()}
    return new_table(game, **usual | choices)


def table_of(game, actions="", *, opponent="person", own=None, now=0, tags=None, **options):
    """Any cover is lifted."""
    match = played(game, actions, Id="test", **options).with_tags(**tags or {})
    table = local_table(match, Seating.against(match.game, own or match.game.seats[0], opponent, level=1))
    table.play.pass_time(now)
    table.lift_cover()
    return table


def line_table(actions="", **options):
    return table_of("line", f"{DEAL} {actions}", Mode="easy", **options)
