"""Games with a friend that a release saved, and its links that are still on their way. The samples are never edited."""

import json

import pytest

from breakroom.migrations.saves import upgraded
from breakroom.peer import intents
from breakroom.peer.audit import audit
from tests.engine.peer.browsers import Browser, Refused
from tests.engine.peer.twins import Pair
from tests.engine.support import DATA

SAMPLES = json.loads((DATA / "two-devices.json").read_text(encoding="utf-8"))
UNDER_WAY = json.loads((DATA / "links-on-their-way.json").read_text(encoding="utf-8"))


def browser_with(games, player):
    return Browser(player=player, store={game["id"]: game for game in games})


def exchange(one, other, links):
    for _ in range(links):
        other.open(one.play_turn().send())
        assert other.question is None
        if offer := other.reception["offer"]:
            other.resume(offer["address"].rpartition("/")[2])
        one, other = other, one


@pytest.mark.parametrize("sample", [*UNDER_WAY["by link 1"], *UNDER_WAY["by link 2"]], ids=range(10))
def test_a_link_on_its_way_opens_and_the_game_goes_on_under_the_keys_that_it_had(sample):
    sender, receiver = browser_with(sample["sender"], "01"), browser_with(sample["receiver"], "02")
    sender.resume(sample["sender"][-1]["id"])
    assert (sender.count >= sample["count"], sender.link["sent"] or sender.side.deals) == (True, True)
    receiver.open(sample["link"])
    if offer := receiver.reception["offer"]:
        assert receiver.page.panel["verdict"]["result"] == "by-link"
        receiver.resume(offer["address"].rpartition("/")[2])
    assert (receiver.question, receiver.count >= sample["count"]) == (None, True)
    assert receiver.open(sample["link"]).question is None

    exchange(receiver, sender, 4)
    if not sender.page.panel["over"]:
        assert sender.count > sample["count"] + 2
        receiver.page.play("resign")
    exchange(receiver, sender, 2)
    assert (sender.side.public, sender.side.shown().outcome) == (receiver.side.public, receiver.side.shown().outcome)
    peeked = sender.side.deals and len(sample["receiver"]) == len(sample["sender"])
    assert {each.page.panel["verdict"]["result"] for each in (sender, receiver)} == {"by-link" if peeked else "fair"}
    assert list(sender.store) == [game["id"] for game in sample["sender"]]
    assert ({game["id"] for game in sample["receiver"]} <= set(receiver.store), len(receiver.store)) == (
        True,
        len(sender.store),
    )


@pytest.mark.parametrize("sample", [UNDER_WAY["by link 1"][2], UNDER_WAY["by link 2"][3]], ids=["1", "2"])
def test_an_old_link_is_known_by_its_sender_and_is_taken_up_in_a_new_browser(sample):
    sender = browser_with(sample["sender"], "01").open(sample["link"])
    assert "your own link" in sender.reception["notice"][0]
    elsewhere = Browser("Bob").open(sample["link"]).answer("Play on")
    sender.open(elsewhere.play_turn().send())
    assert (sender.answer("Yes") if sender.question else sender).count == elsewhere.count > sample["count"]


def test_an_old_backup_of_a_game_by_link_is_the_same_game_as_its_upgraded_copy():
    sample = UNDER_WAY["by link 1"][1]
    bob = browser_with(sample["receiver"], "02")
    backup = bob.backup()
    assert bob.open(sample["link"]).play_turn().open(backup).reception["games"] == []


def pair_from(saved):
    pair = Pair("line", settle=False)
    pair.cut()
    for device, text in zip(pair.devices, saved, strict=True):
        current = upgraded({"peer": text})["peer"]
        notes = json.loads(current)["notes"]
        device.disk = {notes["terms"]["id"]: current}
        device.open(
            type(device.side.notes.terms)(**notes["terms"] | {"values": tuple(notes["terms"]["values"])}), notes["host"]
        )
    return pair


@pytest.mark.parametrize("carrier", ["live", "by link"])
@pytest.mark.parametrize(("version", "verdict"), [("saves 1", "fair"), ("saves 2", "by-link")])
def test_a_saved_game_of_cards_goes_on_and_is_audited(version, verdict, carrier):
    pair = pair_from(SAMPLES[version])
    count = pair.host.side.count
    if carrier == "by link":
        for device in pair.devices * 15:
            while device.may_act:
                device.act(pair.rng.choice(device.match.legal_actions()))
            device.other.open_link(device.link())
            device.other.flush()
            assert device.other.peer.refusal is None
        assert pair.host.side.count > count + 20
    pair.connect()
    pair.settle()
    pair.play_at_random(until=lambda: pair.host.side.count > count + 30)
    assert pair.host.side.count > count + 20
    if not pair.host.side.is_over:
        pair.host.do(intents.resign)
    pair.settle()
    pair.assert_in_step()
    assert {audit(device.side).result for device in pair.devices} == {verdict}


def test_a_message_or_an_invitation_of_an_older_page_asks_for_an_update():
    pair = pair_from(SAMPLES["saves 1"])
    pair.connect()
    pair.host.receive(SAMPLES["message 1"])
    assert "Ask your friend to update" in pair.host.peer.refusal
    with pytest.raises(Refused, match="Ask your friend to update"):
        Browser().open("#/join/1" + "A" * 120)


def test_a_link_of_version_2_keeps_its_chat_and_its_whole_game():
    guest = pair_from(SAMPLES["saves 2"]).guest.side
    stored = {"version": 1, "id": guest.key, "record": guest.shown().text(), "peer": SAMPLES["saves 2"][1]}
    stored["seating"] = {"sitters": {guest.notes.seat: "person", guest.their_seat: "remote"}}
    assert browser_with([stored], "02").open(SAMPLES["link 2"]).page.panel["chat"][-1]["text"] == "Grüß dich 👋"
    link, actions = SAMPLES["link 2 with a recap"]
    assert Browser().open(link).answer("Play on").side.record.actions == tuple(actions.split())
