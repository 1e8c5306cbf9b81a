"""Two honest devices whose links are lost, repeated and reordered, and who change carrier whenever they please."""

from random import Random

import pytest

from breakroom.peer import by_link, intents
from breakroom.peer.audit import audit
from breakroom.peer.dealing import STEPS_A_TURN
from breakroom.table.remote.panel import panel
from breakroom.table.remote.play import entry_afresh
from tests.engine.peer.test_simulation import GAMES, Simulation
from tests.engine.peer.twins import PairByLink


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
            assert len(f"#/open/{link}") < 1000
            if self.rng.random() < 0.8:
                self.mail[device.other].append(link)

    def read_mail(self, device):
        """Mostly the newest link, but any that was ever sent may be opened, or opened again."""
        if mail := self.mail[device]:
            device.open_link(mail[-1] if self.rng.random() < 0.6 else self.rng.choice(mail))
            self.links_taken += not device.peer.link_was_old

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
    assert [audit(device.side).result for device in pair.devices] == ["by-link", "by-link"]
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


def restore(device, backup):
    device.disk = {key: entry_afresh({"peer": saved}, restored=True)["peer"] for key, saved in backup.items()}
    device.open(device.side.notes.terms, device.side.notes.host)
    device.on_the_way.clear()


def play_turn(device, rng):
    while device.may_act:
        device.act(rng.choice(device.match.legal_actions()))
    return device.side.record.actions


@pytest.mark.parametrize("seed", range(12))
def test_a_reopened_link_or_a_restored_backup_gives_no_second_draw_and_is_noticed(seed):
    pair = PairByLink("line", seed, Mode="hard")

    def both_have_a_choice():
        state = pair.host.match.state
        return state.turn > seed and state.phase == "turn" and not state.owing and all(one.hand for one in state.cards)

    pair.play_at_random(until=both_have_a_choice)
    friend, cheat = pair.mover, pair.mover.other
    backup = dict(cheat.disk)
    play_turn(friend, pair.rng)
    link = friend.link()
    cheat.receive(link)
    first_try, first_link = play_turn(cheat, Random(0)), cheat.link()

    cheat.receive(link)
    assert (cheat.peer.link_was_old, cheat.side.record.actions) == (True, first_try)
    restore(cheat, backup)
    cheat.receive(link)
    assert play_turn(cheat, Random(0)) == first_try
    for attempt in range(1, 50):
        restore(cheat, backup)
        cheat.receive(link)
        if play_turn(cheat, Random(attempt)) != first_try:
            break

    opened = [first_link, cheat.link()][:: 1 if seed % 2 else -1]
    friend.receive(opened[0])
    assert friend.peer.refusal is None
    if opened[0] != first_link:
        assert panel(friend.peer)["notice"].endswith("went on from a backup of this game.")
        friend.do(intents.resign)
        cheat.receive(friend.link())
        friend.receive(cheat.link())
        assert "went on from a backup" in audit(friend.side).text
    friend.receive(opened[1])
    assert "rewritten" in friend.peer.refusal
