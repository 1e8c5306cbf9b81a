"""Saved games and shared records, as earlier releases wrote them."""

import re
from collections.abc import Mapping

from breakroom.core.clock import TIMER_MS
from breakroom.core.match import Match
from breakroom.formats.saves import is_newer

_COMPUTER_AS_A_NAME = re.compile(r'^\[(\w+) "Computer, level ([1-5])"\]\n', re.MULTILINE)


def upgraded(saved: Mapping[str, object]) -> dict[str, object]:
    """Return a stored game in today's format. One that is damaged comes back as it is, or raises `RecordError`."""
    if is_newer(saved):
        return dict(saved)
    game, record, seating = dict(saved), saved.get("record"), saved.get("seating")
    if isinstance(record, str):
        game["record"] = _with_computer_tag(record)
    sitters = seating.get("sitters") if isinstance(seating, dict) else None
    if "peer" in game or (isinstance(sitters, dict) and "link" in sitters.values()):
        from breakroom.migrations import sides  # Only now, because the protocol is slow to import.

        return sides.upgraded(game)
    return game


def upgraded_record(record: Match) -> Match:
    """Return a shared record as it would be written today."""
    if not record.outcome and int(record.tags.get("Elapsed", 0)) >= TIMER_MS and "Timer" in record.tags:
        record = record.with_tags(Elapsed=None)  # An earlier position was given the timer's last reading.
    names = {seat: record.tags.get(record.game.name_tag(seat), "") for seat in record.game.seats}
    levels = {
        seat: found[1] for seat, name in names.items() if (found := re.fullmatch("Computer, level ([1-5])", name))
    }
    if not levels:
        return record
    unnamed = {record.game.name_tag(seat): None for seat in levels}
    return record.with_tags(Computer=" ".join(f"{seat} {level}" for seat, level in levels.items()), **unnamed)


def _with_computer_tag(record: str) -> str:
    """The computer's level was written as its name. The text is changed, since replaying a long game is slow."""
    tags, gap, actions = record.partition("\n\n")
    levels = " ".join(f"{seat.lower()} {level}" for seat, level in _COMPUTER_AS_A_NAME.findall(f"{tags}\n"))
    if not levels:
        return record
    kept = re.sub(r'^\[Computer ".*"\]\n', "", _COMPUTER_AS_A_NAME.sub("", f"{tags}\n"), flags=re.MULTILINE)
    return f'{kept}[Computer "{levels}"]{gap}{actions}'
