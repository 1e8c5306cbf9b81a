"""Two devices, and local twins of the connection and of the links between them."""

import json
from functools import partial
from random import Random
from types import SimpleNamespace

from breakroom.formats import links
from breakroom.peer import by_link, intents, packing
from breakroom.peer.dealing import Secrets
from breakroom.peer.live import LiveEndpoint
from breakroom.peer.message import Packet, ProtocolError
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.side import Person, Side
from breakroom.peer.terms import Terms


def contents_of(address):
    return by_link.read(links.unseal(address.removeprefix("#/open/"))[1])


class Device:
    """A peer, its disk, and the messages that it has sent and that are still on their way."""

    def __init__(self, pair, name, terms, host):
        self.pair, self.name = pair, name
        self.disk, self.on_the_way, self.sent = {}, [], []
        self.open(terms, host)

    def open(self, terms, host):
        entropy = self.pair.rng.randbytes
        saved = self.disk.get(terms.id)
        side = saved and read_side(saved, terms.key(host=host))
        fresh = side or Side.fresh(terms, Person(self.name), Secrets.fresh(entropy), host=host)
        self.peer = LiveEndpoint(fresh, side, entropy)

    @property
    def side(self):
        return self.peer.side

    @property
    def match(self):
        return self.side.shown()

    @property
    def other(self):
        return self.pair.guest if self is self.pair.host else self.pair.host

    @property
    def may_act(self):
        return self.side.has_begun and self.match.to_act == self.side.notes.seat

    def flush(self):
        if self.side.notes.by_link:
            self.peer.saved = self.peer.saved or self.side.with_notes(by_link=False)  # By link it is saved at once.
        for side in self.peer.to_save():
            self.disk[side.notes.terms.id] = write_side(side)
        if packet := self.peer.to_send():
            self.on_the_way.append(packet)
            self.sent.append(packet)

    def do(self, intent, *args, **options):
        self.peer.do(lambda side: intent(side, *args, **options), self.pair.now)
        self.flush()

    def act(self, actions):
        for action in actions.split():
            self.do(intents.act, action)

    def receive(self, text):
        self.pair.now += 25
        self.peer.receive(text, self.pair.now)
        self.flush()

    def link(self):
        return by_link.address_of(self.side)

    def open_link(self, data):
        self.pair.now += 25
        self.peer.tick(self.pair.now)
        try:
            after = by_link.opened(self.side, contents_of(data).game.message)
        except ProtocolError as error:
            self.peer.refusal = str(error)
        else:
            self.link_was_old, self.peer.refusal, self.peer.side = after is None, None, after or self.side

    def forge(self, **changes):
        """Return this device's present message with fields replaced, as a dishonest program would write it."""
        self.pair.now += 25
        packet = Packet(self.pair.now, self.side.message(), None)
        return json.dumps(json.loads(packet.text()) | {"revision": self.pair.now} | changes)


class DeviceByLink(Device):
    """It sends a link whenever it has news. A forged message reaches it as the link that would hold it."""

    def flush(self):
        super().flush()
        if self.side.notes.by_link and self.link() not in self.sent:
            self.on_the_way.append(self.link())
            self.sent.append(self.link())

    def receive(self, text):
        if text.startswith("{"):
            message = json.loads(text, object_hook=lambda fields: Forgery(**fields))
            text = links.seal(
                links.TURN, links.deflate(packing._pack(by_link.TurnLink, Forgery(game=Forgery(message=message))))
            )
        try:
            self.open_link(text)
        except ValueError as error:
            self.peer.refusal = str(error)
        self.flush()


class Forgery(SimpleNamespace):
    def __getattr__(self, name):
        return None


class Pair:
    """A host and a guest, connected."""

    device = Device

    def __init__(self, game, seed=0, seat=None, settle=True, **options):
        self.rng = Random(seed)
        self.now = 1_800_000_000_000
        terms = Terms.of(game, options, seat, "0123456789ab")
        self.host, self.guest = self.devices = (
            self.device(self, "Ann", terms, True),
            self.device(self, "Bob", terms, False),
        )
        self.connect()
        if settle:
            self.settle()

    def connect(self):
        for device in self.devices:
            device.peer.connect(self.now)
            device.flush()

    def cut(self):
        for device in self.devices:
            device.peer.disconnect(self.now)
            device.flush()
            device.on_the_way.clear()

    def restart(self, device):
        """Lose all that a device has not saved. The other then invites it again."""
        device.open(device.other.side.notes.terms, not device.other.side.notes.host)
        self.cut()
        self.connect()

    def settle(self):
        """Deliver messages until none is on its way."""
        for _ in range(200):
            sender = next((device for device in self.devices if device.on_the_way), None)
            if not sender:
                return
            sender.other.receive(sender.on_the_way.pop(0))
            assert sender.other.peer.refusal is None
        raise AssertionError("The two devices never stop talking.")

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1000
            for device in self.devices:
                device.peer.tick(self.now)
                device.flush()
            self.settle()

    @property
    def mover(self):
        return next(device for device in self.devices if device.may_act)

    def play(self, actions):
        for action in actions.split():
            self.mover.act(action)
            self.settle()
        return self

    def play_at_random(self, until=lambda: False):
        while not self.host.side.is_over and not until():
            self.play(self.rng.choice(self.mover.match.legal_actions()))
        return self

    def agree(self, asker, kind, terms=None):
        asker.do(partial(intents.offer, kind=kind, terms=terms))
        self.settle()
        asker.other.do(intents.answer, agreed=True)
        self.settle()

    def public_records(self):
        return [device.match.seen_by(None).with_tags(Elapsed=None).text() for device in self.devices]

    def assert_in_step(self):
        ours, theirs = self.public_records()
        assert ours == theirs


class PairByLink(Pair):
    """A host and a guest who have only links."""

    device = DeviceByLink

    def connect(self):
        self.host.do(by_link.carry_on)
