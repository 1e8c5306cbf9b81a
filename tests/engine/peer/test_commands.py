"""The page's commands for a game on two devices."""

import pytest

from breakroom.table.remote.entries import side_in
from tests.engine.peer.browsers import NOW, Browser, Page, Refused, call, under_way

CONTACT = {"ufrag": "abcd", "password": "p" * 24, "fingerprint": "ab" * 32, "candidates": []}


def invitation_of(page):
    return call("peer_invitation", table=page.table, contact=CONTACT, distant=False)


def join(inviter, store=None, name=""):
    page = Browser(name, store=store).open(invitation_of(inviter)).page
    page.now = lambda: NOW
    return page


def meet(game, **arguments):
    host = Page(call("peer_host", game=game, now=NOW, name="Ann", **arguments))
    guest = join(host, name="Bob")
    assert host.store == guest.store == {}
    for page in (host, guest):
        page.peer("connected", connected=True)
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


def test_a_takeback_says_that_the_reply_goes_too():
    host, guest = meet("breakout", options={"Variant": "easy"})
    for page, action in ((host, "L1"), (guest, "R2")):
        page.play("act", actions=[action])
        talk(host, guest)
    host.play("undo")
    talk(host, guest)
    assert guest.panel["asked"] == "Ann asks to take back their last turn. Your reply to it goes too."
    assert host.panel["offered"] == "You asked to take back your last turn, and the reply to it."


def test_a_game_that_is_verified_fair_shows_both_hands_and_is_reviewed_whole():
    host, guest = meet("line")
    host.play("resign")
    talk(host, guest)
    assert host.panel["verdict"]["result"] == "fair"
    assert host.snapshot["view"]["far"]["hand"] == guest.snapshot["view"]["near"]["hand"]
    assert "?" not in host.store[host.id]["record"]
    assert call("open", saved=host.store[host.id])["snapshot"]["view"] == host.snapshot["view"]
    assert call("play_on", table=host.table, count=7, side="letters", level=1)["seating"]["level"] == 1


@pytest.mark.parametrize("command", ["offer_game", "offer_draw"])
def test_the_same_offer_made_by_both_at_once_is_agreed(command):
    host, guest = meet("breakout")
    if command == "offer_game":
        guest.play("resign")
        talk(host, guest)
    for page in (host, guest):
        page.peer(command)
    talk(host, guest)
    for page in (host, guest):
        assert (page.panel["asked"], page.panel["offered"]) == (None, None)
        assert (page.snapshot["status"]["winner"], len(page.store)) == (
            (None, 2) if command == "offer_game" else ("none", 1)
        )


def test_chat_leaves_a_move_in_the_making_alone():
    host, guest = meet("breakout")
    position = host.snapshot["position"]
    guest.peer("say", text="hello")
    talk(host, guest)
    assert (host.snapshot["position"], host.panel["chat"][0]["text"]) == (position, "hello")


def test_secrets_are_saved_and_never_shown():
    host, guest = meet("line", side="toss")
    secrets = side_in(host.store[host.id]).notes.secrets
    assert not any(secret in "".join(host.shown) for secret in (secrets.salt, secrets.last_hash))
    assert host.store[host.id]["record"].count("deal=?") == 3
    assert host.store[host.id]["seating"] != guest.store[guest.id]["seating"]


def test_pause_covers_both_boards_and_either_player_resumes():
    host, guest = meet("line", options={"Timer": "on"})
    host.play("pause")
    talk(host, guest)
    assert (guest.snapshot["cover"]["title"], guest.clock["running"]) == ("Paused", False)
    guest.play("lift_cover")
    talk(host, guest)
    assert (host.snapshot["cover"], host.clock["running"]) == (None, True)


def test_a_game_resumes_only_where_it_is_saved():
    host, guest = meet("breakout")
    with pytest.raises(Refused, match="not saved here"):
        join(guest)
    assert "your own invitation" in Browser(store=guest.store).open(invitation_of(guest)).reception["notice"][0]
    again = join(guest, host.store)
    assert (again.id, again.snapshot["players"]) == (host.id, host.snapshot["players"])


@pytest.mark.parametrize("deed", ["act", "resign"])
def test_a_move_or_an_ending_made_while_disconnected_waits_to_be_sent(deed):
    host, guest = meet("breakout")
    host.peer("connected", connected=False)
    host.play(deed, **({"actions": ["prisoner=a"]} if deed == "act" else {}))
    summary = host.store[host.id]["summary"]
    assert (summary["over"], summary["waitsFor"], "may not have" in host.panel["notice"]) == (0, "delivery", True)
    host.peer("connected", connected=True)
    talk(host, guest)
    summary = host.store[host.id]["summary"]
    assert (summary["over"], summary.get("waitsFor"), host.panel["notice"]) == (
        (0, "friend", None) if deed == "act" else (1, None, None)
    )


def test_a_rematch_by_link_that_crosses_an_invitation_is_the_one_game_on_the_connection():
    ann, bob = under_way("breakout")
    ann.page.play("resign")
    rematch = ann.next_game().play_turn().page.id
    ann.open(invitation_of(bob.page))
    for browser in (ann, bob):
        browser.page.peer("connected", connected=True)
    talk(ann.page, bob.page)
    assert [(len(each.store), each.page.panel["refusal"]) for each in (ann, bob)] == [(2, None)] * 2
    assert (ann.page.id, ann.side.notes.terms, ann.side.public) == (rematch, bob.side.notes.terms, bob.side.public)


def test_of_two_invitations_that_cross_exactly_one_stands():
    host, guest = meet("breakout")
    other, _ = meet("breakout")
    pairs = [(host, guest), (guest, host), (host, host), (guest, other)]
    stands = [call("peer_invitation_stands", table=own.table, text=invitation_of(theirs)) for own, theirs in pairs]
    assert stands == [True, False, None, None]


@pytest.mark.parametrize(("friend_id", "is_asked"), [("", False), ("abc123", True)])
def test_a_game_with_a_known_friend_asks_if_somebody_else_answers(friend_id, is_asked):
    ann = Browser("Ann").start("line", friend="Sam", friend_id=friend_id)
    answer = Browser("Sam").open(ann.send()).send()
    assert bool(ann.open(answer).question) == is_asked


def test_a_name_that_first_comes_with_the_rematch_is_the_friends_in_the_last_game_too():
    ann = Browser("Ann").start("breakout").play_turn()
    bob = Browser(player="b0b").open(ann.send())
    bob.page.play("resign")
    bob.next_game().play_turn().page.peer("name", name="Bob")
    ann.open(bob.send())
    assert (ann.side.is_over, ann.side.friend) == (True, "Bob")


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
