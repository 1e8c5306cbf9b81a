"""Whatever is read from a record is kept: comments, marks, variations and tags."""

import pickle
import time
from random import Random

import pytest

import breakroom
from breakroom import Outcome, RecordError
from breakroom.formats.record import parse
from breakroom.formats.record_writer import RecordWriter
from tests.engine.annotated import annotated_record, lost

EASY = '[Game "breakout"] [Variant "easy"]\n'
WON = "L5 R5 L4 R4 L3 R3 L2 R2 L1"
DEALT = '[Game "line"] deal=1 deal=2 deal=3 deal=A deal=B deal=C first=numbers'


def body(match):
    return match.text().partition("\n\n")[2]


@pytest.mark.parametrize("seed", range(45))
def test_every_function_that_reads_and_writes_a_record_keeps_its_notes(seed):
    plain, text, words = annotated_record(seed)
    match, rng = breakroom.load(text), Random(seed)
    assert match == plain.with_tags(Event=match.tags["Event"])
    later = match
    for _ in range(4):
        later = later.play(rng.choice(later.legal_actions())) if later.to_act else later
    versions = [
        match,
        later,
        match.end("agreement"),
        pickle.loads(pickle.dumps(later)),
        breakroom.load_link(text),
        breakroom.load_link(breakroom.link(later)),
        breakroom.load(f"{plain.text()}\f\n{text}", game=2),
        match.taken_back(rng.randrange(len(match.actions))),
    ]
    for version in versions:
        written = version.text()
        assert lost(text, written, words) == []
        assert (breakroom.load(written), breakroom.load(written).text()) == (version, written)
    assert match.text() == breakroom.load(text).text()  # Playing on has not changed it.
    assert RecordWriter().text(later) == later.text()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{EASY}L1 1-0 {{L3 was better}} ; really", "1. L1 {L3 was better\nreally}\n"),
        ('{Above}\n[Game "breakout"] {Among} [Variant "easy"] L1', "{Above\nAmong}\n1. L1\n"),
        (f"{EASY}L1 $14 R1!!!", "1. L1 {L1 $14}\n2. R1 {R1 !!!}\n"),
        ('[Game "breakthru"] first=gold e8-e9! g8-g9?', "first=gold\n1. e8-e9 g8-g9? {e8-e9 !}\n"),
        (f"{EASY}L1 (L1 R2)", "1. L1\n  (1. L1 2. R2)\n"),
        (f"{EASY}(L1 {{a}}) (L2)", "  (1. L1 {a})\n  (1. L2)\n"),
        (f"{DEALT} 1@W11! {{Bold}}", f"{DEALT[14:]}\n1. 1@W11! {{Bold}}\n"),
    ],
)
def test_a_note_is_kept_wherever_it_stands(text, expected):
    assert body(breakroom.load(text)) == expected


def test_playing_on_finishes_a_half_turn_and_follows_a_variation():
    half = breakroom.load('[Game "breakthru"] first=gold e8-e9 {Half}')
    assert body(half.play("g8-g9")) == "first=gold\n1. e8-e9 g8-g9 {Half}\n"
    study = breakroom.load(f"{EASY}L1 {{a}} R1 {{b}} (R2 {{c}}) L3")
    assert body(study.taken_back(1).play("R2")) == "1. L1 {a}\n2. R2 {c}\n  (2. R1 {b} 3. L3)\n"
    assert body(study.taken_back(2)) == "1. L1 {a}\n2. R1 {b}\n  (2. R2 {c})\n"
    assert body(study.rewound(1)) == "1. L1 {a}\n"


def test_a_game_with_hidden_cards_keeps_its_notes_without_becoming_a_study_and_no_view_holds_them():
    match = parse(f"{DEALT} {{Letters holds A, B and C.}}")
    assert (match.tree, "Letters holds" in match.text()) == (None, True)
    assert (match.holds_notes_of(parse(DEALT)), parse(DEALT).holds_notes_of(match)) == (True, False)
    for seat in ("numbers", None):
        assert match.seen_by(seat).text() == parse(DEALT).seen_by(seat).text()


@pytest.mark.parametrize(
    ("tags", "actions", "outcome"),
    [
        ('[Termination "Normal"]', WON, Outcome("red", "rope")),
        ('[Termination "Normal"] [Result "1-0"]', WON, Outcome("red", "rope")),
        ('[Termination "Ann won by a rope"]', WON, Outcome("red", "rope")),
        ('[Termination "Normal"]', "L1", None),
        ('[Termination "Unterminated"] [Result "*"]', "L1", None),
        ('[Termination "Abandoned"]', "L1", None),
        ('[Termination "Time forfeit"]', "L1", None),
        ('[Termination ""]', "L1", None),
        ('[Termination "Normal"] [Loser "blue"]', "L1", Outcome("red", "resignation")),
        ('[Termination "Normal"] [Result "0-1"]', "L1", Outcome("blue", "resignation")),
        ('[Termination "Normal"]', "L1 1/2-1/2", Outcome(None, "agreement", drawn=True)),
        ('[Termination "time forfeit"] [Result "1-0"]', "L1", Outcome("red", "time")),
        ('[Termination "Rules infraction"] [Result "0-1"]', "L1", Outcome("blue", "resignation")),
        ('[Termination "Bob won on time"] [Result "0-1"]', "L1", Outcome("blue", "time")),
    ],
)
def test_a_termination_is_read_as_chess_programs_write_it(tags, actions, outcome):
    match = breakroom.load(f"{EASY}{tags} {actions}")
    assert (match.outcome, breakroom.load(match.text())) == (outcome, match)
    assert tags.split('"')[1] in match.tags.values()
    if not outcome:
        assert match.play("R1").end("agreement").outcome.drawn


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ('[Termination "Normal"] [Result "1-0"] [First "blue"]', "add a Loser tag"),
        ('[Termination "resigned"]', "cannot end by"),
        ('[Termination "Unterminated"] [Loser "red"]', "Loser tag"),
    ],
)
def test_an_ending_that_is_unclear_is_refused(tags, cause):
    with pytest.raises(RecordError, match=cause):
        breakroom.load(f"{EASY}{tags} L1")


def test_one_game_of_several_is_loaded_by_its_number():
    text = f"{EASY}L1\n\n{EASY}L2\n\n{EASY}L9"
    assert breakroom.load(text, game=2).actions == breakroom.load_link(text, game=2).actions == ("L2",)
    for game, cause in ((None, "holds 3 games"), (3, "Line 8, L9"), (4, "no game 4"), (0, "from 1"), ("1", "from 1")):
        with pytest.raises(ValueError, match=cause):
            breakroom.load(text, game=game)


@pytest.mark.parametrize("unit", ["()", "{}", ";\n", "! ", "$1", "1.", "({})", '[a "b"]'])
@pytest.mark.parametrize("head", [EASY, f"{EASY}L1 ", f"{EASY}L1 * ", ""])
def test_a_flood_is_refused_or_skipped_at_once(head, unit):
    text = head + unit * (980_000 // len(unit)) + ("" if head else f"\n{EASY}")
    started = time.process_time()
    try:
        kept = len(breakroom.load(text).text())
    except RecordError:
        kept = 0
    assert kept < 100
    assert time.process_time() - started < 0.6  # Reading all of it takes from 2 to 10 seconds.


def test_short_variations_of_a_long_turn_are_not_each_replayed_for_free():
    match = breakroom.new("breakthru", Setup="free")
    while match.to_act == "gold":
        match = match.play(match.legal_actions()[0])
    with pytest.raises(RecordError, match="20,000 actions"):
        breakroom.load(match.text() + f"({match.actions[-1]})" * 19_000)
