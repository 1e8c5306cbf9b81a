"""The reply to a command that opens or changes a table."""

from breakroom.core.clock import Clock
from breakroom.table.play.interface import Play
from breakroom.table.shapes import ClockReading, Update
from breakroom.table.snapshot import Mark, snapshot
from breakroom.table.table import Table


def update(table: Table, since: Mark | None = None, remark: str | None = None) -> Update:
    """Collect what the page must save and send, and add what it must show. `since` is the table before the command."""
    play, outbox = table.play, table.play.flush()
    return {
        "table": table.id,
        "id": play.key,
        "save": list(outbox.save),
        "send": outbox.send,
        "snapshot": None if since == Mark.of(table) else snapshot(table, since, remark),
        "clock": _reading(play.clock, play) if play.clock else None,
        "panel": play.panel(),
    }


def _reading(clock: Clock, play: Play) -> ClockReading:
    counting = clock.account(play.match.to_act)
    return {
        "elapsed": clock.elapsed,
        "running": play.clock_runs,
        "faces": [
            {
                "seat": seat,
                "left": clock.left(seat),
                "low": clock.is_low(seat),
                "running": play.clock_runs and seat == counting,
            }
            for seat in clock.allowed
        ],
    }
