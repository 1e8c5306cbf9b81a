"""Two devices and a local twin of the link between them."""

import json
from functools import partial
from random import Random

from breakroom.peer import intents
from breakroom.peer.dealing import Secrets
from breakroom.peer.endpoint import Peer
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms


class Device:
    """A peer, its disk, and the messages that it has sent and that are still on their way."""

    def __init__(self, pair, name, terms, host):
        self.pair, self.name = pair, name
        self.disk, self.on_the_way, self.sent = {}, [], []
        self.open(terms, host)

    def open(self, terms, host):
        entropy = self.pair.rng.randbytes
        saved = self.disk.get(terms.id)
        side = read_side(saved) if saved else Side.fresh(terms, self.name, Secrets.fresh(entropy), host=host)
        self.peer = Peer(side, entropy)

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
        output = self.peer.flush()
        for side in output.save:
            self.disk[side.notes.terms.id] = write_side(side)
        if output.send:
            self.on_the_way.append(output.send)
            self.sent.append(output.send)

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

    def forge(self, **changes):
        """Return this device's present message with fields replaced, as a dishonest program would write it."""
        self.pair.now += 25
        return json.dumps(json.loads(self.side.message().text()) | {"serial": self.pair.now} | changes)


class Pair:
    """A host and a guest, connected."""

    def __init__(self, game, seed=0, seat=None, settle=True, **options):
        self.rng = Random(seed)
        self.now = 1_800_000_000_000
        terms = Terms.of(game, options, seat, "0123456789ab")
        self.host, self.guest = self.devices = Device(self, "Ann", terms, True), Device(self, "Bob", terms, False)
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
