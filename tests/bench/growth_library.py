"""How the cost of a restore grows with the number of games."""

import time
from random import Random

import breakroom
from breakroom.core.seating import Seating
from breakroom.formats import backups, saves
from tests.engine.library.devices import Device


def _backup(games, *, one_id):
    rng, entries = Random(games), []
    for number in range(games):
        match = breakroom.new("breakout", Id="same" if one_id else f"{number:012x}")
        while len(match.actions) < 12 and not match.outcome:
            match = match.play(rng.choice(match.legal_actions()))
        entries.append(saves.entry(match, Seating.against(match.game, "red", "person")))
    return backups.write(entries, {})[0]


def _seconds(backup):
    """Restore it into an empty browser, and then again."""
    device, started = Device(), time.process_time()
    for _ in range(2):
        device.restore(backup)
    return time.process_time() - started


def restores(bench):
    """Restoring 300 and 3,000 games twice over, in CPU time."""
    for label, one_id in (("games with ids of their own", False), ("games that share one id", True)):
        usual, tenfold = (_seconds(_backup(games, one_id=one_id)) for games in (300, 3000))
        bench.report(f"{label}: {usual * 1000:.0f} and {tenfold * 1000:.0f} ms", tenfold / usual, "x", at_most=15)
