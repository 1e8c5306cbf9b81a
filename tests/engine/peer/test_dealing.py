"""What is drawn fits its weights."""

from collections import Counter, defaultdict
from hashlib import sha256
from random import Random

from breakroom.peer.dealing import CHAIN_LENGTH, ChainHash, Secrets, pick_from_deck, pick_in_public
from tests.engine.peer.twins import Pair


def assert_fits(observed, expected):
    """Pearson's test, at about one false alarm in 10,000 (Wilson and Hilferty's bound). The seeds are fixed."""
    assert set(observed) <= set(expected)
    assert min(expected.values()) > 5
    freedom = len(expected) - 1
    limit = freedom * (1 - 2 / (9 * freedom) + 3.72 * (2 / (9 * freedom)) ** 0.5) ** 3
    assert sum((observed[each] - mean) ** 2 / mean for each, mean in expected.items()) < limit


def test_each_link_is_the_hash_of_the_next():
    secrets = Secrets.fresh()
    for number in (0, 1, CHAIN_LENGTH - 2):
        assert secrets.hash(number).value == sha256(bytes.fromhex(secrets.hash(number + 1).value)).hexdigest()
    assert secrets.commitment != Secrets.fresh().commitment
    assert secrets.salt not in repr(secrets)


def test_either_device_alone_makes_a_pick_fit_uneven_weights():
    rng, weights, fixed = Random(0), {"a": 1, "b": 2, "c": 3, "d": 14}, ChainHash(1, "0" * 64)
    picks = [
        lambda value: pick_in_public(weights, fixed, ChainHash(1, value)),
        lambda value: pick_from_deck(weights, ChainHash(1, value), "0" * 64),
        lambda value: pick_from_deck(weights, fixed, value),
    ]
    for pick in picks:
        observed = Counter(pick(rng.randbytes(32).hex()) for _ in range(20_000))
        assert_fits(observed, {action: weight * 1000 for action, weight in weights.items()})


def test_the_cards_hazards_and_tosses_of_whole_games_fit_their_weights():
    observed, expected = defaultdict(Counter), defaultdict(Counter)
    for seed in range(80):
        pair = Pair("line", seed, seat="toss", Mode="easy")
        pair.play_at_random(until=lambda pair=pair: pair.host.side.count > 40)
        observed["seat"][pair.host.side.notes.seat] += 1
        expected["seat"].update({"numbers": 0.5, "letters": 0.5})
        for device in pair.devices:
            record, seat = device.side.record, device.side.notes.seat
            for state, action in zip(record.states, record.actions, strict=False):
                if state.phase in ("deal", "flip", "first") and state.mover == seat:
                    kind, chances = (state.phase, state.deck_owner), state.chances()
                    observed[kind][action] += 1
                    expected[kind].update({each: weight / sum(chances.values()) for each, weight in chances.items()})
    assert len(observed) == 5
    for kind in observed:
        assert_fits(observed[kind], expected[kind])
