"""A link that meets another browser, an old copy or a stranger says what happened, and offers a way on."""

from dataclasses import replace
from functools import partial

import pytest

from breakroom.peer import by_link, intents
from breakroom.peer.message import Ending, ProtocolError
from breakroom.peer.taking_up import taken_up
from tests.engine.peer.browsers import Browser, under_way
from tests.engine.peer.twins import Pair, PairByLink, contents_of


def last(legal):
    return legal[-1]


def move_browser(device, disk):
    """Open the friend's link in a browser with other saved games, and take it up if it does not simply open."""
    terms, host, link = device.side.notes.terms, device.side.notes.host, device.other.link()
    device.disk = disk
    device.open(terms, host)
    device.open_link(link)
    if device.peer.refusal:
        device.peer.refusal = None
        device.do(partial(taken_up, report=contents_of(link).game))
    device.flush()


def after_two_turns_each(game="breakout", **options):
    """Return the pair and the device to move."""
    pair = PairByLink(game, **options)
    pair.play_at_random(until=lambda: pair.host.match.state.turn > 4)
    return pair, pair.mover


def until_turn_of(player, friend):
    """Exchange links until the player may choose."""
    while not player.open(friend.play_turn().send()).legal:
        friend.open(player.send())


@pytest.mark.parametrize("game", ["breakout", "breakthru"])
def test_a_turn_is_taken_up_in_a_new_browser_and_the_first_browser_catches_up(game):
    ann, bob = under_way(game)
    link = ann.play_turn().send()
    elsewhere = Browser(player="").open(link)
    assert (elsewhere.store, elsewhere.question["about"]["seat"]) == ({}, bob.page.panel["about"]["seat"])
    elsewhere.answer("Play on")
    assert (elsewhere.page.id, elsewhere.page.panel["friend"], elsewhere.page.panel["name"]) == (
        bob.page.id,
        "Ann",
        "Bob",
    )

    saved = dict(ann.store)
    ann.open(elsewhere.play_turn().send())
    assert (ann.question["title"], ann.store) == ("Did Bob send this?", saved)
    link = ann.answer("Yes").play_turn().send()

    saved = dict(bob.store)
    assert ("moves of yours" in bob.open(link).question["text"][0], bob.store) == (True, saved)
    ann.open(bob.answer("Play on").play_turn().send())
    assert (ann.question, ann.side.friend_key) == (None, bob.player)
    assert ann.count == bob.count > elsewhere.count


def test_a_reader_of_the_chat_cannot_pass_as_the_friend_with_all_that_the_links_showed():
    ann, bob = under_way("breakout")
    seen = contents_of(bob.link["address"]).game.message
    eve = Browser("Eve").open(ann.play_turn().send()).answer("Play on").play_turn()
    honest = contents_of(eve.send()).game
    for proof in (seen.proof, replace(seen.proof, number=honest.message.least_proof), None):
        forged = replace(
            honest.message, commitment=seen.commitment, revealed=seen.revealed, took_over=None, name="Bob", proof=proof
        )
        ann.open(f"#/open/{by_link.write(by_link.TurnLink(replace(honest, message=forged)))}")
        assert ann.question["title"] == "Did Bob send this?"
    count = ann.answer("No").count
    assert (ann.open(bob.open(ann.send()).play_turn().send()).question, ann.count) == (None, count + 1)


@pytest.mark.parametrize("game", ["breakout", "breakthru", "line"])
def test_a_turn_played_from_an_old_link_leads_back_to_the_real_game(game):
    bob, ann = under_way(game)
    stale = Browser(bob.name, store=bob.store).resume(bob.page.id)
    for _ in range(2):
        until_turn_of(ann, bob)
        until_turn_of(bob, ann)
    real = ann.side.public
    ann.open(stale.play_turn(last).send())
    assert "played from an old link" in ann.question["text"][0]
    assert (ann.answer("Send my link").waits_for, ann.side.public) == ("link", real)
    assert "went another way" in stale.open(ann.send()).question["text"][0]
    assert stale.answer("Play on").side.record == bob.side.record
    ann.open(stale.play_turn().send())
    assert (ann.question, len(ann.side.public) > len(real), len(stale.store)) == (None, True, 1)


def test_a_game_of_cards_goes_on_from_an_old_backup_with_the_same_cards():
    bob, ann = under_way("line", options={"Mode": "hard"})
    backup = bob.backup()
    for _ in range(4):
        until_turn_of(ann, bob)
        until_turn_of(bob, ann)
    restored = Browser(bob.name).open(backup).open(ann.send()).answer("Play on")
    assert restored.side.record == bob.side.record


def test_a_friend_cannot_unsay_a_move_by_claiming_another_browser():
    bob, ann = under_way("breakthru")
    cheat = Browser(bob.name, store=bob.store).resume(bob.page.id)
    ann.open(bob.play_turn().send())
    saved, link = ann.side.public, cheat.play_turn(last).send()
    for choice in (None, "trust", "play-on"):
        assert ann.open(link, choice).answer("Send my link").side.public == saved


def test_a_game_of_cards_that_was_begun_in_a_chat_app_says_where_it_is_and_how_to_bring_it():
    ann, in_app, real = Browser("Ann").start("line"), Browser("Bob"), Browser("Bob")
    first = ann.send()
    later = ann.open(in_app.open(first).send()).play_turn().send()
    for _ in range(2):
        text = " ".join(real.open(later).question["text"])
        assert ("chat app" in text, "Back up all games" in text, real.question["link"]) == (True, True, later)
        real.open(first)
    assert real.open(in_app.backup()).open(later).count >= 7


def test_a_second_answer_to_an_invitation_changes_no_card():
    ann = Browser("Ann").start("line")
    first = ann.send()
    dealt = ann.open(Browser("Bob").open(first).send()).side.record
    ann.open(Browser("Eve").open(first).send())
    assert "not the one that began" in ann.question["text"][1]
    assert ann.answer().side.record == dealt


class TestOwnLinks:
    @pytest.mark.parametrize("game", ["breakout", "line"])
    def test_in_the_same_browser(self, game):
        ann = Browser("Ann").start(game).play_turn()
        key = ann.page.id
        assert ("your own link" in ann.open(ann.send()).reception["notice"][0], list(ann.store)) == (True, [key])

    def test_a_browser_that_knows_the_player_gives_them_their_own_seat(self):
        ann, bob = under_way("breakout")
        safari = Browser("Ann").open(ann.play_turn().send())
        assert (safari.side.notes.seat, safari.side.public) == (ann.side.notes.seat, ann.side.public)
        assert safari.open(bob.open(ann.send()).play_turn().send()).legal

    def test_a_first_link_lists_no_friend_until_it_is_answered_and_can_be_disowned(self):
        ann = Browser("Ann").start("breakout").play_turn()
        safari = Browser(player="").open(link := ann.send())
        assert (safari.link["isInvited"], safari.side.friend_key) == (True, "")
        assert (list(safari.open(link, "mine").store), safari.legal) == ([ann.page.id], [])
        assert safari.open(Browser("Bob").open(link).play_turn().send()).side.friend == "Bob"

    def test_a_later_link_asks_who_is_there(self):
        ann, _ = under_way("breakout")
        safari = Browser(player="").open(ann.play_turn().send())
        assert safari.answer("I am Ann").side.notes.seat == ann.side.notes.seat


def test_two_friends_of_one_name_are_two_and_one_who_changes_name_stays_one():
    keys = []
    for player, name in (("01", "Sam"), ("02", "Sam"), ("02", "Samuel")):
        ann = Browser("Ann").start("breakout").play_turn()
        keys.append(ann.open(Browser(name, player).open(ann.send()).play_turn().send()).side.friend_key)
    assert keys == ["01", "02", "02"]


class TestRematches:
    @pytest.fixture
    def pair(self):
        """Bob has resigned and started the rematch, and Ann has heard of neither. She also has an older copy."""
        ann, bob = under_way("breakout")
        self.old, self.first = dict(ann.store), ann.page.id
        bob.open(ann.play_turn().send()).page.play("resign")
        bob.next_game().page.peer("say", text="Again!")
        return ann, bob.play_turn()

    def results(self, browser):
        return [(game["summary"]["over"], game["summary"]["winner"]) for game in browser.store.values()]

    @pytest.mark.parametrize("has_old_copy", [False, True])
    def test_in_another_browser_the_last_game_ends_and_the_next_begins(self, pair, has_old_copy):
        _, bob = pair
        other = Browser("Ann", store=self.old if has_old_copy else {}).open(bob.send())
        other = other.answer("Play on") if has_old_copy else other
        assert (self.results(other), other.page.panel["friend"]) == (self.results(bob), "Bob")
        assert other.page.snapshot["remark"] == "Bob: Again!"

    def test_the_first_browser_hears_of_the_end_from_any_later_link(self, pair):
        ann, bob = pair
        bob.open(Browser("Ann").open(bob.send()).play_turn().send()).answer("Yes")
        ann.open(bob.play_turn().send()).answer("Play on")
        assert self.results(ann) == self.results(bob)

    def test_a_last_game_that_was_deleted_stays_so(self, pair):
        ann, bob = pair
        bob.open(ann.open(bob.send()).next_game().play_turn().send())
        del ann.store[self.first]
        assert len(ann.open(bob.play_turn().send()).store) == 1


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
        mover.do(intents.chat, str(said := said + 1), pair.now)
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


def test_a_game_of_cards_is_never_taken_up_without_its_secrets():
    _, other = under_way("line")
    assert [each["choice"] for each in Browser().open(other.send(), "play-on").question["answers"]] == [None]
    pair = PairByLink("line")
    forged = pair.host.forge(took_over=pair.host.side.tag, commitment={"salt_hash": "0" * 64, "first_hash": "0" * 64})
    pair.guest.receive(forged)
    assert "not the one that began" in pair.guest.peer.refusal


@pytest.mark.parametrize(
    ("in_recap", "in_message", "cause"),
    [
        ({"earlier": "\u0400"}, {}, "Action 1 is not legal"),
        ({"seat": "green"}, {}, "does not go on from"),
        ({}, {"count": 99}, "actions are missing"),
        ({}, {"record_hash": "0" * 64}, "rewritten"),
        ({}, {"ending": Ending("resignation", "green")}, "breaks the rules"),
    ],
)
def test_a_false_recap_is_refused(in_recap, in_message, cause):
    _, mover = after_two_turns_each()
    true = contents_of(mover.other.link()).game
    false = replace(true, recap=replace(true.recap, **in_recap), message=replace(true.message, **in_message))
    mover.disk = {}
    mover.open(true.message.terms, not true.message.host)
    with pytest.raises(ProtocolError, match=cause):
        taken_up(mover.side, false)
    assert Browser().open(f"#/open/{by_link.write(by_link.TurnLink(false))}", "play-on").store == {}


def test_the_recap_gives_way_before_the_link_grows_too_long():
    pair = PairByLink("breakthru", seed=2)
    pair.play_at_random(until=lambda: pair.host.side.count > 250)
    sender = pair.mover
    assert contents_of(sender.link()).game.recap
    sender.do(intents.chat, "".join(chr(pair.rng.randrange(0x4E00, 0x9000)) for _ in range(100)), pair.now)
    report = contents_of(sender.link()).game
    assert (report.recap, len(report.message.said)) == (None, 1)
    assert len(sender.link()) <= by_link.MAX_LENGTH


def test_a_friends_link_is_not_ones_own_after_taking_their_seat_by_mistake():
    link = Browser("Ann").start("breakout").play_turn().send()
    bob, mistake = Browser("Bob").open(link), Browser("Ann", "").open(link)
    message = contents_of(bob.play_turn().send()).game.message
    assert [by_link.is_own(each.side, message) for each in (bob, mistake)] == [True, False]
