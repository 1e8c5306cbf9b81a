"""Two honest devices, impatient players and a link that drops, repeats, reorders and cuts."""

from contextlib import suppress

import pytest

from breakroom.peer import intents
from breakroom.peer.audit import audit
from breakroom.peer.live import REPEAT_MS
from tests.engine.peer.twins import Pair

GAMES = [
    ("breakout", {}),
    ("breakthru", {}),
    ("breakthru", {"Setup": "free"}),
    ("line", {"Mode": "easy", "Timer": "on"}),
    ("line", {"Mode": "hard"}),
]
LONGEST = 45  # Actions, after which somebody resigns.


class Simulation:
    def __init__(self, game, options, seed, restart_chance):
        self.pair = Pair(game, seed, seat="toss" if seed % 2 else None, settle=False, **options)
        self.rng = self.pair.rng
        self.restart_chance = restart_chance
        self.draws = {}

    def run(self):
        pair = self.pair
        for _ in range(20_000):
            if all(device.side.is_over and device.side.opponent.finished for device in pair.devices):
                break
            device = self.rng.choice(pair.devices)
            self.rng.choices([self.deliver, self.play, self.meddle, self.wait, self.cut], [10, 6, 2, 2, 0.3])[0](device)
            assert device.peer.refusal is None
            self.watch_draws(device)
            if self.rng.random() < self.restart_chance:
                self.restart(device)
            else:
                device.flush()
        else:
            raise AssertionError("The game is stuck.")
        pair.cut()
        pair.connect()
        pair.settle()
        return pair

    def deliver(self, device):
        waiting, fate = device.other.on_the_way, self.rng.random()
        self.pair.now += 25
        if waiting and fate < 0.85:
            text = waiting.pop(self.rng.randrange(len(waiting)) if fate < 0.2 else 0)
            if fate > 0.7:
                waiting.append(text)
            device.peer.receive(text, self.pair.now)
        elif waiting:
            waiting.pop(0)

    def play(self, device):
        side = device.side
        if side.open_offer and self.rng.random() < 0.7:
            agreed = self.rng.random() < (0.1 if side.open_offer.kind == "draw" else 0.8)
            self.attempt(device, lambda side: intents.answer(side, agreed=agreed))
        elif side.count > LONGEST:
            self.attempt(device, intents.resign)
        elif device.may_act:
            action = self.rng.choice(device.match.legal_actions())
            self.attempt(device, lambda side: intents.act(side, action))

    def meddle(self, device):
        intent = self.rng.choice(
            [
                lambda side: intents.offer(side, "takeback"),
                lambda side: intents.offer(side, "takeback"),
                lambda side: intents.offer(side, "draw"),
                lambda side: intents.pause(side, paused=self.rng.random() < 0.3),
                lambda side: intents.chat(side, "hello", self.pair.now),
                intents.withdraw,
                intents.undo,
            ]
        )
        if device.side.notes.opponent:
            self.attempt(device, intent)

    def attempt(self, device, intent):
        with suppress(ValueError):
            device.peer.do(intent, self.pair.now)

    def wait(self, device):
        self.pair.now += REPEAT_MS
        device.peer.tick(self.pair.now)

    def cut(self, _device):
        self.pair.cut()
        self.pair.connect()

    def restart(self, device):
        """The crash comes before the save, or between the save and the sending; or it is the other device's."""
        if self.rng.random() < 0.7:
            device.flush()
        self.pair.restart(self.rng.choice(self.pair.devices))

    def watch_draws(self, device):
        """Whatever a device ever works out for a step, saved or not, is the one result that the step has."""
        side = device.side
        if side.notes.seat:
            assert self.draws.setdefault((device.name, "seat"), side.notes.seat) == side.notes.seat
        steps = [index for index, state in enumerate(side.record.states[:-1]) if state.to_act == "chance"]
        for step, index in enumerate(
            each for each in steps if side.record.actions[each] != "deal=?"
        ):  # That shows nothing.
            history = side.record.actions[: index + 1]
            assert self.draws.setdefault((device.name, step), history) == history


@pytest.mark.parametrize(("game", "options"), GAMES)
@pytest.mark.parametrize(("restart_chance", "seeds"), [(0.03, 8), (1, 2)], ids=["now and then", "at every step"])
def test_both_end_with_the_same_record_and_nobody_draws_twice(game, options, restart_chance, seeds):
    takebacks = 0
    for seed in range(seeds):
        pair = Simulation(game, options, seed, restart_chance).run()
        pair.assert_in_step()
        assert [audit(device.side).result for device in pair.devices] == ["fair", "fair"]
        said = [{line.remark for line in device.side.notes.chat.lines if line.mine} for device in pair.devices]
        heard = [[line.remark for line in device.side.notes.chat.lines if not line.mine] for device in pair.devices]
        assert all(len(set(lines)) == len(lines) for lines in heard)
        assert said == [set(lines) for lines in reversed(heard)]
        takebacks += pair.host.side.notes.takebacks
    assert takebacks or restart_chance == 1, "The simulation is meant to cover takebacks."


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_many_more_seeds(game, options):
    for seed in range(100):
        Simulation(game, options, seed, restart_chance=(0, 0.03, 0.3)[seed % 3]).run().assert_in_step()
