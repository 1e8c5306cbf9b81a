"""The reply to a command that opens or changes a table."""

from breakroom.core.clock import Clock
from breakroom.table.play.interface import Outbox, Saved
from breakroom.table.shapes import ClockReading, Update
from breakroom.table.snapshot import Sent, snapshot
from breakroom.table.table import Table


def update(table: Table, since: Sent | None = None, remark: str | None = None) -> Update:
    """Collect what the page must save and send, and add what it must show. `since` is the table before the command."""
    outbox = table.play.flush() if isinstance(table.play, Saved) else Outbox()
    return {
        "table": table.id,
        "id": table.key,
        "save": list(outbox.save),
        "send": outbox.send,
        "snapshot": None if since == Sent.of(table) else snapshot(table, since, remark),
        "clock": _reading(table.clock, table) if table.clock else None,
        "panel": outbox.panel,
    }


def _reading(clock: Clock, table: Table) -> ClockReading:
    counting = clock.account(table.match.to_act)
    return {
        "elapsed": clock.elapsed,
        "running": table.clock_runs,
        "faces": [
            {
                "seat": seat,
                "left": clock.left(seat),
                "low": clock.is_low(seat),
                "running": table.clock_runs and seat == counting,
            }
            for seat in clock.allowed
        ],
    }
