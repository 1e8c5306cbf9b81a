"""A game by link, through the page's own commands."""

from dataclasses import replace
from random import Random

import pytest

from breakroom.core.game import RecordError
from breakroom.formats import links
from breakroom.games.line.modes import HAZARDS, MODES
from breakroom.games.line.rules import TURN_LIMIT
from breakroom.peer import by_link, intents
from breakroom.peer.dealing import CHAIN_LENGTH, STEPS_A_TURN, Secrets
from breakroom.peer.steps import step_at
from tests.engine.peer.browsers import NOW, Browser, Refused, call, under_way
from tests.engine.peer.test_commands import join, meet, talk
from tests.engine.peer.twins import Pair, PairByLink, contents_of


@pytest.mark.parametrize("game", ["breakout", "breakthru"])
def test_with_no_cards_the_first_link_carries_the_first_move(game):
    ann = Browser("Ann").start(game)
    assert (ann.waits_for, ann.link["due"]) == ("you", False)
    assert ann.play_turn().waits_for == "link"
    bob = Browser("Bob").open(ann.send())
    assert (ann.waits_for, bob.waits_for, bob.page.panel["friend"]) == ("friend", "you", "Ann")
    assert len(bob.page.snapshot["frames"]) == bob.count == ann.count > 0
    assert Browser().start(game, side="toss").page.panel["begun"]


@pytest.mark.parametrize("side", ["numbers", "letters", "toss"])
def test_nothing_is_revealed_before_both_have_committed_and_the_third_link_is_dealt(side):
    ann = Browser("Ann").start("line", side=side)
    assert (contents_of(ann.link["address"]).game.message.revealed.number, ann.count) == (0, 0)
    bob = Browser("Bob").open(ann.send())
    assert bob.count <= 3
    assert not [action for action in bob.side.record.actions if action != "deal=?"]
    assert ann.open(bob.send()).count == 7
    assert bool(ann.legal) != bool(bob.open(ann.send()).legal)


def test_a_link_reveals_no_hash_of_a_turn_to_come_and_holds_no_hand_or_salt():
    seen = set()
    for seed in range(6):
        pair = PairByLink("line", seed, Mode="hard")
        while not (mover := pair.mover).side.is_over and mover.match.state.turn < 60:
            mover.act(pair.rng.choice(mover.match.legal_actions()))
            if mover.side.is_over:
                break
            message, state = contents_of(mover.link()).game.message, mover.match.state
            assert message.revealed.number < (state.turn + (state.phase != "turn")) * STEPS_A_TURN
            packed = links.inflate(links.unseal(mover.link().removeprefix("#/open/"))[1])
            assert bytes.fromhex(mover.side.notes.secrets.salt) not in packed
            assert {action for action in message.actions if action.startswith("deal=")} <= {"deal=?"}
            pair.settle()
            if pair.host.side.is_over:
                break
        states = mover.side.record.states[:-1]
        steps = [step_at(mover.side, count) for count, state in enumerate(states) if state.to_act == "chance"]
        assert steps == sorted(set(steps))
        seen |= set(mover.side.public)
    assert {"skip", "flip=swap-boards", "flip=bottom"} <= seen


class TestDrafts:
    @pytest.mark.parametrize("game", ["breakout", "breakthru", "line"])
    def test_a_turn_can_be_undone_until_its_link_is_made_even_after_a_reload(self, game):
        mover, _ = under_way(game)
        while game == "line" and mover.count > 7:  # The first card of a game cannot clash.
            mover, _ = under_way(game)
        count, legal, link = mover.count, mover.legal, contents_of(mover.link["address"]).game.message
        mover.play_turn().resume(mover.page.id)
        assert (mover.waits_for, contents_of(mover.link["address"]).game.message.count) == ("link", link.count)
        while mover.count > count:
            mover.page.play("undo")
        assert (mover.legal, mover.waits_for, mover.page.snapshot["can"]["undo"]) == (legal, "you", False)
        mover.play_turn().send()
        with pytest.raises(Refused, match="has been sent"):
            mover.page.play("undo")

    def test_a_last_move_is_no_result_until_it_is_sent(self):
        ann, bob = Browser("Ann").start("breakout", options={"Variant": "easy"}), Browser("Bob")
        for row in "1234":
            bob.open(ann.play_turn(lambda _, row=row: f"L{row}").send())
            ann.open(bob.play_turn(lambda _, row=row: f"R{row}").send())
        ann.play_turn(lambda _: "L5")
        summary = ann.store[ann.page.id]["summary"]
        assert (ann.page.snapshot["status"]["winner"], ann.page.panel["over"], summary["over"]) == ("red", False, 0)
        ann.page.play("undo")
        assert bob.open(ann.play_turn(lambda _: "L5").send()).page.snapshot["status"]["winner"] == "red"
        assert ann.store[ann.page.id]["summary"]["over"] == 1

    def test_a_draw_or_a_hazard_that_is_due_can_be_undone_but_a_clash_cannot(self):
        pair, outcomes = PairByLink("line", 1, Mode="hard"), set()
        while not pair.host.side.is_over and pair.host.side.count < 80:
            side = pair.mover.side
            for action in side.record.legal_actions():
                after, drafted = side.record.state.play(action), intents.act(side, action)
                if after.outcome or any(event.kind == "clashed" for event in after.events):
                    with pytest.raises(ValueError, match=r"clash cannot|ending stands"):
                        intents.undo(drafted)
                    outcomes.add("clash")
                else:
                    assert intents.undo(drafted) == side
                    outcomes.add(after.phase)
            pair.play(pair.rng.choice(side.record.legal_actions()))
        assert {"clash", "deal", "flip", "turn"} <= outcomes


def test_the_link_goes_with_a_sentence_that_tells_no_move():
    ann = Browser("Ann Lée").start("breakthru").play_turn()
    assert ann.send().endswith("?from=Ann%20L%C3%A9e&game=breakthru")
    assert ann.link["sentence"] == "Ann Lée invites you to a game of Breakthru. Tap to play!"
    bob = Browser("Bob").open(ann.send()).play_turn()
    assert ("?" in bob.send(), bob.link["sentence"]) == (False, "Bob moved in Breakthru. Your turn!")


def test_every_turn_and_every_game_fits_its_stretch_of_the_chain():
    for mode in MODES.values():
        pile = dict(zip(HAZARDS, mode.pile, strict=True))
        # Each swap can flip again, and each bottom card too. The run may end with Replace and a top card.
        assert pile["swap-v"] + pile["swap-h"] + 2 * pile["bottom"] + 2 <= STEPS_A_TURN
    assert (TURN_LIMIT + 2) * STEPS_A_TURN <= CHAIN_LENGTH


def test_the_fullest_link_is_short_and_ends_in_a_letter_or_digit():
    rng = Random(0)

    def noise(count):
        return "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(count))

    pair = PairByLink("breakthru", Setup="free", TimeControl="600+5")
    for device in pair.devices:
        device.do(intents.rename, noise(40))
    pair.play_at_random(until=lambda: pair.host.side.count == 12)
    sender, lengths = pair.guest, []
    for _ in range(20):
        sender.act(rng.choice(sender.match.legal_actions()))
    for _ in range(8):
        sender.do(intents.chat, noise(75), pair.now)
    lengths.append(len(sender.link()))
    sender.do(intents.resign)
    _, rematch = by_link.next_game(sender.side, intents.rematch_by_link_terms(sender.side), Secrets.fresh(), host=False)
    lengths.append(len(by_link.address_of(rematch)))

    late = PairByLink("breakthru", seed=1)
    late.play_at_random(until=lambda: late.host.side.count > 100)
    late.mover.do(intents.chat, "x" * 300, late.now)
    sent = late.host.sent + late.guest.sent
    assert late.host.side.count > 100
    assert max(map(len, sent)) < 500
    assert len(by_link.write(by_link.TurnLink(replace(contents_of(late.host.link()).game, recap=None)))) < 400
    assert all(link[-1].isalnum() for link in sent)
    assert max(lengths) < 1000


def test_chat_that_does_not_fit_waits_for_the_next_link_and_a_long_live_line_is_shortened():
    rng, pair = Random(0), Pair("breakout")
    lines = ["".join(chr(rng.randrange(0x4E00, 0x9000)) for _ in range(length)) for length in (300, 100, 100)]
    pair.cut()
    for line in lines:
        pair.host.do(intents.chat, line, pair.now)
    pair.host.do(by_link.carry_on)
    with pytest.raises(ValueError, match="too long to ride on a link"):
        pair.host.do(by_link.chat, lines[0], pair.now)
    for device in pair.devices * 3:
        assert len(device.link()) <= by_link.MAX_LENGTH
        device.other.open_link(device.link())
        device.other.flush()
    assert [line.remark.text for line in pair.guest.side.notes.chat.lines] == [lines[0][:99] + "…", *lines[1:]]


def test_a_message_and_a_draw_offer_ride_on_a_turn():
    mover, other = under_way("breakthru")
    mover.page.peer("say", text="Even, I think")
    mover.page.peer("offer_draw")
    assert mover.waits_for == "you"
    other.open(mover.play_turn().send())
    assert (other.page.panel["chat"][-1]["text"], other.page.snapshot["remark"]) == (
        "Even, I think",
        "Ann: Even, I think",
    )
    other.page.peer("answer", number=other.page.panel["askedNumber"], agreed=True)
    assert (other.waits_for, other.legal) == ("link", [])
    other.open(mover.open(other.send()).send())
    assert [(each.side.shown().outcome.drawn, each.waits_for) for each in (mover, other)] == [(True, None)] * 2


def verdicts(*browsers):
    return [each.page.panel["verdict"]["result"] for each in browsers]


def test_after_a_resignation_one_more_link_lets_both_audit_and_the_game_is_verified_fair():
    mover, other = under_way("line")
    mover.page.play("resign")
    assert (verdicts(mover, other.open(mover.send())), other.waits_for) == (["unverified", "fair"], "link")
    mover.open(other.send())
    assert (mover.link["due"], mover.waits_for, other.waits_for) == (False, None, None)
    assert all(each.page.panel["verdict"]["text"].startswith("Verified fair") for each in (mover, other))


def test_a_rematch_carries_the_ending_and_is_one_game_if_both_start_it():
    mover, other = under_way("line")
    mover.page.play("resign")
    first, seat = mover.page.id, mover.page.snapshot["asker"]
    assert (mover.next_game().waits_for, "waitsFor" in mover.store[first]["summary"]) == ("link", False)
    assert mover.page.snapshot["asker"] != seat
    assert verdicts(other.open(mover.send())) == ["fair"]
    assert mover.open(other.next_game().send()).count == 7
    assert (len(mover.store), len(other.store), mover.side.notes.terms) == (2, 2, other.side.notes.terms)


def test_the_secret_of_somebody_who_goes_straight_to_the_rematch_rides_on_its_links():
    mover, other = under_way("line")
    mover.page.play("resign")
    first = mover.page.id
    other.open(mover.next_game().send())
    mover.open(other.resume(other.reception["offer"]["address"].rpartition("/")[2]).send())
    assert verdicts(mover.resume(first)) == ["fair"]


def test_an_old_link_changes_nothing_and_says_so():
    mover, other = under_way("breakout")
    old = other.link["address"]
    mover.open(other.open(mover.play_turn().send()).play_turn().send())
    saved, remark = dict(mover.store), mover.open(old).page.snapshot["remark"]
    assert (mover.store, remark) == (saved, "That link held nothing new. Here is the game as it stands.")


@pytest.mark.parametrize(("game", "options"), [("line", {"Timer": "on"}), ("breakthru", {"TimeControl": "60+0"})])
def test_the_clock_stands_still_by_link_and_runs_again_live(game, options):
    host, guest = meet(game, options=options)
    for page in (host, guest) * 2:
        while page.snapshot["legal"]:
            page.play("act", actions=page.snapshot["legal"][:1])
        talk(host, guest)
    assert host.clock["running"]
    for page in (host, guest):
        page.peer("connected", connected=False)
    host.peer("carry_on_by_link")
    guest = Browser(store=guest.store).open(host.panel["byLink"]["address"]).page
    guest.now = lambda: NOW
    for page in (host, guest):
        page.take(call("tick", table=page.table, now=NOW + 86_400_000))
        assert (page.clock["running"], page.clock["elapsed"], page.snapshot["can"]["pause"]) == (False, 0, False)
        assert "stands still" in page.panel["byLink"]["clock"]
    guest = join(host, guest.store)
    for page in (host, guest):
        page.peer("connected", connected=True)
    talk(host, guest)
    assert [(page.clock["running"], page.panel["byLink"]) for page in (host, guest)] == [(True, None)] * 2


def test_the_reader_finds_the_newest_link_in_a_mail_and_refuses_a_damaged_one():
    mover, other = under_way("breakout")
    quoted, link = other.link["address"], mover.play_turn().send()
    wrapped = f"https://example.org/{link[:50]}\n{link[50:]}."
    for text in (link.removeprefix("#/open/"), f"Your go! {wrapped}", f"{wrapped}\n\n> https://example.org/{quoted}"):
        assert call("library_read", source={"text": text})["address"] == link
    with pytest.raises(Refused, match="damaged"):
        other.open(link[:-1])
    with pytest.raises(Refused, match="different games"):
        other.open(f"{link} {Browser().start('line').send()}")


def test_no_mutation_of_a_link_does_more_than_get_it_refused():
    rng, pair, refused = Random(0), PairByLink("line", Mode="easy"), 0
    pair.mover.act(pair.mover.match.legal_actions()[0])
    sender = next(device for device in pair.devices if device.on_the_way)
    packed, before = links.inflate(links.unseal(sender.link().removeprefix("#/open/"))[1]), sender.other.side
    for _ in range(600):
        at = rng.randrange(len(packed))
        changed = packed[:at] + rng.randbytes(rng.randrange(3)) + packed[at + rng.randrange(1, 3) :]
        sender.other.peer.side = before
        try:
            sender.other.open_link(links.seal(links.TURN, links.deflate(changed)))
        except RecordError:
            refused += 1
    assert 300 < refused < 600
