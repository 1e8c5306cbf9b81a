"""With all that one device holds, a player learns no card and no hazard before committing to a move."""

from dataclasses import replace

import pytest

from breakroom.peer import intents
from breakroom.peer.audit import audit
from breakroom.peer.dealing import CHAIN_LENGTH
from breakroom.peer.steps import advanced, next_step
from tests.engine.peer.twins import Pair, PairByLink


def peeks(side):
    """Try each legal move on a copy, as a restored backup or an altered page could. Yield what chance then shows."""
    altered = side.with_notes(revealed=CHAIN_LENGTH - 1)  # Nothing stops a cheat from using all of its own hashes.
    for action in side.record.legal_actions():
        tried = advanced(intents.commit(intents.act(altered, action)))
        for state, shown in zip(tried.record.states[side.count :], tried.record.actions[side.count :], strict=False):
            if state.to_act == "chance" and shown != "deal=?":
                yield action, shown
        if tried.record.to_act == "chance" and tried.opponent.revealed.number >= next_step(tried):
            yield action, "the friend's hash"


@pytest.mark.parametrize("meet", [PairByLink, Pair], ids=["by link", "live"])
@pytest.mark.parametrize("mode", ["easy", "normal", "hard"])
def test_trying_each_legal_move_shows_no_card_and_no_hazard(meet, mode):
    phases, hazards_tried = set(), 0
    for seed in range(4):
        pair = meet("line", seed, seat="toss" if seed % 2 else None, Mode=mode)
        while not pair.host.side.is_over and pair.host.side.count < 70:
            side = pair.mover.side
            assert list(peeks(side)) == []
            phases.add(side.record.state.phase)
            hazards_tried += sum(side.record.state.play(each).phase == "flip" for each in side.record.legal_actions())
            pair.play(pair.rng.choice(side.record.legal_actions()))
        if not pair.host.side.is_over:
            pair.host.do(intents.resign)
            pair.settle()
        assert [audit(device.side).text.partition(":")[0] for device in pair.devices] == ["Verified fair"] * 2
    assert (len(phases) > 2, hazards_tried > 100) == (True, True), "It is meant to cover choices inside a turn too."


def test_the_cheat_does_see_when_a_hash_goes_out_ahead():
    pair = PairByLink("line")
    pair.play_at_random(until=lambda: "draw" in pair.mover.match.legal_actions())
    side, friend = pair.mover.side, pair.mover.other.side
    ahead = replace(side.opponent, revealed=friend.notes.secrets.hash(next_step(side) + 12))
    assert any(shown.startswith("deal=") for _, shown in peeks(side.with_notes(opponent=ahead)))
