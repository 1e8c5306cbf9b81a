"""The commands for two devices, with both devices in one interpreter and their messages carried by hand."""

import json

from tests.engine.support import DATA
from tests.shipped.door import call

CONTACT = {
    "ufrag": "abcd",
    "password": "p" * 24,
    "fingerprint": "ab" * 32,
    "candidates": [{"type": "host", "address": "::1", "port": 9}],
}


def receive(text, *saved, choice=None, name=""):
    source, games = {"text": text, "choice": choice}, {game["id"]: game for game in saved}
    return call("library_receive", source=source, saved=games, name=name)


class Device:
    def __init__(self, update):
        self.table, self.outbox, self.saved, self.snapshot = update["table"], [], None, None
        self._take(update)

    def _take(self, update):
        self.outbox += [update["send"]] if update["send"] else []
        self.saved = update["save"][-1] if update["save"] else self.saved
        self.snapshot = update["snapshot"] or self.snapshot
        self.panel = update["panel"]

    def do(self, command, **arguments):
        self._take(call(command, table=self.table, now=0, **arguments))

    def play(self, command, **arguments):
        self.do(command, position=self.snapshot["position"], **arguments)


def deliver(host, guest):
    while host.outbox or guest.outbox:
        for sender, receiver in ((host, guest), (guest, host)):
            while sender.outbox:
                receiver.do("peer_receive", text=sender.outbox.pop(0))


def check_a_dealt_game_on_two_devices():
    host = Device(call("peer_host", game="line", now=0))
    host.do("peer_name", name="Ann")
    assert call("peer_afresh", terms=host.panel["terms"], host=True)["panel"]["about"]["game"] == "line"
    invitation = call("peer_invitation", table=host.table, contact=CONTACT, distant=False)
    reception = receive(invitation, name="Bo")
    reply = call("peer_reply", contact=CONTACT, inviter=reception["invited"]["contact"])
    assert call("peer_read_reply", table=host.table, text=reply, inviter=CONTACT) == CONTACT
    guest = Device(reception["table"])
    assert call("peer_invitation_stands", table=guest.table, text=invitation) is False
    for device in (host, guest):
        device.do("peer_connected", connected=True)
    deliver(host, guest)
    assert (host.panel["friend"], guest.panel["friend"]) == ("Bo", "Ann")

    mover = host if host.snapshot["legal"] else guest
    dealt = mover.snapshot["count"]
    while mover.snapshot["legal"]:
        mover.play("act", actions=mover.snapshot["legal"][:1])
    host.do("peer_say", text="Grüß dich 👋")
    deliver(host, guest)
    assert mover.snapshot["count"] > dealt
    assert guest.panel["chat"][-1]["text"] == "Grüß dich 👋"
    assert Device(call("open", saved=guest.saved, now=0)).panel["friend"] == "Ann"

    guest.do("peer_offer_draw")
    deliver(host, guest)
    assert host.panel["asked"]
    guest.do("peer_withdraw")
    deliver(host, guest)
    assert not host.panel["asked"]

    host.play("resign")
    deliver(host, guest)
    assert host.panel["verdict"]
    assert guest.panel["verdict"]
    host.do("peer_offer_game", game="breakout")
    deliver(host, guest)
    guest.do("peer_answer", number=guest.panel["askedNumber"], agreed=True)
    deliver(host, guest)
    assert host.snapshot["game"] == guest.snapshot["game"] == "breakout"


def send(sender, receiver=None, choice=None):
    sender.do("peer_commit")
    address = sender.panel["byLink"]["address"]
    sender.do("peer_link_sent", address=address)
    reception = receive(address, *([receiver.saved] if receiver else []), choice=choice)
    opened = Device(reception["table"])
    opened.saved = reception["games"][-1]
    return opened


def check_a_dealt_game_by_link():
    host = Device(call("peer_host_by_link", game="line", name="Ann"))
    guest = send(host)
    assert host.saved["summary"]["waitsFor"] == "friend"
    guest.do("peer_carry_on_by_link")
    host = send(guest, host)
    assert (host.snapshot["count"], guest.panel["friend"]) == (7, "Ann")
    host.play("resign")
    assert len(call("peer_next_by_link", table=host.table, now=0, saved={})["games"]) == 2


def check_a_game_is_taken_up_in_another_browser():
    def take_turn(device):
        device.play("act", actions=device.snapshot["legal"][:1])
        return device

    host = take_turn(Device(call("peer_host_by_link", game="breakout", name="Ann")))
    host = take_turn(send(take_turn(send(host)), host))
    elsewhere = take_turn(send(host, choice="play-on"))
    assert send(elsewhere, host, "trust").snapshot["count"] == elsewhere.snapshot["count"] == 4


def check_a_link_of_version_2_opens():
    sample = json.loads((DATA / "links-on-their-way.json").read_bytes())["by link 2"][1]
    assert receive(sample["link"], *sample["receiver"])["table"]["snapshot"]["count"] >= sample["count"]
