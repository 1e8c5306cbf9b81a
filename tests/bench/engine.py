"""The engine without a page: in CPython, and in Pyodide under Node on the shipped files."""

import json

import breakroom
from tests.bench import workloads
from tests.shipped.launch import run_shipped

TWO_TURN_COUNTS = {"gold": 15_693_400, "silver": 14_616_856}


def in_pyodide(bench, *workload):
    return json.loads(run_shipped(bench.site, workloads.__name__, *workload))


def load(bench):
    """Loading a record, in CPU time."""
    for python, figures in (("CPython", workloads.loading()), ("Pyodide", in_pyodide(bench, "loading"))):
        for game, (short, long) in figures.items():
            label = f"{game}, {python}: 2,000 actions in {long * 1000:.0f} ms, 200 in {short * 1000:.1f} ms"
            bench.report(label, long / short, "x", at_most=15)


def search(bench):
    """Level 5 of each game, in CPU time."""
    for python, figures in (("CPython", workloads.thinking()), ("Pyodide", in_pyodide(bench, "thinking"))):
        for game, figure in figures.items():
            bench.report(f"{game}, {python}: speed", figure["speed"], "nodes/s")
            bench.report(f"{game}, {python}: longest slice", figure["longest"] * 1000, "ms")
            bench.report(f"{game}, {python}: longest slice on first use", figure["first_use"] * 1000, "ms")


def moves(bench):
    """Breakthru's whole turns from the standard set-up, two deep, counted with the rules themselves."""
    for seat, expected in TWO_TURN_COUNTS.items():
        start = breakroom.new("breakthru").play(f"first={seat}").state
        counts = {}  # The two orders of a pair of slides are two turns, but one position.
        total = 0
        for state in _after_each_turn(start):
            if state.sea not in counts:
                counts[state.sea] = _count_turns(state)
            total += counts[state.sea]
        bench.report(f"{seat.title()} first", total, "turns", exactly=expected)


def _after_each_turn(state):
    for action in state.legal_actions():
        after = state.play(action)
        yield from _after_each_turn(after) if after.turn == state.turn else [after]


def _count_turns(state):
    halves = (state.play(action) for action in state.legal_actions())
    return sum(len(half.legal_actions()) if half.turn == state.turn else 1 for half in halves)
