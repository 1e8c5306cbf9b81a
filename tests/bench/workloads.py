"""Work that is measured alike in CPython and, through tests/shipped/run.mjs, in Pyodide."""

import _tracemalloc  # The tracemalloc module is not shipped; its built-in half is enough.
import gc
import json
import sys
import time
from itertools import pairwise

import breakroom
from breakroom.analysis.assessment import assess
from breakroom.bots.budget import Budget
from breakroom.games import GAMES
from breakroom.games import choice as computer
from tests.engine.support import played, playouts, start_of
from tests.shipped.door import call, change
from tests.shipped.long_games import long_game

POSITIONS_A_GAME = 5
EVEN_STARTS = {"breakout": "prisoner=c prisoner=b", "breakthru": "first=gold"}


def main(workload, *arguments):
    print(json.dumps(globals()[workload](*arguments)))


def cpu_seconds():
    if sys.platform != "emscripten":
        return time.process_time()
    import js  # Emscripten's own CPU clock is the wall clock.

    usage = js.process.cpuUsage()
    return (usage.user + usage.system) / 1e6


def loading():
    """The least seconds of seven tries that each game's records of 200 and of 2,000 actions take to load."""
    records = {game: [long_game(game, length).text() for length in (200, 2000)] for game in ("breakout", "breakthru")}
    seconds = {}
    for game, texts in records.items():
        tries = [[_seconds_to_load(text) for text in texts] for _ in range(7)]
        seconds[game] = [min(column) for column in zip(*tries, strict=True)]
    return seconds


def _seconds_to_load(text):
    started = cpu_seconds()
    breakroom.load(text)
    return cpu_seconds() - started


def thinking():
    """Each game's level 5, for a second in each of several positions, after one more that warms it up."""
    figures = {}
    for game in GAMES:
        first, *rest = (_think(match) for match in _positions(game))
        slices = [seconds for _, each in rest for seconds in each]
        speed = sum(nodes for nodes, _ in rest) / sum(slices)
        figures[game] = {"speed": speed, "longest": max(slices), "first_use": max(first[1])}
    return figures


def _positions(game):
    found = []
    for playout in playouts():
        actions = playout["actions"].split()
        if playout["tags"]["Game"] == game and len(found) <= POSITIONS_A_GAME:
            match = start_of(playout).play_all(actions[: min(len(actions) // 3, 60)])
            if match.to_act != "chance" and match.state.turn > 4 and len(match.legal_actions()) > 4:
                found.append(match)
    return found


def _think(match):
    budget, marks = Budget(seconds=1, clock=cpu_seconds), [cpu_seconds()]
    marks += (cpu_seconds() for _ in computer.think(match, 5, budget, seed=0))
    marks.append(cpu_seconds())
    return budget.nodes, [after - before for before, after in pairwise(marks)]


def pondering(game):
    """How far Python's memory grows while the analysis board thinks about a game's start until it rests."""
    match, before, started = played(game, EVEN_STARTS[game]), _heap_size(), time.monotonic()
    depth = max(opinion["depth"] for opinion in assess(match) if opinion)
    return {"before": before, "after": _heap_size(), "depth": depth, "seconds": time.monotonic() - started}


def _heap_size():
    """WebAssembly's memory never shrinks, so its size is the most that was ever needed."""
    import pyodide_js

    return pyodide_js._module.HEAP8.length


def heap():
    """Bytes that a table holds after 500 actions played through the bridge, against one opened from its record."""
    match = long_game("breakthru", 500)
    _play(match.actions[:20], close=True)  # Fills the caches that any game would.
    _tracemalloc.start()
    start = _traced()
    table, saved = _play(match.actions)
    played = _traced() - start
    call("close", table=table)
    closed = _traced() - start
    call("open", saved=json.loads(saved), now=0)
    return {"played": played - closed, "opened": _traced() - start - closed, "left": closed - sys.getsizeof(saved)}


def _play(actions, *, close=False):
    snapshot = call("new", game="breakthru", now=0)
    for action in actions:
        snapshot = change("act", snapshot, actions=[action])
    if close:
        call("close", table=snapshot["table"])
    return snapshot["table"], json.dumps(snapshot["save"])


def _traced():
    sys._clear_internal_caches()  # The interpreter's cache of attribute names is bounded, but takes long to fill.
    gc.collect()
    return _tracemalloc.get_traced_memory()[0]
