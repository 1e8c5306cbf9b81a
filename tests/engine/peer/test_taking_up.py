"""A game with no cards goes on in a browser that lacks it, or that has fallen behind."""

from dataclasses import replace
from functools import partial

import pytest

from breakroom.formats import links
from breakroom.peer import by_link, intents
from breakroom.peer.message import Breach, Ending
from breakroom.peer.packing import pack
from breakroom.peer.taking_up import taken_up
from tests.engine.peer.test_by_link import link_of, play_turn, send, start, under_way
from tests.engine.peer.test_commands import NOW, Page, Refused, call
from tests.engine.peer.twins import Pair, PairByLink


def preview(link, page=None):
    return call("peer_preview_taking_up", link=link, now=NOW, saved=page and page.store[page.id])


def take_up(link):
    game = call("peer_read_link", link=link)[-1]
    page = Page(call("peer_join", terms=game["terms"], host=game["host"], resumes=False))
    page.peer("take_up", link=link)
    return page


def move_browser(device, disk):
    """Open the friend's link in a browser with other saved games, and take it up if it does not simply open."""
    terms, host, link = device.side.notes.terms, device.side.notes.host, device.other.link()
    device.disk = disk
    device.open(terms, host)
    device.open_link(link)
    if device.peer.refusal:
        device.peer.refusal = None
        device.do(partial(taken_up, contents=by_link.read_link(link)))
    device.flush()


def after_two_turns_each(game="breakout", **options):
    """Return the pair and the device to move."""
    pair = PairByLink(game, **options)
    pair.play_at_random(until=lambda: pair.host.match.state.turn > 4)
    return pair, pair.mover


@pytest.mark.parametrize("game", ["breakout", "breakthru"])
def test_a_turn_is_taken_up_in_a_new_browser_and_the_first_browser_catches_up(game):
    bob, ann = under_way(game)
    play_turn(bob)
    play_turn(send(bob, ann))
    assert preview(link_of(ann), bob) is None
    assert preview(link_of(ann))["seat"] == bob.panel["about"]["seat"]

    elsewhere = take_up(link_of(ann))
    assert (elsewhere.id, elsewhere.panel["friend"], elsewhere.panel["invitation"]["name"]) == (bob.id, "Ann", "Bob")
    play_turn(elsewhere)
    play_turn(send(elsewhere, ann))

    count = bob.snapshot["count"]
    bob.peer("open_link", link=link_of(ann))
    assert (bool(bob.panel["refusal"]), bob.snapshot["count"]) == (True, count)
    assert preview(link_of(ann), bob)
    bob = Page(call("open", saved=bob.store[bob.id], covered=False))
    bob.peer("take_up", link=link_of(ann))
    play_turn(bob)
    assert send(bob, ann).snapshot["count"] == bob.snapshot["count"] > elsewhere.snapshot["count"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "options"), [("breakout", {}), ("breakthru", {"Setup": "free"}), ("breakthru", {"TimeControl": "600+5"})]
)
def test_both_players_change_browser_at_any_turn_and_then_go_live(game, options, seed):
    pair = Pair(game, seed, seat="toss", **options)
    pair.wait(3)
    pair.cut()
    browsers = {device: [device.disk, {}, {}] for device in pair.devices}
    for device in pair.devices:
        device.do(by_link.carry_on)
    mover, said = pair.mover, 0
    while not mover.side.is_over and mover.side.count < 60:
        while mover.may_act:
            mover.act(pair.rng.choice(mover.match.legal_actions()))
        mover.do(intents.say, str(said := said + 1), pair.now)
        mover = mover.other
        move_browser(mover, pair.rng.choice(browsers[mover]))
        assert mover.side.notes.chat.lines[-1].remark.text == str(said)
        assert mover.side.clock == mover.other.side.clock
        pair.assert_in_step()
    pair.connect()
    pair.settle()
    pair.play_at_random(until=lambda: pair.host.side.count > 70).assert_in_step()


def test_an_offer_of_a_draw_is_carried_out_from_another_browser():
    pair, mover = after_two_turns_each()
    mover.do(intents.offer, "draw")
    pair.settle()
    mover.other.do(intents.answer, agreed=True)
    move_browser(mover, {})
    assert mover.match.outcome.reason == "agreement"
    mover.other.receive(mover.link())
    pair.assert_in_step()


def test_a_new_offer_from_another_browser_is_not_taken_for_the_one_that_was_declined():
    pair, mover = after_two_turns_each()
    mover.do(intents.offer, "draw")
    pair.settle()
    mover.other.do(intents.answer, agreed=False)
    pair.settle()
    move_browser(mover, {})
    mover.do(intents.offer, "draw")
    mover.other.receive(mover.link())
    assert mover.other.side.open_offer


def test_a_finished_game_is_taken_up_with_its_ending():
    pair, mover = after_two_turns_each()
    mover.do(intents.resign)
    pair.settle()
    move_browser(mover, {})
    assert mover.match.outcome.winner == mover.side.their_seat
    pair.assert_in_step()


def test_no_saved_move_is_lost_to_a_game_that_went_another_way():
    bob, ann = under_way("breakthru")
    play_turn(bob)
    play_turn(send(bob, ann))
    elsewhere = take_up(link_of(ann))
    play_turn(send(ann, bob))
    while elsewhere.snapshot["legal"]:
        elsewhere.play("act", actions=elsewhere.snapshot["legal"][-1:])
    play_turn(send(elsewhere, ann))
    assert preview(link_of(ann), bob) is None
    with pytest.raises(Refused, match="does not go on from"):
        bob.peer("take_up", link=link_of(ann))


def test_a_game_of_cards_is_never_taken_up():
    mover, other = under_way("line")
    assert by_link.read_link(link_of(other)).recap is None
    assert preview(link_of(other)) is None
    with pytest.raises(Refused, match="does not hold the whole game"):
        take_up(link_of(other))
    pair = PairByLink("line")
    forged = pair.host.forge(took_over=pair.host.side.tag, commitment={"salt_hash": "0" * 64, "first_link": "0" * 64})
    pair.guest.receive(forged)
    assert "not the one that began" in pair.guest.peer.refusal
    assert mover.panel["refusal"] is None


@pytest.mark.parametrize(
    ("in_recap", "in_message", "cause"),
    [
        ({"earlier": "\u0400"}, {}, "action 1 is not legal"),
        ({"seat": "green"}, {}, "does not go on from"),
        ({}, {"count": 99}, "does not go on from"),
        ({}, {"record_hash": "0" * 64}, "rewritten"),
        ({}, {"ending": Ending("resignation", "green")}, "breaks the rules"),
    ],
)
def test_a_false_recap_is_refused(in_recap, in_message, cause):
    _, mover = after_two_turns_each()
    true = by_link.read_link(mover.other.link())
    false = replace(true, recap=replace(true.recap, **in_recap), message=replace(true.message, **in_message))
    mover.disk = {}
    mover.open(true.message.terms, not true.message.host)
    with pytest.raises(Breach, match=cause):
        taken_up(mover.side, false)
    assert preview(links.seal(links.MESSAGE, pack(false))) is None


def test_the_recap_gives_way_before_the_link_grows_too_long():
    pair = PairByLink("breakthru", seed=2)
    pair.play_at_random(until=lambda: pair.host.side.count > 250)
    sender = pair.mover
    assert by_link.read_link(sender.link()).recap
    sender.do(intents.say, "".join(chr(pair.rng.randrange(0x4E00, 0x9000)) for _ in range(100)), pair.now)
    contents = by_link.read_link(sender.link())
    assert (contents.recap, len(contents.message.said)) == (None, 1)
    assert len(sender.link()) <= by_link.MAX_DATA_LENGTH


def test_a_friends_link_is_not_ones_own_after_taking_their_seat_by_mistake():
    ann = start("breakout")
    play_turn(ann)
    bob, mistake = send(ann), send(ann)
    play_turn(bob)
    owners = [call("peer_is_own_link", link=link_of(bob), saved=page.store[page.id]) for page in (bob, mistake)]
    assert owners == [True, False]
