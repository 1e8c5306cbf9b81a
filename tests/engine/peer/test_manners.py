"""Honest devices: turns, offers, the timer, chat and the next game, also when messages cross on the way."""

import json

import pytest

from breakroom import IllegalAction
from breakroom.peer import intents
from breakroom.peer.audit import audit
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.steps import next_step
from breakroom.peer.terms import Terms
from tests.engine.peer.twins import Pair


def breakout():
    return Pair("breakout", Variant="easy").play("L1 L2")


def say(device, text):
    device.do(intents.chat, text, device.pair.now)


def chat_of(device):
    return [(line.mine, line.remark.text) for line in device.side.notes.chat.lines]


@pytest.mark.parametrize("game", ["breakout", "breakthru", "line"])
def test_a_game_is_played_to_its_end_and_verified(game):
    pair = Pair(game, seed=3).play_at_random()
    pair.assert_in_step()
    assert [pair.guest.match.tags[seat.title()] for seat in pair.guest.match.game.seats] == ["Ann", "Bob"]
    assert all(audit(device.side).text.startswith("Verified fair") for device in pair.devices)


def test_nobody_acts_out_of_turn_or_before_the_other_answers():
    with pytest.raises(IllegalAction, match="not your turn"):
        breakout().guest.act("L3")
    with pytest.raises(IllegalAction, match="has not begun"):
        Pair("breakout", settle=False).host.act("prisoner=c")


def test_a_turn_is_sent_whole_and_a_cut_in_its_middle_applies_nothing_twice():
    pair = Pair("breakthru").play("first=gold e8-e9")
    assert pair.guest.match.actions == ("first=gold",)
    pair.host.do(intents.undo)
    pair.play("f8-f9")
    pair.restart(pair.host)
    pair.cut()
    pair.host.act("g8-g9")
    with pytest.raises(ValueError, match="has been sent"):
        pair.host.do(intents.undo)
    pair.connect()
    pair.host.on_the_way *= 2
    pair.settle()
    assert pair.guest.match.actions == pair.host.match.actions == ("first=gold", "f8-f9", "g8-g9")
    assert pair.mover is pair.guest


def test_a_fleet_is_sent_when_it_is_complete():
    pair = Pair("breakthru", Setup="free")
    for placed in range(12):
        assert (len(pair.host.match.actions), len(pair.guest.match.actions)) == (placed, 0)
        pair.play(pair.host.match.legal_actions()[0])
    assert len(pair.guest.match.actions) == 12


def test_no_message_holds_a_hand_or_a_secret_before_the_end():
    pair = Pair("line", seed=1)
    pair.play_at_random(until=lambda: pair.host.match.state.turn > 12)
    pair.restart(pair.guest)
    pair.settle()
    for device in pair.devices:
        secrets, seen = device.side.notes.secrets, "".join(device.sent) + "".join(device.other.disk.values())
        assert seen.count("deal=") > 6
        assert secrets.salt not in seen
        assert secrets.hash(next_step(device.side)).value not in seen
        sent = {action for text in device.sent for action in json.loads(text)["actions"]}
        assert {action for action in sent if action.startswith("deal=")} == {"deal=?"}
        assert device.other.match.state.conceals_from(device.side.notes.seat)


def test_a_takeback_undoes_the_askers_last_turn_and_the_reply():
    pair = breakout()
    pair.agree(pair.host, "takeback")
    assert pair.host.match.actions == pair.guest.match.actions == ()
    pair.play("R5 R4").agree(pair.guest, "takeback")
    assert pair.host.match.actions == pair.guest.match.actions == ("R5",)


def test_a_takeback_undoes_both_slides():
    pair = Pair("breakthru").play("first=gold e8-e9 g8-g9 d10-d9")
    pair.agree(pair.host, "takeback")
    assert pair.host.match.actions == pair.guest.match.actions == ("first=gold",)


def test_no_takeback_crosses_a_draw():
    pair = Pair("line")
    drawer = pair.mover
    for _ in range(2):
        pair.play(pair.mover.match.legal_actions()[-1])
    while "draw" not in pair.mover.match.legal_actions() or pair.mover is not drawer:
        pair.play(pair.mover.match.legal_actions()[0])
    pair.play("draw")
    with pytest.raises(ValueError, match="card"):
        drawer.do(intents.offer, "takeback")


def test_a_move_that_crosses_the_consent_cancels_the_takeback():
    pair = breakout()
    pair.host.do(intents.offer, "takeback")
    pair.settle()
    pair.guest.do(intents.answer, agreed=True)
    pair.host.act("L3")
    pair.settle()
    assert pair.play("L4").host.match.actions == ("L1", "L2", "L3", "L4")


def test_whoever_has_agreed_holds_still_until_it_is_confirmed():
    pair = breakout()
    pair.guest.do(intents.offer, "takeback")
    pair.settle()
    pair.host.do(intents.answer, agreed=True)
    with pytest.raises(IllegalAction, match="confirm"):
        pair.host.act("L3")
    pair.guest.receive(pair.host.on_the_way.pop())
    pair.guest.act("R2")
    pair.restart(pair.host)
    pair.settle()
    assert pair.host.match.actions == pair.guest.match.actions == ("L1", "R2")


def test_a_draw_offer_outlasts_ones_own_move_and_is_declined_by_the_reply():
    pair = breakout()
    pair.host.do(intents.offer, "draw")
    assert pair.play("L3").guest.side.open_offer.kind == "draw"
    assert pair.play("L4").host.side.notes.offer is None
    pair.agree(pair.guest, "draw")
    pair.assert_in_step()
    assert pair.host.match.outcome.drawn


def test_two_resignations_that_cross_leave_one():
    pair = breakout()
    for device in pair.devices:
        device.do(intents.resign)
    pair.settle()
    pair.assert_in_step()
    assert pair.host.match.outcome.reason == "resignation"


def test_a_winning_move_that_crosses_a_resignation_stands():
    pair = Pair("breakout", Variant="easy").play("L1 R1 L2 R2 L3 R3 L4 R4")
    pair.guest.do(intents.resign)
    pair.play("L5").assert_in_step()
    assert pair.guest.match.outcome.reason == "rope"


def test_the_timer_stops_on_pause_and_during_a_cut_and_runs_out_for_both():
    pair = Pair("line", Timer="on")
    pair.wait(30)
    pair.guest.do(intents.pause, paused=True)
    pair.settle()
    pair.wait(100)
    with pytest.raises(IllegalAction, match="paused"):
        pair.mover.act(pair.mover.match.legal_actions()[0])
    pair.host.do(intents.pause, paused=False)
    pair.cut()
    pair.wait(100)
    pair.restart(pair.guest)
    pair.settle()
    assert [device.side.notes.elapsed // 2000 for device in pair.devices] == [15, 15]
    pair.wait(580)
    pair.assert_in_step()
    assert (pair.host.match.outcome.winner, pair.host.match.outcome.reason) == (None, "time")
    assert pair.guest.match.tags["Elapsed"] == "600000"


def test_a_device_that_sleeps_does_not_run_the_timer_down():
    pair = Pair("line", Timer="on")
    pair.host.peer.tick(pair.now + 3_600_000)
    assert pair.host.side.notes.elapsed < 8000


def test_chat_arrives_once_across_a_cut_and_keeps_its_limits():
    pair = breakout()
    say(pair.host, " <b>hi</b>\n\u202ethere ")
    pair.cut()
    for number in range(7):
        say(pair.host, str(number))
    with pytest.raises(ValueError, match="not arrived yet"):
        say(pair.host, "one more")
    with pytest.raises(ValueError, match="at most 300"):
        say(pair.guest, "x" * 301)
    pair.connect()
    pair.settle()
    assert chat_of(pair.guest) == [(False, text) for text in ("<b>hi</b> there", *"0123456")]
    for _ in range(8):
        say(pair.guest, "🎲" * 300)  # The largest message that an honest device can send.
    pair.settle()
    assert len(chat_of(pair.host)) == 16


def test_a_rematch_swaps_sides_and_has_new_secrets():
    pair = Pair("line", Mode="easy").play_at_random()
    say(pair.host, "again?")
    before = pair.host.side.notes
    for device in pair.devices:
        device.do(intents.offer, "game", intents.rematch_terms(device.side))
        pair.settle()
    after = pair.host.side.notes
    assert (before.seat, after.seat) == ("numbers", "letters")
    assert after.terms.id != before.terms.id
    assert after.secrets.salt != before.secrets.salt
    assert after.secrets.last_hash != before.secrets.last_hash
    assert chat_of(pair.guest) == [(False, "again?")]
    assert all(len(device.disk) == 2 for device in pair.devices)
    pair.play_at_random().assert_in_step()


@pytest.mark.parametrize("delivered", range(6))
@pytest.mark.parametrize("crashing", [0, 1])
def test_another_game_starts_once_whenever_a_device_restarts(delivered, crashing):
    pair = breakout()
    pair.host.do(intents.resign)
    pair.settle()
    pair.guest.do(intents.offer, "game", Terms.of("line", {}, "toss", "0" * 12))
    pair.settle()
    pair.host.do(intents.answer, agreed=True)
    for _ in range(delivered):
        sender = next(device for device in pair.devices if device.on_the_way)
        sender.other.receive(sender.on_the_way.pop(0))
    started = {device: dict(device.disk) for device in pair.devices}
    pair.restart(pair.devices[crashing])
    pair.settle()
    pair.assert_in_step()
    for device, disk in started.items():
        for game_id, saved in disk.items():
            assert read_side(device.disk[game_id], "").notes.secrets == read_side(saved, "").notes.secrets


def test_a_save_round_trips_and_a_damaged_one_is_refused():
    pair = Pair("line", seat="toss")
    pair.play_at_random(until=lambda: pair.host.side.count > 20)
    text = write_side(pair.host.side)
    assert read_side(text, pair.host.side.key) == pair.host.side
    for damaged in (text[:-1], "[" * 9000, "null", text.replace('"deal=', '"dea'), text.replace('"salt"', '"s"')):
        with pytest.raises(ValueError, match="damaged"):
            read_side(damaged, "")
    with pytest.raises(ValueError, match="newer Breakroom"):
        read_side(text.replace('"version":3', '"version":4'), "")


def test_terms_round_trip_and_unknown_ones_ask_for_an_update():
    terms = Terms.of("line", {"Mode": "hard", "Notepad": "on"}, "toss", "0123456789ab")
    assert terms.code() == "line 2012 0123456789ab"
    assert Terms.read(terms.code()) == terms
    for text in ("line 9012 0123456789ab", "chess 00 0123456789ab", "line 00 0123456789ab", ""):
        with pytest.raises(ValueError, match="Update it"):
            Terms.read(text)
