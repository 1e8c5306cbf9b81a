"""The opponents' moods and words."""

from dataclasses import replace
from random import Random

import pytest

from breakroom.core.seating import LEVELS
from breakroom.games.line.board import Board
from breakroom.table.characters import character
from breakroom.table.snapshot import snapshot
from tests.engine.games.breakthru.positions import match_at
from tests.engine.games.line.computer_support import games
from tests.engine.games.line.test_computer import with_other_cards_changed
from tests.engine.support import played
from tests.engine.table.tables import start


def mood(match, seat):
    return character(match, seat, 0)["mood"]


def test_moods_follow_a_game_of_break_out():
    match = played("breakout", "L5 R5 L4 R5 L3 R5 L2 R4 L1", Variant="easy")
    moods = [mood(match.rewound(count), "blue") for count in (0, 1, 8, 9)]
    assert (*moods, mood(match, "red")) == ("calm", "thinking", "worried", "lost", "won")


def test_the_surprise_of_a_capture_lasts_through_the_reply_and_no_longer():
    match = match_at("gold", "f6", "d4 h4", "c3 f10 f2 b6 j6").play_all(["d4xc3", "f10-f11", "f2-f1", "h4-h5", "c3-c4"])
    assert [mood(match.rewound(count), "silver") for count in (1, 3, 5)] == ["surprised", "surprised", "thinking"]


def test_a_mood_is_the_same_for_any_two_deals_that_look_the_same():
    compared, moods = 0, set()
    for seed, whole in enumerate(games()[:9]):
        turns = [at for at, state in enumerate(whole.states[:70]) if state.to_act == "numbers"]
        for count in turns[::3]:
            match = whole.rewound(count)
            twin = with_other_cards_changed(match, Random(seed))
            compared += twin.actions != match.actions
            for at in (count, count - 1):
                assert character(twin.rewound(at), "letters", 3) == character(match.rewound(at), "letters", 3)
                moods.add(mood(match.rewound(at), "letters"))
    assert compared > 20
    assert moods == {"calm", "thinking", "worried", "surprised"}


def test_a_mood_tells_nothing_of_the_computers_board():
    for whole in games()[:6]:
        blank = (replace(state, boards=(state.boards[0], Board.fresh(state.mode))) for state in whole.states)
        twin = replace(whole, states=tuple(blank))
        for count in range(len(whole.actions)):
            assert character(twin.rewound(count), "letters", 1) == character(whole.rewound(count), "letters", 1)


def test_each_animal_has_its_own_words_and_seldom_speaks():
    whole = games()[0]
    said = [
        [character(whole.rewound(count), "letters", level)["says"] for count in range(10, len(whole.actions) + 1)]
        for level in LEVELS
    ]
    assert len({lines[-1] for lines in said} - {None}) == len(LEVELS)
    assert all(lines.count(None) > 0.75 * len(lines) for lines in said)


@pytest.mark.parametrize(("opponent", "level"), [("computer", 0), ("computer", 5), ("person", None)])
def test_only_the_computer_has_a_character(opponent, level):
    shown = snapshot(start("breakout", opponent=opponent, level=level))["character"]
    assert (shown and shown["level"]) == level
