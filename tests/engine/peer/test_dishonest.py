"""A dishonest device is caught, the cause is named, and the honest player's game is kept."""

import json
from dataclasses import asdict, replace
from random import Random

import pytest

from breakroom.peer import intents
from breakroom.peer.audit import audit
from breakroom.peer.dealing import Secrets
from breakroom.peer.live import BURST
from tests.engine.peer.twins import Pair, PairByLink


@pytest.fixture(params=[Pair, PairByLink], ids=["live", "by link"])
def meet(request):
    return request.param


def assert_refused(honest, text, cause):
    side, disk = honest.side, dict(honest.disk)
    honest.receive(text)
    assert cause in honest.peer.refusal
    assert (honest.side, honest.disk) == (side, disk)


def claiming(cheat, *actions, keep=None):
    """Return a message whose record is the first `keep` actions and then these, with a hash to match."""
    public = (*cheat.side.public[:keep], *actions)
    liar = replace(cheat.side, public=public)
    return cheat.forge(count=len(public), actions=public[-30:], record_hash=liar.public_hash(len(public)))


@pytest.fixture
def pair(meet):
    """It is the host's turn, and the host is the cheat."""
    return meet("breakout", Variant="easy").play("L1 L2")


@pytest.fixture
def live_pair():
    return Pair("breakout", Variant="easy").play("L1 L2")


def test_the_forgery_of_a_legal_action_is_simply_that_action(pair):
    pair.guest.receive(claiming(pair.host, "L3"))
    assert (pair.guest.peer.refusal, pair.guest.match.actions) == (None, ("L1", "L2", "L3"))


@pytest.mark.parametrize(
    ("actions", "keep", "cause"),
    [
        (["pass"], None, '"pass" as action 3, which is illegal'),
        (["L9"], None, '"L9" as action 3, which is illegal'),
        (["L3", "L4"], None, '"L4" as action 4, out of turn'),
        (["L5", "L2"], 0, "history was rewritten"),
        (["R5", "L3"], 1, "history was rewritten"),
        ([], 1, "has lost moves"),
    ],
)
def test_a_bad_action_or_history_is_refused_and_play_can_go_on(pair, actions, keep, cause):
    assert_refused(pair.guest, claiming(pair.host, *actions, keep=keep), cause)
    pair.now += 100
    pair.play("L3 L4").assert_in_step()


def test_a_move_forged_for_the_other_seat(pair):
    assert_refused(pair.host, claiming(pair.guest, "L3"), "that action is yours to make")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"record_hash": "0" * 64}, "history was rewritten"),
        ({"count": 9, "actions": []}, "older backup"),
        ({"actions": ["L1"] * 5}, "history was rewritten"),
        ({"takebacks": 1}, "without your agreement"),
        ({"ending": {"reason": "resignation", "loser": "blue"}}, "only you can resign"),
        ({"ending": {"reason": "agreement"}}, "draw without your agreement"),
        ({"ending": {"reason": "time"}, "elapsed": 600_000}, "time is up"),
        ({"commitment": asdict(Secrets("1" * 64, "2" * 64).commitment)}, "not the one that began"),
        ({"host": False}, "same side"),
        ({"to": "0" * 8}, "another copy"),
        ({"name": "two\nlines"}, '"name"'),
        ({"said": [{"stamp": 1, "text": "\u202e"}]}, '"text"'),
        ({"revealed": {"number": 10**9, "value": "0" * 64}}, '"number"'),
        ({"actions": ["L1"] * 65}, '"actions"'),
        ({"terms": {"name": "line", "values": [], "host_seat": "red", "id": "0" * 12}}, "number of options"),
        ({"terms": {"name": "breakthru", "values": ["free"], "host_seat": "gold", "id": "0" * 12}}, "another game"),
    ],
)
def test_a_false_claim_is_refused(pair, changes, cause):
    assert_refused(pair.guest, pair.host.forge(**changes), cause)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"protocol": 4}, "Update this one"),
        ({"protocol": 2}, "Ask your friend to update"),
        ({"count": True}, '"count"'),
        ({"count": -1}, '"count"'),
        ({"said": [{"stamp": 1, "text": "\ud800"}]}, '"text"'),
    ],
)
def test_a_false_claim_that_no_link_can_spell_is_refused(live_pair, changes, cause):
    assert_refused(live_pair.guest, live_pair.host.forge(**changes), cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        ("[1]", "not Breakroom's"),
        ('{"protocol": 3}', '"serial"'),
        ('{"protocol": 1, "serial": ' + "9" * 5000 + "}", "not valid JSON"),
        ("[" * 8000, "nested more than"),
        (" " * 16_001, "over the limit"),
    ],
    ids=range(6),
)
def test_a_malformed_message_is_refused(live_pair, text, cause):
    assert_refused(live_pair.guest, text, cause)


def test_a_flood_is_cut_off_until_the_next_connection(live_pair):
    pair = live_pair
    before = pair.guest.side
    for _ in range(BURST + 1):
        pair.guest.peer.receive(pair.host.sent[-1], pair.now)
    assert_refused(pair.guest, claiming(pair.host, "L3"), "flooded")
    assert pair.guest.peer.flooded
    assert pair.guest.side == before
    pair.connect()
    pair.play("L3").assert_in_step()


def test_consent_to_a_draw_is_not_consent_to_a_takeback_or_to_a_later_draw(pair):
    pair.host.do(intents.offer, "draw")
    pair.settle()
    pair.guest.do(intents.answer, agreed=True)
    assert_refused(pair.guest, pair.host.forge(takebacks=1), "without your agreement")
    pair.guest.receive(pair.host.forge(offer={"number": 1, "kind": "takeback"}))
    assert_refused(pair.guest, pair.host.forge(takebacks=1), "without your agreement")
    assert_refused(pair.guest, pair.host.forge(ending={"reason": "agreement"}), "without your agreement")


def test_nothing_is_added_after_the_end(pair):
    pair.agree(pair.guest, "draw")
    assert_refused(pair.guest, claiming(pair.host, "L3"), "after the end")


def test_the_next_game_cannot_be_given_the_name_of_a_saved_one(pair):
    pair.agree(pair.guest, "draw")
    offer = {"number": 5, "kind": "game", "terms": asdict(pair.host.side.notes.terms)}
    assert_refused(pair.guest, pair.host.forge(offer=offer), "malformed offer")


def line_before(meet, wanted):
    """Return a game, and an action by its mover after which `wanted(state)` holds."""
    for seed in range(50):
        pair = meet("line", seed, Mode="easy")
        while not pair.host.side.is_over:
            match = pair.mover.match
            if action := next((each for each in match.legal_actions() if wanted(match.play(each).state)), None):
                return pair, action
            pair.play(pair.rng.choice(match.legal_actions()))
    raise AssertionError("No such position came up.")


def test_a_wrong_hash(meet):
    pair, action = line_before(meet, lambda state: state.phase == "flip")
    cheat = pair.mover
    cheat.act(action)
    link = {"number": cheat.side.notes.revealed, "value": "ab" * 32}
    assert_refused(cheat.other, cheat.forge(revealed=link), "wrong hash")


def test_a_hazard_of_its_own_choosing(meet):
    pair, action = line_before(meet, lambda state: state.phase == "flip")
    assert_refused(pair.mover.other, claiming(pair.mover, action, "flip=reshuffle"), "a result that it chose")


def test_a_hazard_other_than_the_one_that_the_hashes_gave():
    pair, action = line_before(PairByLink, lambda state: state.phase == "flip")
    honest, count = pair.mover, pair.mover.side.count
    honest.act(action)
    cheat = honest.other
    cheat.receive(honest.link())
    odds = cheat.side.record.states[count + 1].chances()
    chosen = next(each for each in odds if each != cheat.side.public[count + 1])
    assert_refused(honest, claiming(cheat, chosen, keep=count + 1), "rewritten")


def test_a_draw_cannot_be_undone_once_the_hash_is_out(meet):
    pair, action = line_before(meet, lambda state: state.phase == "deal")
    cheat, before = pair.mover, pair.mover.side
    assert_refused(
        cheat.other, claiming(cheat, action, cheat.match.play(action).legal_actions()[0]), "a result that it chose"
    )
    cheat.act(action)
    cheat.other.receive(cheat.on_the_way.pop())
    cheat.peer.side = before
    assert_refused(cheat.other, claiming(cheat, cheat.match.legal_actions()[0]), "rewritten")
    assert_refused(cheat.other, cheat.forge(), "lost moves")


def resign_with(cheat, **changes):
    ending = {"reason": "resignation", "loser": cheat.side.notes.seat}
    honest = cheat.other.side
    record = {"count": honest.count, "actions": [], "record_hash": honest.public_hash(honest.count)}
    cheat.other.receive(cheat.forge(ending=ending, **record, **changes))
    assert cheat.other.match.outcome.winner == honest.notes.seat
    return audit(cheat.other.side)


def test_a_card_that_it_did_not_hold_is_named_by_the_audit(meet):
    pair = meet("line")
    cheat = pair.mover
    action = next(each for each in cheat.other.match.legal_actions() if each not in cheat.match.legal_actions())
    cheat.other.receive(claiming(cheat, action))
    verdict = resign_with(cheat, salt=cheat.side.notes.secrets.salt)
    assert verdict.result == "unfair"
    assert f'action 8, "{action}", used a card that your opponent did not hold' in verdict.text


def test_an_announced_card_of_its_own_choosing_is_named_by_the_audit(meet):
    for seed in range(200):
        pair = meet("line", seed, Mode="hard")
        pair.play_at_random(until=lambda pair=pair: pair.host.side.count > 50)
        record = pair.guest.side.record
        steps = (index for index, state in enumerate(record.states[:-1]) if state.phase == "bottom")
        index = next((each for each in steps if record.states[each].deck_owner == "numbers"), None)
        if index and len(options := record.states[index].legal_actions()) > 1:
            break
    chosen = next(action for action in options if action != record.actions[index])
    forged = replace(pair.guest.side, record=record.rewound(index).play(chosen).end("resignation", "numbers"))
    forged = forged.with_opponent(salt=pair.host.side.notes.secrets.salt)
    assert f'action {index + 1}, "{chosen}", is not what chance gave' in audit(forged).text


def test_a_wrong_salt(meet):
    verdict = resign_with(meet("line").host, salt="5" * 64)
    assert (verdict.result, "not the one it promised" in verdict.text) == ("unfair", True)


def test_a_salt_withheld_leaves_the_game_unverified(meet):
    assert resign_with(meet("line").host).result == "unverified"


def test_no_mutation_of_a_message_does_more_than_get_it_refused():
    rng = Random(0)
    junk = [None, True, 0, 1, 7, 2**60, 1.5, "", "x", "0" * 64, [], ["deal=?"], {}, {"number": 1, "kind": "takeback"}]
    junk += [{"number": 1, "agreed": True}, {"reason": "time"}, {"reason": "resignation", "loser": "letters"}]
    refused = 0
    for seed in range(30):
        pair = Pair("line", seed, seat="toss", settle=seed % 3 > 0, Timer="on")
        fields = list(json.loads(pair.guest.forge()))
        for _ in range(40):
            pair.host.receive(pair.guest.forge(**{rng.choice(fields): rng.choice(junk) for _ in range(2)}))
            refused += pair.host.peer.refusal is not None
            audit(pair.host.side)
            pair.host.match.text()
    assert 600 < refused < 1200
