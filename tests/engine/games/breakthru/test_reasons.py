"""Every claim of a hint or a warning is true by the rules."""

import re
from dataclasses import replace
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, finish
from breakroom.games.breakthru.computer.player import analyse, explain, threat
from breakroom.games.breakthru.sea import DIAGONALS, HOME, NAMES, OWNER, RAYS, SQUARES, slides
from tests.engine.games.breakthru.positions import casual_game, match_at
from tools.breakthru.proofs import after, is_lost, is_won, winning_action


def neighbours(sea, name, seat):
    return [NAMES[square] for square in DIAGONALS[SQUARES[name]] if OWNER.get(sea[square]) == seat]


def ship(sea, name):
    return {"F": "flagship", "G": "escort", "S": "destroyer", ".": None}[sea[SQUARES[name]]]


def flagship(sea):
    return NAMES[sea.index("F")]


def lanes(sea, words):
    """The ships on each lane that the words name."""
    ends = re.findall(r"\b[a-k]\d+", words)
    found = ["".join(sea[square] for square in ray) for ray in RAYS[sea.index("F")] if NAMES[ray[-1]] in ends]
    assert len(found) == len(ends) > 0
    return found


def are_open(sea, words):
    return not "".join(lanes(sea, words)).strip(".")


def room(sea):
    return sum(not neighbours(sea, NAMES[square], "silver") for square in slides(sea, sea.index("F")))


def is_true(sentence, state, end):
    old, new, me, foe = state.sea, end.sea, state.mover, end.mover
    claims = {
        r"This stops the flagship's run (.*)": lambda way: are_open(old, way) and not winning_action(end),
        r"This captures the destroyer on (\w+), which was attacking your flagship": lambda at: (
            at in neighbours(old, flagship(old), foe) and ship(new, at) != "destroyer"
        ),
        r"This takes your flagship away from the destroyer on (\w+)": lambda at: (
            at in neighbours(old, flagship(old), foe) and not neighbours(new, flagship(new), foe)
        ),
        r"This captures the (\w+) on (\w+)(, and no ship can capture back)?": lambda kind, at, is_free: (
            ship(old, at) == kind != ship(new, at) and bool(is_free) != bool(neighbours(new, at, foe))
        ),
        r"This attacks the flagship from (.*)": lambda at: (
            set(at.split(" and ")) == set(neighbours(new, flagship(new), me))
        ),
        r"This threatens to run your flagship (.*)": lambda way: are_open(new, way),
        r"This moves your unprotected (\w+) away from the attack on (\w+)": lambda kind, at: (
            ship(old, at) == kind != ship(new, at) and neighbours(old, at, foe) and not neighbours(old, at, me)
        ),
        r"This protects your (\w+) on (\w+), which is under attack": lambda kind, at: (
            ship(new, at) == kind and neighbours(new, at, foe) and neighbours(new, at, me)
        ),
        r"This attacks the (\w+) on (\w+)": lambda kind, at: ship(new, at) == kind and neighbours(new, at, me),
        r"This (?:raises your|cuts the) flagship's safe slides from (\d+) to (\d+)": lambda before, later: (
            (room(old), room(new)) == (int(before), int(later)) and (room(new) > room(old)) == (me == "gold")
        ),
        r"This puts a destroyer in the flagship's way (.*)": lambda way: (
            "S" in lanes(new, way)[0] and "S" not in lanes(old, way)[0]
        ),
        r"This brings a destroyer to (\w+), closer to the flagship": lambda at: (
            ship(new, at) == "destroyer" != ship(old, at) and nearness(new, "S") < nearness(old, "S")
        ),
        r"This brings an escort to (\w+), where it shields your flagship from a diagonal attack": lambda at: (
            at in neighbours(new, flagship(new), me) and ship(old, at) is None
        ),
        r"This brings a ship to (\w+), where another protects it": lambda at: ship(new, at) and neighbours(new, at, me),
        r"This leaves none of your ships open to capture": lambda: not any("x" in each for each in end.legal_actions()),
        r"This (?:takes your flagship to the edge|captures the flagship) and wins": lambda: end.outcome.winner == me,
        r"This wins within (\d) turns, whatever \w+ does": lambda turns: is_lost(end, int(turns) - 1),
        r"\w+ can win next turn whatever you do, .*": lambda: is_lost(state, 1),
        r"\w+ can win within \d turns whatever you do, .*": lambda: is_won(end, 3),
        r"None of your ships can move, so you must pass": lambda: list(state.legal_actions()) == ["pass"],
        r"Of the turns that the computer looked at, .*": lambda: True,
    }
    for pattern, check in claims.items():
        if found := re.fullmatch(pattern + r"\.", sentence):
            return pattern if check(*found.groups()) else None
    return None


def nearness(sea, kind):
    rank, file = divmod(sea.index("F"), 11)
    return sum(max(abs(square // 11 - rank), abs(square % 11 - file)) for square in range(121) if sea[square] == kind)


def test_every_reason_is_true():
    kinds, rng = set(), Random(0)
    for seed in range(6):
        game = casual_game(seed)
        for _, span in game.turns()[1:]:
            state = game.states[span.start]
            stray, end = [], state
            while end.turn == state.turn:
                stray.append(rng.choice(end.legal_actions()))
                end = end.play(stray[-1])
            analyses = [Analysis(game.actions[span], 0), Analysis(tuple(stray), 0)]
            if seed == 0:
                analyses.append(finish(analyse(state, Budget(nodes=500))))
            for analysis in analyses:
                sentence = explain(state, analysis)
                kinds.add(is_true(sentence, state, after(state, analysis.best)))
                assert None not in kinds, (sentence, state)
    assert len(kinds) >= 15


def test_a_block_is_named_by_its_lane():
    state = match_at("silver", "f6", "e6 g6 f5", "a9 a1 k1").state
    assert explain(state, finish(analyse(state, Budget(nodes=1)))) == "This stops the flagship's run to f11."


def test_the_reasons_for_a_set_up_count_truly():
    states = casual_game(0).states
    for state in (states[0], states[5], states[12], states[31]):
        analysis = finish(analyse(state, Budget(nodes=1)))
        sea = after(state, analysis.best).sea
        protected = sum(bool(neighbours(sea, NAMES[square], "gold")) for square in range(121) if sea[square] == "G")
        closed = sum(any(sea[square] == "S" for square in ray) for ray in RAYS[HOME])
        claim = f"{protected} of its 12 escorts protected" if state.mover == "gold" else f"a destroyer on {closed} of"
        assert claim in explain(state, analysis)


def test_a_warning_is_given_exactly_when_the_enemy_threatens_to_win():
    warnings = 0
    for seed in range(6):
        for state in casual_game(seed).states[:-1]:
            enemy = replace(state, mover="gold" if state.mover == "silver" else "silver", slid=None)
            warning = threat(state)
            assert bool(warning) == bool(state.turn and winning_action(enemy))
            if warning and state.mover == "gold":
                assert re.search(r"on (\w+)", warning)[1] in neighbours(state.sea, flagship(state.sea), "silver")
            elif warning:
                assert are_open(state.sea, warning)
            warnings += bool(warning)
    assert warnings > 10


def test_a_warning_names_a_capture_on_the_edge():
    state = match_at("silver", "b2", "a2 b1 c2 b3", "a1").state
    assert threat(state) == "The flagship threatens to escape by capturing on a1."
