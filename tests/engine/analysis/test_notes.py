"""Whatever is written on the analysis board stays, on the turn that it was written for."""

from random import Random

import pytest

from breakroom.core.variations import MARKS, ROOT
from breakroom.formats import saves
from breakroom.formats.record import parse
from tests.engine.analysis.boards import Board, board_of
from tests.shipped.door import at, call, refusal

WORDS = ("good", "{braces}", "(1. L1)", "Zoë", "> quoted", "two\nlines", "&#125;", '[Game "line"]', "1-0", "שלום", ";")


def test_a_comment_half_way_through_a_turn_is_about_that_turn():
    board = board_of("breakthru", "first=gold e8-e9")
    assert board.notes()["title"] == "Turn 1: e8-e9"
    assert board.annotate("Why?").text == "first=gold 1. e8-e9 {Why?}"
    assert board.now["count"] == 2
    assert board.play("g8-g9").text == "first=gold 1. e8-e9 g8-g9 {Why?}"


def test_a_commented_half_turn_never_replaces_the_whole_turn_beside_it():
    board = board_of("breakthru", "first=gold e8-e9 g8-g9").annotate("Whole").back().play("e8-e9").annotate("Half")
    assert board.play("g8-g9").annotate("Still whole").text == (
        "first=gold 1. e8-e9 g8-g9 {Still whole} (1. e8-e9 {Half})"
    )


def test_half_a_turn_is_shown_again_after_a_reload():
    board = board_of("breakthru", "first=gold e8-e9")
    again = Board(board.saved, entry=board.place["entry"], begun=board.place["begun"])
    assert again.now["legal"] == board.now["legal"]
    for begun in ("e8-e9 g8-g9", "nonsense"):
        assert (Board(board.saved, entry=1, begun=begun).now["count"], again.now["save"]) == (1, None)


def test_a_place_and_a_comment_outlast_a_move_in_another_tab():
    here = board_of().play("L1 R2 L3")
    opened, place = here.notes(), here.place
    there = Board(here.saved).back(2).play("R4 L5")
    here = Board(there.saved).back(4).do("study_return", turn=place["turn"], entry=place["entry"], begun="")
    assert here.notes()["title"] == "Turn 3: L3"
    assert here.back(3).annotate("Here", opened=opened).text == "1. L1 2. R2 (2. R4 3. L5) 3. L3 {Here}"


def test_two_tabs_that_comment_on_one_turn_keep_both_comments():
    here = board_of().play("L1")
    opened = here.notes()
    here = Board(Board(here.saved).annotate("There", "!").saved)
    for _ in range(2):
        assert here.annotate("Here", opened=opened).text == "1. L1! {There Here}"


def test_a_comment_brings_back_a_turn_that_another_tab_has_deleted_and_no_other_turn_is_deleted_for_it():
    here = board_of().play("L1 R2")
    opened = here.notes()
    here = Board(Board(here.saved).delete().saved)
    assert "no longer" in refusal("refused", "study_delete", **at(here.now), turn=opened["turn"])
    assert here.annotate("Keep it", opened=opened).text == "1. L1 2. R2 {Keep it}"


def test_notes_are_put_into_words_and_a_comment_on_the_start_is_listed():
    board = board_of().play("L1").annotate("Too slow", "?")
    assert board.place["notesAloud"] == ["Marked as a mistake.", "Comment: Too slow"]
    assert board.place["entries"][0]["entry"] == 1
    first = board.back(3).annotate("An even start").place["entries"][0]
    assert (first["entry"], first["text"], first["comment"]) == (0, "The start", "An even start")


def contents(record):
    """Each line of play, with the comment and the mark at its end."""
    tree = parse(record).tree
    numbers = [ROOT, *(step.turn for step in tree.steps())]
    lines = {number: tuple(each for on in tree.path(number) for each in tree[on].actions) for number in numbers}
    return {lines[number]: (tree[number].comment, tree[number].mark) for number in numbers}


def step_at_random(board, rng, written):
    """`written` follows what a person would expect the study to hold."""
    roll, line = rng.random(), tuple(board.notes()["note"]["actions"])
    if roll < 0.4 and board.now["legal"]:
        board.play(rng.choice(board.now["legal"][:3]))
        after = tuple(board.notes()["note"]["actions"])
        for half in [each for each in written if each not in contents(board.saved["record"])]:
            assert after[: len(half)] == half
            written[after] = written.pop(half)
    elif roll < 0.6:
        written[line] = " ".join(rng.sample(WORDS, 2)), rng.choice(("", *MARKS)) if line else ""
        board.annotate(*written[line])
    elif roll < 0.75:
        board.do("study_step", turns=rng.choice((-2, -1, 1)))
    elif roll < 0.8:
        board.do("study_go", entry=rng.randrange(20)).do("study_switch", offset=1)
    elif roll < 0.9 and board.notes()["canMakeMainLine"]:
        board.promote(to_main_line=rng.random() < 0.5)
    elif roll < 0.95 and board.notes()["canDelete"]:
        board.delete().do("undo")
    else:
        saved, board = board.saved, Board(board.saved, entry=board.place["entry"], begun=board.place["begun"])
        board.saved = saved
        assert tuple(board.notes()["note"]["actions"]) == line
    return board


@pytest.mark.parametrize(("game", "options"), [("breakout", {}), ("breakthru", {}), ("breakthru", {"Setup": "free"})])
def test_every_note_and_variation_outlasts_the_boards_commands_its_save_and_its_export(game, options):
    for seed in range(4):
        rng, written = Random(seed), {(): ("The start", "")}
        board, lines = board_of(game, "", **options).annotate("The start"), set()
        for _ in range(60):
            board = step_at_random(board, rng, written)
            held = contents(board.saved["record"])
            assert {line: note for line, note in held.items() if any(note)} == written
            assert all(any(line == kept[: len(line)] for kept in held) for line in lines)
            lines = set(held)
        assert contents(call("export", table=board.now["table"])["text"]) == held
        assert contents(saves.read_entry(board.saved)[0].text()) == held
        assert contents(call("study_of", table=board.now["table"])["record"]) == held
