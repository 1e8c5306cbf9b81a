"""The page's door to a game on two devices."""

import json

import pytest

from breakroom.bridge import handle
from breakroom.peer.saving import read_side

NOW = 1_800_000_000_000


class Refused(Exception):
    pass


def call(command, **arguments):
    reply = json.loads(handle(json.dumps({"command": command, **arguments})))
    if "error" in reply:
        raise Refused("{kind}: {message}".format(**reply["error"]))
    return reply["result"]


class Page:
    def __init__(self, step):
        self.table, self.store, self.outbox, self.shown = step["table"], {}, [], []
        self.take(step)

    def take(self, step):
        self.store |= {entry["id"]: entry for entry in step["save"]}
        self.outbox += filter(None, [step["send"]])
        self.id, self.panel = step["id"], step["panel"]
        self.snapshot = step["snapshot"] or self.snapshot
        self.shown.append(json.dumps([step["snapshot"], step["panel"]]))

    def peer(self, command, **arguments):
        self.take(call(f"peer_{command}", table=self.table, now=NOW, **arguments))

    def play(self, command, **arguments):
        self.snapshot = call(command, table=self.table, position=self.snapshot["position"], now=NOW, **arguments)
        self.peer("step")


def join(inviter, **arguments):
    invitation = {name: value for name, value in inviter.panel["invitation"].items() if name != "name"}
    return Page(call("peer_join", **invitation, now=NOW, **arguments))


def meet(game, **arguments):
    host = Page(call("peer_host", game=game, now=NOW, name="Ann", **arguments))
    guest = join(host, name="Bob")
    assert host.store == guest.store == {}
    for page in (host, guest):
        page.peer("link", up=True)
    talk(host, guest)
    return host, guest


def talk(one, other):
    while one.outbox or other.outbox:
        for sender, receiver in ((one, other), (other, one)):
            if sender.outbox:
                receiver.peer("receive", text=sender.outbox.pop(0))


def test_undo_takes_back_an_unsent_slide_and_then_asks_for_a_takeback():
    host, guest = meet("breakthru")
    for action in ("first=gold", "e8-e9"):
        host.play("act", actions=[action])
    host.play("undo")
    assert (host.snapshot["count"], host.panel["offered"]) == (1, None)
    for action in ("e8-e9", "g8-g9"):
        host.play("act", actions=[action])
    host.play("undo")
    talk(host, guest)
    assert guest.panel["asked"] == "Ann asks to take back their last turn."
    with pytest.raises(Refused, match="stale"):
        guest.peer("answer", number=7, agreed=True)
    guest.peer("answer", number=guest.panel["askedNumber"], agreed=False)
    talk(host, guest)
    assert (host.panel["notice"], host.snapshot["count"]) == ("Bob declined the takeback.", 3)


def test_chat_leaves_a_move_in_the_making_alone():
    host, guest = meet("breakout")
    position = host.snapshot["position"]
    guest.peer("say", text="hello")
    talk(host, guest)
    assert (host.snapshot["position"], host.panel["chat"][0]["text"]) == (position, "hello")


def test_secrets_are_saved_and_never_shown():
    host, guest = meet("line", side="toss")
    secrets = read_side(host.store[host.id]["peer"]).notes.secrets
    assert not any(secret in "".join(host.shown) for secret in (secrets.salt, secrets.last_link))
    assert host.store[host.id]["record"].count("deal=?") == 3
    assert host.store[host.id]["seating"] != guest.store[guest.id]["seating"]


def test_pause_covers_both_boards_and_either_player_resumes():
    host, guest = meet("line", options={"Timer": "on"})
    host.play("pause")
    talk(host, guest)
    assert (guest.snapshot["cover"]["title"], guest.snapshot["clock"]["running"]) == ("Paused", False)
    guest.play("lift_cover")
    talk(host, guest)
    assert (host.snapshot["cover"], host.snapshot["clock"]["running"]) == (None, True)


def test_a_game_resumes_only_where_it_is_saved():
    host, guest = meet("breakout")
    with pytest.raises(Refused, match="not saved here"):
        join(guest)
    with pytest.raises(Refused, match="does not match"):
        join(guest, saved=guest.store[guest.id])
    invitation = guest.panel["invitation"]
    assert call("peer_preview", terms=invitation["terms"], host=invitation["host"])["id"] == host.id
    assert join(guest, saved=host.store[host.id]).snapshot["players"] == host.snapshot["players"]


def test_another_game_is_described_to_both_and_replaces_the_table():
    host, guest = meet("breakout")
    first = host.id
    guest.play("resign")
    talk(host, guest)
    guest.peer("offer_game", game="breakthru", options={"Setup": "diamond"}, side="silver")
    talk(host, guest)
    assert host.panel["asked"].startswith("Bob offers Breakthru (")
    assert host.panel["asked"].endswith("You play Gold.")
    host.peer("answer", number=host.panel["askedNumber"], agreed=True)
    talk(host, guest)
    assert (host.snapshot["game"], host.snapshot["legal"]) == ("breakthru", ["first=gold", "first=silver"])
    assert [entry["summary"]["over"] for entry in host.store.values()] == [1, 0]
    assert host.id != first
