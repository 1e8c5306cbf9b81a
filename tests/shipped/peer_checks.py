"""The commands for two devices, with both devices in one interpreter and their messages carried by hand."""

from tests.shipped.door import call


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
    terms = host.panel["invitation"]["terms"]
    assert call("peer_preview", terms=terms, host=True)["about"]["game"] == "line"
    guest = Device(call("peer_join", terms=terms, host=True, resumes=False, now=0, name="Bo"))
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


def check_a_dealt_game_by_link():
    host = Device(call("peer_host_by_link", game="line", name="Ann"))
    link = call("library_read", link=host.panel["byLink"]["data"])["text"]
    host.do("peer_link_sent", link=link)
    assert (host.saved["summary"]["waitsFor"], call("peer_is_by_link", saved=host.saved)) == ("friend", True)
    (game,) = call("peer_read_link", link=link)
    guest = Device(call("peer_join", terms=game["terms"], host=game["host"], resumes=False))
    guest.do("peer_open_link", link=link)
    guest.do("peer_carry_on_by_link")
    host.do("peer_open_link", link=guest.panel["byLink"]["data"])
    assert (host.snapshot["count"], guest.panel["friend"]) == (7, "Ann")


def check_a_game_is_taken_up_in_another_browser():
    def join(link):
        (game,) = call("peer_read_link", link=link)
        return Device(call("peer_join", terms=game["terms"], host=game["host"], resumes=False))

    def take_turn(device):
        device.play("act", actions=device.snapshot["legal"][:1])
        return device.panel["byLink"]["data"]

    host = Device(call("peer_host_by_link", game="breakout", name="Ann"))
    link = take_turn(host)
    guest = join(link)
    guest.do("peer_open_link", link=link)
    host.do("peer_open_link", link=take_turn(guest))
    link = take_turn(host)
    assert call("peer_is_own_link", link=link, saved=host.saved)
    assert call("peer_preview_taking_up", link=link, now=0)["seat"] == guest.panel["about"]["seat"]
    elsewhere = join(link)
    elsewhere.do("peer_take_up", link=link)
    host.do("peer_open_link", link=take_turn(elsewhere))
    assert host.snapshot["count"] == elsewhere.snapshot["count"] == 4
