"""How the costs of a study grow with its length."""

import json
import time
from statistics import median

from breakroom.analysis.study import as_study
from tests.shipped.door import at, call, send
from tests.shipped.long_games import long_game

USUAL = 1_990
"""Ten times this leaves room for a variation under the limit of 20,000 actions."""


def _timed(command, now, **arguments):
    started = time.process_time()
    update = send(command, **at(now), now=0, **arguments)["result"]
    cost = (time.process_time() - started) * 1000
    return {**update, **update["snapshot"]}, cost, len(json.dumps(update))


def study_costs(length):
    """Return the milliseconds of CPU time to open, step in and edit a study, and the bytes of a step's reply."""
    saved = as_study(long_game("breakout", length))
    started = time.process_time()
    now = call("study_open", saved=saved)
    costs = {"open, ms": (time.process_time() - started) * 1000}
    steps, sizes, jumps, edits = [], [], [], []
    now, *_ = _timed("study_step", now, turns=-100)
    for turns in (-1,) * 20 + (1,) * 20:
        now, cost, size = _timed("study_step", now, turns=turns)
        steps.append(cost)
        sizes.append(size)
    for number in range(3):
        was = call("study_notes", table=now["table"])["note"]
        now, cost, _ = _timed("study_annotate", now, was=was, comment=str(number), mark="")
        edits.append(cost)
    for entry in (1, length) * 2:
        now, _, size = _timed("study_go", now, entry=entry)
        jumps.append(size)
    call("close", table=now["table"])
    return costs | {"step, ms": median(steps), "step, bytes": max(sizes + jumps), "edit, ms": median(edits)}


def studies(bench):
    """A study of the usual length and one of ten times that, in CPython."""
    usual, long = study_costs(USUAL), study_costs(10 * USUAL)
    for name, cost in usual.items():
        label = f"study, {name}: {cost:,.1f} at {USUAL:,} actions and {long[name]:,.1f} at ten times that"
        bench.report(label, long[name] / cost, "x", at_most=2 if name.startswith("step") else 15)
