"""Two honest devices whose links are lost, repeated and reordered, and who change carrier whenever they please."""

import pytest

from breakroom.peer import by_link
from breakroom.peer.audit import audit
from breakroom.peer.dealing import STEPS_A_TURN
from tests.engine.peer.test_simulation import GAMES, Simulation


class SimulationByLink(Simulation):
    def __init__(self, game, options, seed, switch_chance):
        super().__init__(game, options, seed, restart_chance=0)
        self.switch_chance = switch_chance
        self.mail = {device: [] for device in self.pair.devices}
        self.is_live = True
        self.links_taken = 0
        self.furthest_turn = 1

    def run(self):
        pair = self.pair
        self.switch(pair.host)
        doings = {self.deliver: 2, self.post: 5, self.read_mail: 6, self.play: 8, self.meddle: 2, self.wait: 1}
        for _ in range(20_000):
            if all(device.side.is_over for device in pair.devices):
                return self.finish_by_link()
            device = self.rng.choice(pair.devices)
            self.rng.choices(list(doings), list(doings.values()))[0](device)
            assert device.peer.refusal is None
            if self.rng.random() < 0.03 and not self.is_live:  # The page closes before it has saved or shown.
                device.open(device.side.notes.terms, device.side.notes.host)
            device.flush()
            self.watch_draws(device)
            self.watch_secrets(device)
            if self.rng.random() < self.switch_chance:
                self.switch(self.rng.choice(pair.devices))
        raise AssertionError("The game is stuck.")

    def switch(self, device):
        self.pair.cut()
        self.is_live = not self.is_live
        if self.is_live:
            self.pair.connect()
            for each in self.pair.devices * (self.rng.random() < 0.1):
                self.deliver(each)
                each.flush()
        else:
            device.do(by_link.carry_on)

    def post(self, device):
        if not (self.is_live or device.side.notes.by_link):
            device.do(by_link.carry_on)
        if device.side.notes.by_link and (by_link.is_due(device.side) or self.rng.random() < 0.2):
            link = device.link()
            assert len(link) < 1000
            if self.rng.random() < 0.8:
                self.mail[device.other].append(link)

    def read_mail(self, device):
        """Mostly the newest link, but any that was ever sent may be opened, or opened again."""
        if mail := self.mail[device]:
            device.open_link(mail[-1] if self.rng.random() < 0.6 else self.rng.choice(mail))
            self.links_taken += not device.link_was_old

    def watch_secrets(self, device):
        side = device.side
        self.furthest_turn = max(self.furthest_turn, *(each.side.record.state.turn for each in self.pair.devices))
        assert side.notes.revealed < (self.furthest_turn + 1) * STEPS_A_TURN
        message = side.message()
        assert (message.salt is None) != side.is_over
        assert {action for action in message.actions if action.startswith("deal=")} <= {"deal=?"}

    def finish_by_link(self):
        """From here on, only the links that the page asks for are sent."""
        pair = self.pair
        pair.cut()
        for device in pair.devices:
            device.do(by_link.carry_on)
        for _ in range(8):
            for device in pair.devices:
                if by_link.is_due(device.side) and not by_link.is_sent(device.side):
                    device.other.open_link(device.link())
                    device.other.flush()
                    device.do(by_link.mark_sent)
                    assert device.other.peer.refusal is None
        assert all(by_link.is_sent(device.side) or not by_link.is_due(device.side) for device in pair.devices)
        return pair


def simulate(game, options, seed, switch_chance):
    simulation = SimulationByLink(game, options, seed, switch_chance)
    pair = simulation.run()
    pair.assert_in_step()
    assert [audit(device.side).result for device in pair.devices] == ["fair", "fair"]
    for device in pair.devices:
        heard = [line.remark for line in device.other.side.notes.chat.lines if not line.mine]
        assert heard == [line.remark for line in device.side.notes.chat.lines if line.mine]
    return simulation.links_taken


@pytest.mark.parametrize(("game", "options"), GAMES)
@pytest.mark.parametrize(("switch_chance", "seeds"), [(0, 2), (0.05, 3), (1, 2)], ids=["never", "at times", "always"])
def test_both_end_with_the_same_record_however_often_the_carrier_changes(game, options, switch_chance, seeds):
    assert sum(simulate(game, options, seed, switch_chance) for seed in range(seeds)) > seeds


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_many_more_seeds(game, options):
    for seed in range(60):
        simulate(game, options, seed, switch_chance=(0, 0.05, 0.3, 1)[seed // 2 % 4])
