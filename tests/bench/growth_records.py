"""How the cost of reading a record grows with its size."""

import time
from contextlib import suppress

import breakroom
from breakroom.formats.record import split_games
from tests.shipped.long_games import long_game

HEAD = '[Game "breakthru"]\nfirst=gold\n'
FLOODS = {
    "brackets": "()",
    "comments": "{}",
    "line comments": ";\n",
    "marks": "! ",
    "numbered marks": "$1",
    "turn numbers": "1.",
}


def _seconds(work, text):
    def once():
        started = time.process_time()
        with suppress(breakroom.RecordError):
            work(text)
        return time.process_time() - started

    return min(once() for _ in range(3))


def _study(length):
    """Return a record in which each of so many actions has a mark, a comment and a variation."""
    match = long_game("breakout", length)
    others = (
        next((other for other in state.legal_actions() if other != action), action)
        for state, action in zip(match.states, match.actions, strict=False)
    )
    turns = (f"{action}! {{A note.}} ({other})" for action, other in zip(match.actions, others, strict=True))
    return match.rewound(0).text() + " ".join(turns)


def records(bench):
    """Reading records at the usual size and at ten times that, in CPU time."""
    cases = {
        f"a flood of {name}, 98 and 980 KB": (breakroom.load, [HEAD + unit * (size // 2) for size in (98_000, 980_000)])
        for name, unit in FLOODS.items()
    }
    cases["a flood of tags, 98 and 980 KB"] = (breakroom.load, [HEAD[:19] + '[a "b"]' * n for n in (14_000, 140_000)])
    studies = [_study(200), _study(2_000)]
    breakroom.load(studies[1])  # A refusal would pass for speed.
    cases["a study of 200 and 2,000 actions, written back"] = (lambda text: breakroom.load(text).text(), studies)
    cases["splitting 200 and 2,000 games"] = (split_games, [f"{HEAD}1. e8-e9 g8-g9\n\n" * n for n in (200, 2_000)])
    for label, (work, texts) in cases.items():
        usual, tenfold = (_seconds(work, text) for text in texts)
        bench.report(f"{label}: {usual * 1000:.0f} and {tenfold * 1000:.0f} ms", tenfold / usual, "x", at_most=15)
