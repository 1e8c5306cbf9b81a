"""Tables for the tests."""

from breakroom.core.seating import Seating
from breakroom.table.starts import local_table
from tests.engine.support import played

DEAL = "deal=1 deal=2 deal=3 deal=G deal=F deal=C first=numbers"


def table_of(game, actions="", *, opponent="person", own=None, now=0, **options):
    """Any cover is lifted."""
    match = played(game, actions, Id="test", **options)
    table = local_table(match, Seating.against(match.game, own or match.game.seats[0], opponent, level=1))
    table.play.pass_time(now)
    table.lift_cover()
    return table


def line_table(actions="", **options):
    return table_of("line", f"{DEAL} {actions}", Mode="easy", **options)
