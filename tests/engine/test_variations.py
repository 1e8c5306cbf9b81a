"""Variations, comments and marks in a record."""

import textwrap
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import breakroom
from breakroom import RecordError
from breakroom.core.variations import MARKS, MAX_NESTING, ROOT, Tree
from breakroom.formats.encoding import read_text
from breakroom.formats.record import parse
from tests.engine.support import playouts, start_of

BREAKOUT = '[Game "breakout"] [Variant "easy"]\n'
BREAKTHRU = '[Game "breakthru"] first=gold\n'
STARTS = [
    breakroom.new("breakout"),
    breakroom.new("breakout", Variant="easy"),
    breakroom.new("breakthru"),
    breakroom.new("breakthru", Setup="free"),
]
AWKWARD = [
    *'{}()[]\n\r\t;>|&#\\"`*–×\ufeff\x00 ',
    *("&#125;", "\n> ", "\n-- \n", "1. L3 ", '[Game "line"]', "\n1. e8-e9 g8-g9\n", "```", "#/open/1"),
    "\nContent-Transfer-Encoding: quoted-printable\n=41",
]
COMMENTS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=6).map(lambda bits: "".join(bits).strip())


@st.composite
def studies(draw):
    start = draw(st.sampled_from(STARTS))
    tree, open_ends = Tree(start.state), [ROOT]
    tree[ROOT].comment = draw(COMMENTS)
    for _ in range(draw(st.integers(0, 12))):
        at = draw(st.sampled_from(open_ends))
        state, actions = tree[at].states[-1], []
        for pick in draw(st.lists(st.integers(0, 3), min_size=1, max_size=14)):
            if legal := state.legal_actions():
                actions.append(legal[pick * 7 % len(legal)])
                state = state.play(actions[-1])
        for turn in tree.plan(at, actions):
            at = tree.attach(at, turn)
            open_ends += [at] * turn.is_finished
        tree[at].comment, tree[at].mark = draw(COMMENTS), draw(st.sampled_from(("", *MARKS))) * (at != ROOT)
        if at != ROOT and draw(st.booleans()):
            tree.promote(at)
    main_line = [action for turn in tree.path(tree.end_of_line()) for action in tree[turn].actions]
    return replace(start.play_all(main_line), tree=tree)


def shape(tree):
    """Everything in a tree, in order, without the help of its writer."""
    found, waiting = [], [(ROOT, ())]
    while waiting:
        number, path = waiting.pop()
        found.append((path, tree[number].comment, tree[number].mark))
        waiting += [(child, (*path, actions)) for actions, child in tree[number].children.items()]
    return found


def body(text):
    return parse(text).text().partition("\n\n")[2]


@settings(max_examples=150, deadline=None)
@given(studies())
def test_any_tree_survives_writing_and_reading_and_load_gives_its_main_line(study):
    text, plain = study.text(), replace(study, tree=None)
    assert (breakroom.load(text), breakroom.load(text).text()) == (plain, text)
    for carried in (
        text,
        textwrap.indent(text, "> ", lambda _: True),
        breakroom.load_link(breakroom.link(study)).text(),
    ):
        read = parse(read_text(carried))
        assert read.text() == text
        assert shape(read.tree) == shape(study.tree) if any(study.tree.counts()) else read.tree is None


def test_a_study_with_no_variation_or_note_is_written_as_any_record():
    for playout in playouts()[::6]:
        match = start_of(playout).play_all(playout["actions"].split())
        assert replace(match, tree=Tree.of(match.states[0], match.actions)).text() == match.text()
        assert parse(match.text()).tree is None


def test_the_writer():
    text = f"{BREAKOUT}{{Start}} L3! {{Good}} ({{Or}} L2 R2 (R1$2) L1 (L4)) (L5 {{a&#125;}} ?!) R3 ; the end"
    assert body(text) == (
        "{Start}\n1. L3! {Good}\n  (1. L2 {Or} 2. R2 (2. R1?) 3. L1 (3. L4))\n  (1. L5?! {a&#125;})\n2. R3 {the end}\n"
    )


@pytest.mark.parametrize(
    ("written", "variation"),
    [
        ("1. e8-e9 g8-g9 (1. f8-f9 d7-c7)", "f8-f9 d7-c7"),
        ("1. e8-e9 g8-g9 (f8-f9 d7-c7)", "f8-f9 d7-c7"),
        ("1. e8-e9 (f8-f9 d7-c7) g8-g9", "f8-f9 d7-c7"),
        ("1. e8-e9 g8-g9 (f8-f9)", "e8-e9 f8-f9"),
        ("1. e8-e9 g8-g9 (1... f8-f9)", "e8-e9 f8-f9"),
        ("1. e8-e9 g8-g9 (1. f8-f9)", "f8-f9"),
        ("1. e8-e9 g8-g9 (f6-f7)", "f6-f7"),
    ],
)
def test_a_variation_replaces_a_whole_turn_or_its_last_action(written, variation):
    assert body(BREAKTHRU + written) == f"first=gold\n1. e8-e9 g8-g9\n  (1. {variation})\n"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("L3\n(L2 R2", "Line 3: a variation opens with . and is never closed"),
        ("L3 L2)", "Line 2: a . closes no variation"),
        ("(L2) L3", "Line 2: a variation must follow the action"),
        ("L3 ((L2))", "a variation must follow the action"),
        ("L3 (L2\nL9)", "Line 3, L9: .* is not a push"),
        ("L3 (I think)", '"I" is not an action'),
        ("L3" + " (L2)" * 20_000, "20,000 actions"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_variation_is_refused_with_its_cause(written, message):
    with pytest.raises(RecordError, match=message):
        breakroom.load(BREAKOUT + written)


def test_nesting_is_read_up_to_its_limit_and_refused_at_once_past_it():
    def nested(levels):
        return f"{BREAKOUT}L1{' (L2' * levels}{')' * levels}"

    assert breakroom.load(nested(MAX_NESTING)).actions == ("L1",)
    for text in (nested(MAX_NESTING + 1), nested(150_000), f"{BREAKOUT}L1 {'(' * 900_000}"):
        started = time.process_time()
        with pytest.raises(RecordError, match=f"limit of {MAX_NESTING} levels"):
            breakroom.load(text)
        assert time.process_time() - started < 1


def test_variations_that_would_be_written_past_the_limit_are_refused_too():
    """Lines that begin alike are merged, so these nest although no bracket stands inside another."""
    line = next(each["actions"] for each in playouts() if each["tags"].get("Game") == "breakthru" and _is_long(each))
    match = start_of(next(each for each in playouts() if each["actions"] == line)).play_all(line.split())
    spans = [span for turn, span in match.turns() if turn][: MAX_NESTING + 2]
    start = spans[0].start
    variations = [(*match.actions[start : span.start], match.states[span.start].legal_actions()[-1]) for span in spans]
    text = match.rewound(start).play(variations[0][0]).text() + " ".join(
        f"(1. {' '.join(each)})" for each in variations
    )
    with pytest.raises(RecordError, match=f"nested {MAX_NESTING} levels deep at most"):
        parse(text)


def _is_long(playout):
    return len(playout["actions"].split()) > 150
