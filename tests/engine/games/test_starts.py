"""The even set-up, and what the new-game sheet is told about each start."""

import breakroom
from breakroom.bridge.catalogue import catalogue
from breakroom.games import GAMES
from breakroom.games.breakout.computer.book import shipped_book
from tests.engine.support import played


def starts(game):
    return next(listing["starts"] for listing in catalogue() if listing["name"] == game)


def test_the_even_set_up_keeps_its_squares():
    standard, even = (breakroom.new("breakthru", Setup=setup).position().cells for setup in ("standard", "even"))
    assert dict(even) == {**standard, "b6": None, "j6": None, "f2": None, "f1": "destroyer"}
    assert breakroom.new("breakthru", Setup="even").legal_actions() == ["first=gold", "first=silver"]


def test_set_ups_keep_the_order_that_invitations_count_by():
    assert GAMES["breakthru"].game.options["Setup"] == ("standard", "diamond", "corners", "block", "free", "even")


def test_the_even_set_up_is_no_fleet_to_place():
    buttons = GAMES["breakthru"].presenter.buttons(breakroom.new("breakthru", Setup="free").state)
    assert [button.label for button in buttons] == ["Standard", "Diamond", "Corners", "Block"]


def test_each_set_up_has_its_picture_and_its_easier_side():
    facts = {start["options"]["Setup"]: (len(start["view"]["ships"]), start["easier"]) for start in starts("breakthru")}
    printed = dict.fromkeys(("standard", "diamond", "corners", "block"), (33, "silver"))
    assert facts == printed | {"free": (1, "silver"), "even": (31, None)}


def test_break_outs_easier_side_is_the_one_with_a_proven_win():
    assert len(starts("breakout")) == 8
    for start in starts("breakout"):
        options = start["options"]
        has_prisoners = options["Variant"] == "prisoners"
        state = played("breakout", "prisoner=a prisoner=c" * has_prisoners, **options).state
        proven = next((seat for seat in ("red", "blue") if shipped_book().turns_to_win(state, seat)), None)
        assert start["easier"] == proven
        assert (None not in start["view"]["prisoners"].values()) == has_prisoners
