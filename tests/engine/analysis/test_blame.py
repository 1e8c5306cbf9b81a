"""A review blames a turn only if a better result was to be had."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

import breakroom
from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.games import parts_of
from breakroom.games.breakout.computer.book import shipped_book
from tests.engine.support import played, random_game

BLAME = ("Blunder", "Mistake", "Costliest turn", "Turning point", "Better was")


def blamed(match, nodes=None):
    return [turn for turn in breakroom.review(match, nodes) if any(word in (turn.comment or "") for word in BLAME)]


def before(match, turn):
    return match.rewound(dict(match.turns())[turn.turn].start)


def is_won_by(seat, match, nodes):
    """By the rules, the book or the search."""
    if match.outcome:
        return match.outcome.winner == seat
    if match.game.name == "breakout" and match.to_act == seat and shipped_book().entry(match.state):
        return True
    proof = finish(parts_of(match.game).computer().analyse(match.state, Budget(nodes=nodes))).proof
    return bool(proof and proof.winner == seat)


def is_lost(match, nodes):
    enemy = match.game.opponent(match.to_act)
    replies = map(match.play, match.legal_actions())
    return is_won_by(enemy, match, nodes) or all(is_won_by(enemy, after, nodes) for after in replies)


@cache
def solved_starts():
    starts = [played("breakout", f"prisoner={red} prisoner={blue}") for red, blue in permutations("abcde", 2)]
    seats = starts[0].game.seats
    return [(start, seat) for start in starts for seat in seats if shipped_book().turns_to_win(start.state, seat)]


def game_from_a_solved_start(seed):
    """In every other game the side that can force a win does so. Return it too, if so."""
    rng = Random(seed)
    match, winner = rng.choice(solved_starts())
    levels = dict.fromkeys(match.game.seats, rng.randint(1, 3)) | {winner: rng.randint(2, 4) if seed % 2 else 5}
    while match.to_act and len(match.actions) < 40:
        match = match.play_all(breakroom.choose(match, levels[match.to_act], nodes=2000, seed=seed))
    return match, None if seed % 2 else winner


def check_games(seeds, nodes):
    count = 0
    for seed in seeds:
        match, perfect = game_from_a_solved_start(seed)
        for turn in blamed(match, nodes):
            count += 1
            assert not perfect, (seed, turn)
            assert not is_lost(before(match, turn), nodes), (seed, turn)
    assert count, "Real mistakes must still be marked."


def test_no_move_is_blamed_where_every_move_loses():
    match = played("breakout", "prisoner=a prisoner=d L2 R5 L3 L3 L4 R1 L5 R4 L1")
    assert blamed(match) == []
    assert {turn.score for turn in breakroom.review(match)} == {1}


def test_no_move_is_blamed_in_a_lost_position_of_some_games_from_solved_starts():
    check_games(range(12), 3000)


@pytest.mark.slow
def test_no_move_is_blamed_in_a_lost_position_of_200_games_from_solved_starts():
    check_games(range(200), 30_000)


def test_the_turn_that_is_called_better_does_not_lose_too_in_breakthru():
    match = played("breakthru", "first=gold f8-f9 d5-c5 b8-b9 j4-j3 f6-f8 j3-j4 e10-e9 c5-d5 h5-i5 e9xf8")
    turns = [turn for turn in blamed(match, 300) if "Better was" in turn.comment]
    assert turns
    for turn in turns:
        assert not is_won_by(match.game.opponent(turn.seat), before(match, turn).play_all(turn.best), 300)


def test_a_turn_in_which_the_cards_had_a_say_is_called_worse_only_than_a_proven_win():
    marked = (turn for seed in range(3) for turn in blamed(random_game("line", seed, 70, Mode="easy"), 30))
    turns = [turn for turn in marked if len(turn.played) > 1]
    assert turns
    for turn in turns:
        assert "Better was" not in turn.comment or abs(turn.score) == 1, turn
