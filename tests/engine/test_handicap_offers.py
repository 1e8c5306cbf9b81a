"""What the people at a table are told of a handicap, and when the next step is offered."""

import pytest

import breakroom
from breakroom.core.seating import near_seat
from breakroom.peer import intents
from breakroom.peer.terms import Terms
from breakroom.table import snapshot, starts
from breakroom.table.remote import panel
from breakroom.table.remote.live import LivePlay
from breakroom.table.table import Table
from tests.engine.peer.twins import Pair
from tests.engine.progress.pages import Page


def new_table(level=None, names=("Dad", "Mia"), game="breakout", **options):
    opponent = "person" if level is None else "computer"
    return starts.new_table(game, options=options, opponent=opponent, level=level, own=_first(game), names=names)


def _first(game):
    return breakroom.new(game).game.seats[0]


def ended(table, result):
    """`result` is W, L or D, for the person at the near edge."""
    match, near = table.match, near_seat(table.match, table.seating)
    loser = {"W": match.game.opponent(near), "L": near}.get(result)
    return starts.local_table(match.end("resignation" if loser else "agreement", loser), table.seating)


def series(page, table, results):
    """Play rematches, and return the last table and the offer after each game."""
    offers = []
    for result in results:
        table = ended(starts.rematch(table) if offers else table, result)
        offers.append(page.report(table)["handicap"])
    return table, offers


@pytest.mark.parametrize(
    ("results", "after"), [("WWWWWWW", [3, 6]), ("WWLWW", []), ("WWDWW", []), ("DDD", []), ("WWLLL", [5])]
)
def test_an_offer_comes_after_three_in_a_row_and_does_not_nag(results, after):
    _, offers = series(Page(), new_table(), results)
    assert [number for number, offer in enumerate(offers, 1) if offer] == after


def test_the_help_rises_to_the_last_step_and_falls_again_always_for_the_same_person():
    page, table, seen = Page(), new_table(), []
    for results in ("WWW", "WWW", "WWW", "LLL", "LLL", "LLL", "LLL"):
        table, (*_, offer) = series(page, table, results)
        table = starts.rematch(table, offer["options"]["Handicap"])
        handicap = table.match.handicap
        seen.append(handicap and (table.match.tags[handicap.seat.title()], handicap.step))
        assert offer["terms"].startswith(f"Help for {seen[-1][0]}:" if handicap else "No handicap")
    assert seen == [("Mia", 1), ("Mia", 2), ("Mia", 3), ("Mia", 2), ("Mia", 1), None, ("Dad", 1)]
    assert series(page, new_table(Handicap="other 3"), "WWW")[1] == [None] * 3


def test_a_run_is_of_the_same_two_at_the_same_game_whoever_starts_it():
    page = Page()
    page.report(ended(new_table(), "W"))
    page.report(ended(new_table(names=("Mia", "Dad")), "L"))
    assert page.report(ended(new_table(names=("Dad", "Tom")), "W"))["handicap"] is None
    assert page.report(ended(new_table(game="line"), "W"))["handicap"] is None
    third = ended(new_table(), "W")
    assert page.report(third)["handicap"]["terms"] == "Help for Mia: A head start of 2 knots"
    assert page.report(third, endedHere=False)["handicap"], "It is still there after a reload."
    page.report(ended(new_table(), "L"))
    assert page.report(third, endedHere=False)["handicap"] is None


@pytest.mark.parametrize(
    ("level", "handicap", "results", "terms"),
    [
        (0, "none", "LLL", "Help for you"),
        (2, "none", "WWW", None),
        (2, "own 1", "WWW", "No handicap"),
        (5, "none", "WWW", "Help for "),
    ],
)
def test_against_the_computer_a_stronger_level_comes_before_help_for_it(level, handicap, results, terms):
    *_, offer = series(Page(), new_table(level, Handicap=handicap), results)[1]
    assert (offer and offer["terms"][: len(terms or "")]) == terms


def test_a_win_with_a_handicap_does_not_beat_the_level():
    page = Page()
    standing = page.report(ended(new_table(3, Handicap="own 1"), "W"))
    assert (standing["nextLevel"], page.score("breakout", 3)) == (None, {})
    assert "Win without it" in standing["remarks"][0]


def test_two_friends_are_offered_the_same_game_and_are_told_what_it_is():
    pair, pages = Pair("breakout"), (Page(), Page())
    for number in range(3):
        if number:
            pair.agree(pair.host, "game", intents.rematch_terms(pair.host.side))
        pair.guest.do(intents.resign)
        pair.settle()
        tables = [Table(LivePlay(device.peer)) for device in pair.devices]
        offers = [page.report(table)["handicap"] for page, table in zip(pages, tables, strict=True)]
    assert [offer["terms"].partition(":")[0] for offer in offers] == ["Help for Bob", "Help for you"]
    ours, theirs = (Terms.of("breakout", offer["options"], offer["side"], "0" * 12) for offer in offers)
    pair.host.do(intents.offer, "game", ours)
    pair.settle()
    assert "Help for you: A head start" in tables[1].play.panel()["asked"]
    pair.guest.do(intents.offer, "game", theirs)
    pair.settle()
    assert pair.host.match.handicap == (pair.guest.side.notes.seat, 1)
    pages[1].report(Table(LivePlay(pair.guest.peer)))
    again = pages[1].friends()["Ann"]["again"]
    assert again["Handicap"] == f"{again['side']} 1"


def test_an_invitation_tells_of_the_handicap():
    terms = Terms.of("breakthru", {"Handicap": "own 1"}, "silver", "0" * 12)
    told = [panel.describe(terms, host=host)["options"][0].partition(":")[0] for host in (True, False)]
    assert told == ["Help for you", "Help for Silver"]


def test_the_helped_bar_says_so():
    table = new_table(Variant="easy", Handicap="other 1")
    assert ["With help" in player["details"] for player in snapshot.display(table, None)["players"]] == [False, True]


@pytest.mark.parametrize("seat", ["gold", "silver"])
def test_the_buttons_of_a_free_set_up_place_the_ready_made_handicap(seat):
    table = new_table(game="breakthru", Setup="free", Handicap=f"{seat} 3")
    for _ in range(2):
        table.act(list(table.buttons()[0].actions))
    assert table.match.state.sea == breakroom.new("breakthru", Handicap=f"{seat} 3").state.sea
