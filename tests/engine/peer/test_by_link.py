"""A game by link, through the page's own commands."""

import json
from dataclasses import replace
from random import Random

import pytest

from breakroom.core.game import RecordError
from breakroom.formats import links
from breakroom.games.line.modes import HAZARDS, MODES
from breakroom.games.line.rules import TURN_LIMIT
from breakroom.peer import by_link, intents
from breakroom.peer.audit import audit
from breakroom.peer.dealing import CHAIN_LENGTH, STEPS_A_TURN, Secrets
from breakroom.peer.packing import pack
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.side import Side
from breakroom.peer.steps import step_at
from breakroom.peer.taking_up import taken_up
from tests.engine.peer.test_commands import NOW, Page, Refused, call, join, meet, talk
from tests.engine.peer.twins import Pair, PairByLink
from tools.project import ROOT

SAMPLES = json.loads((ROOT / "tests/data/two-devices.json").read_text(encoding="utf-8"))


def start(game, **arguments):
    return Page(call("peer_host_by_link", game=game, name="Ann", **arguments))


def link_of(page):
    return page.panel["byLink"]["data"]


def send(sender, receiver=None):
    """Pass the link on, and return the page that opened it."""
    link = link_of(sender)
    sender.peer("link_sent", link=link)
    if receiver is None:
        game = call("peer_read_link", link=link)[-1]
        assert game["isNew"]
        receiver = Page(call("peer_join", terms=game["terms"], host=game["host"], resumes=False, name="Bob"))
    receiver.peer("open_link", link=link)
    assert receiver.panel["refusal"] is None
    return receiver


def waits_for(page):
    return page.store[page.id]["summary"].get("waitsFor")


def play_turn(page):
    while page.snapshot["legal"]:
        page.play("act", actions=page.snapshot["legal"][:1])


def under_way(game, **arguments):
    """Return the page that is to move, and the other."""
    one = start(game, **arguments)
    play_turn(one)
    other = send(one)
    while not other.snapshot["legal"]:
        one, other = other, send(other, one)
    return other, one


@pytest.mark.parametrize("game", ["breakout", "breakthru"])
def test_with_no_cards_the_first_link_carries_the_first_move(game):
    ann = start(game)
    assert (waits_for(ann), ann.panel["byLink"]["due"]) == ("you", False)
    play_turn(ann)
    assert waits_for(ann) == "link"
    bob = send(ann)
    assert (waits_for(ann), waits_for(bob), bob.panel["friend"]) == ("friend", "you", "Ann")
    assert len(bob.snapshot["frames"]) == bob.snapshot["count"] == ann.snapshot["count"] > 0
    assert start(game, side="toss").panel["begun"]


@pytest.mark.parametrize("side", ["numbers", "letters", "toss"])
def test_nothing_is_revealed_before_both_have_committed_and_the_third_link_is_dealt(side):
    ann = start("line", side=side)
    assert (by_link.read_link(link_of(ann)).message.link.number, ann.snapshot["count"]) == (0, 0)
    bob = send(ann)
    assert bob.snapshot["count"] <= 3
    assert not [action for action in read_side(bob.store[bob.id]["peer"]).record.actions if action != "deal=?"]
    send(bob, ann)
    assert ann.snapshot["count"] == 7
    assert bool(ann.snapshot["legal"]) != bool(send(ann, bob).snapshot["legal"])


def test_one_link_a_turn_reveals_that_turn_alone_and_holds_no_hand_or_salt():
    seen = set()
    for seed in range(6):
        pair = PairByLink("line", seed, Mode="hard")
        mover = pair.mover
        while not mover.side.is_over and (turn := mover.match.state.turn) < 60:
            while mover.may_act:
                mover.act(pair.rng.choice(mover.match.legal_actions()))
            if mover.side.is_over:
                break
            message = by_link.read_link(mover.link()).message
            assert mover.match.to_act == mover.side.their_seat
            assert message.link.number == (mover.match.state.turn + 1) * STEPS_A_TURN - 1
            assert turn <= mover.match.state.turn <= turn + 1
            assert bytes.fromhex(mover.side.notes.secrets.salt) not in links.unseal(mover.link())[1]
            assert {action for action in message.actions if action.startswith("deal=")} <= {"deal=?"}
            mover.other.receive(mover.link())
            mover = mover.other
        states = mover.side.record.states[:-1]
        steps = [step_at(mover.side, count) for count, state in enumerate(states) if state.to_act == "chance"]
        assert steps == sorted(set(steps))
        seen |= set(mover.side.public)
    assert {"skip", "flip=swap-boards", "flip=bottom"} <= seen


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
        sender.do(intents.say, noise(75), pair.now)
    lengths.append(len(sender.link()))
    sender.do(intents.resign)
    sender.peer.start_next_by_link(intents.rematch_by_link_terms(sender.side), host=False)
    lengths.append(len(sender.link()))

    late = PairByLink("breakthru", seed=1)
    late.play_at_random(until=lambda: late.host.side.count > 100)
    late.mover.do(intents.say, "x" * 300, late.now)
    sent = late.host.sent + late.guest.sent
    assert late.host.side.count > 100
    assert max(map(len, sent)) < 450
    contents = by_link.read_link(late.host.link())
    assert len(links.seal(links.MESSAGE, pack(replace(contents, recap=None)))) < 350
    assert all(link[-1].isalnum() for link in sent)
    assert max(lengths) + len("#/open/") < 1000


def test_chat_that_does_not_fit_waits_for_the_next_link_and_a_long_live_line_is_shortened():
    rng, pair = Random(0), Pair("breakout")
    lines = ["".join(chr(rng.randrange(0x4E00, 0x9000)) for _ in range(length)) for length in (300, 100, 100)]
    pair.cut()
    for line in lines:
        pair.host.do(intents.say, line, pair.now)
    pair.host.do(by_link.carry_on)
    with pytest.raises(ValueError, match="too long to ride on a link"):
        pair.host.do(intents.say, lines[0], pair.now)
    for device in pair.devices * 3:
        assert len(device.link()) <= by_link.MAX_DATA_LENGTH
        device.other.open_link(device.link())
        device.other.flush()
    assert [line.remark.text for line in pair.guest.side.notes.chat.lines] == [lines[0][:99] + "…", *lines[1:]]


def test_a_message_and_a_draw_offer_ride_on_a_turn():
    mover, other = under_way("breakthru")
    mover.peer("say", text="Even, I think")
    mover.peer("offer_draw")
    assert waits_for(mover) == "you"
    play_turn(mover)
    with pytest.raises(Refused, match="final"):
        mover.play("undo")
    send(mover, other)
    assert other.panel["chat"][-1]["text"] == "Even, I think"
    other.peer("answer", number=other.panel["askedNumber"], agreed=True)
    assert (waits_for(other), other.snapshot["legal"]) == ("link", [])
    send(send(other, mover), other)
    assert [(page.panel["result"], waits_for(page)) for page in (mover, other)] == [("drawn", None)] * 2


def test_after_a_resignation_one_more_link_lets_both_audit_and_the_verdict_is_its_own():
    mover, other = under_way("line")
    mover.play("resign")
    send(mover, other)
    assert (mover.panel["verdict"]["result"], other.panel["verdict"]["result"]) == ("unverified", "by-link")
    assert (waits_for(other), other.panel["result"]) == ("link", "won")
    send(other, mover)
    assert (mover.panel["byLink"]["due"], waits_for(mover), waits_for(other)) == (False, None, None)
    assert all(page.panel["verdict"]["text"].startswith("Checked, by link") for page in (mover, other))


def test_a_rematch_carries_the_ending_and_is_one_game_if_both_start_it():
    mover, other = under_way("line")
    mover.play("resign")
    first, seat, key = mover.id, mover.snapshot["asker"], mover.panel["byLink"]["rematch"]
    mover.peer("offer_game")
    assert (mover.id, waits_for(mover), "waitsFor" in mover.store[first]["summary"]) == (key, "link", False)
    assert mover.snapshot["asker"] != seat
    last, rematch = call("peer_read_link", link=link_of(mover))
    assert (last["id"], rematch["id"]) == (other.id, other.panel["byLink"]["rematch"])
    assert send(mover, other).panel["verdict"]["result"] == "by-link"
    other.peer("offer_game")
    send(send(mover, other), mover)
    assert (other.id, mover.snapshot["count"]) == (rematch["id"], 7)
    assert by_link.read_link(link_of(mover)).last_game is None


def test_an_old_link_changes_nothing_and_says_so():
    mover, other = under_way("breakout")
    old = link_of(other)
    for sender, receiver in ((mover, other), (other, mover)):
        play_turn(sender)
        send(sender, receiver)
    saved = dict(mover.store)
    mover.peer("open_link", link=old)
    assert (mover.store, mover.panel["notice"]) == (saved, "That link held nothing new. Here is the game as it stands.")


def test_a_second_answer_to_an_invitation_is_refused_and_a_later_link_names_no_new_game():
    ann = start("line")
    bob, stranger = send(ann), send(ann)
    send(bob, ann)
    ann.peer("open_link", link=link_of(stranger))
    assert "not the one that began" in ann.panel["refusal"]
    assert not call("peer_read_link", link=link_of(ann))[0]["isNew"]
    stranger.peer("open_link", link=link_of(ann))
    assert "another copy" in stranger.panel["refusal"]


@pytest.mark.parametrize(("game", "options"), [("line", {"Timer": "on"}), ("breakthru", {"TimeControl": "60+0"})])
def test_the_clock_stands_still_by_link_and_runs_again_live(game, options):
    host, guest = meet(game, options=options)
    for page in (host, guest) * 2:
        play_turn(page)
        talk(host, guest)
    assert host.clock["running"]
    for page in (host, guest):
        page.peer("connected", connected=False)
    host.peer("carry_on_by_link")
    send(host, guest)
    for page in (host, guest):
        page.take(call("tick", table=page.table, now=NOW + 86_400_000))
        assert (page.clock["running"], page.clock["elapsed"], page.snapshot["can"]["pause"]) == (False, 0, False)
        assert "stands still" in page.panel["byLink"]["clock"]
    guest = join(host, saved=guest.store[guest.id])
    for page in (host, guest):
        page.peer("connected", connected=True)
    talk(host, guest)
    assert [(page.clock["running"], page.panel["byLink"]) for page in (host, guest)] == [(True, None)] * 2


def test_the_door_finds_the_newest_link_in_a_mail_and_refuses_a_damaged_one():
    mover, other = under_way("breakout")
    quoted = link_of(other)
    play_turn(mover)
    link = link_of(mover)
    wrapped = f"https://example.org/#/open/{link[:50]}\n{link[50:]}."
    for text in (link, f"Your go! {wrapped}", f"{wrapped}\n\n> https://example.org/#/open/{quoted}"):
        assert call("library_read", text=text) == {"kind": "turn", "text": link}
    with pytest.raises(Refused, match="damaged"):
        call("library_read", link=link[:-1])
    with pytest.raises(Refused, match="different games"):
        call("library_read", text=f"#/open/{link} #/open/{link_of(start('line'))}")


def test_no_mutation_of_a_link_does_more_than_get_it_refused():
    rng, pair, refused = Random(0), PairByLink("line", Mode="easy"), 0
    pair.mover.act(pair.mover.match.legal_actions()[0])
    sender = next(device for device in pair.devices if device.on_the_way)
    packed, before = links.unseal(sender.link())[1], sender.other.side
    for _ in range(600):
        at = rng.randrange(len(packed))
        changed = packed[:at] + rng.randbytes(rng.randrange(3)) + packed[at + rng.randrange(1, 3) :]
        sender.other.peer.side = before
        try:
            sender.other.open_link(links.seal(links.MESSAGE, changed))
        except RecordError:
            refused += 1
    assert 300 < refused < 600


class TestSamples:
    """What each version wrote has to open for ever."""

    def open(self, saved):
        pair = Pair("line", settle=False)
        pair.cut()
        for device, text in zip(pair.devices, saved, strict=True):
            side = read_side(text)
            device.disk = {side.notes.terms.id: text}
            device.open(side.notes.terms, side.notes.host)
        return pair

    @pytest.mark.parametrize("carrier", ["live", "by link"])
    def test_a_game_saved_by_the_first_release_goes_on_and_is_audited(self, carrier):
        pair = self.open(SAMPLES["saves 1"])
        count = pair.host.side.count
        if carrier == "live":
            pair.connect()
            pair.settle()
            pair.play_at_random(until=lambda: pair.host.side.count > count + 30)
        else:
            pair.host.do(by_link.carry_on)
            for device in pair.devices * 15:
                while device.may_act:
                    device.act(pair.rng.choice(device.match.legal_actions()))
                device.other.open_link(device.link())
                device.other.flush()
                assert device.other.peer.refusal is None
            pair.connect()
            pair.settle()
        assert pair.host.side.count > count + 20
        pair.host.do(intents.resign)
        pair.settle()
        pair.assert_in_step()
        assert {audit(device.side).result for device in pair.devices} == {"fair" if carrier == "live" else "by-link"}

    def test_a_message_of_the_first_release_asks_for_an_update(self):
        pair = self.open(SAMPLES["saves 1"])
        pair.connect()
        pair.host.receive(SAMPLES["message 1"])
        assert "Ask your friend to update" in pair.host.peer.refusal

    def test_a_save_and_a_link_of_version_2(self):
        pair = self.open(SAMPLES["saves 2"])
        assert [write_side(device.side) for device in pair.devices] == SAMPLES["saves 2"]
        assert by_link.read_link(pair.host.link()) == by_link.read_link(SAMPLES["link 2"])
        pair.guest.open_link(SAMPLES["link 2"])
        assert (pair.guest.peer.refusal, pair.guest.side.public) == (None, pair.host.side.public)
        assert pair.guest.side.notes.chat.lines[-1].remark.text == "Grüß dich 👋"

    def test_a_link_of_version_2_that_holds_its_whole_game(self):
        link, actions = SAMPLES["link 2 with a recap"]
        contents = by_link.read_link(link)
        fresh = Side.fresh(contents.message.terms, "", Secrets.fresh(), host=not contents.message.host)
        assert taken_up(fresh, contents).record.actions == tuple(actions.split())
