"""The reply to a command that opens or changes a table."""

from breakroom.table.shapes import Update
from breakroom.table.snapshot import Mark, snapshot
from breakroom.table.table import Table


def update(table: Table, since: Mark | None = None, remark: str | None = None) -> Update:
    """Collect what the page must save and send, and add what it must show. `since` is the table before the command."""
    play, outbox = table.play, table.play.flush()
    clock = play.clock
    return {
        "table": table.id,
        "id": play.key,
        "save": list(outbox.save),
        "send": outbox.send,
        "snapshot": None if since == Mark.of(table) else snapshot(table, since, remark),
        "clock": {"left": clock.left(table.match.to_act), "elapsed": clock.elapsed, "running": play.clock_runs}
        if clock
        else None,
        "panel": play.panel(),
    }
