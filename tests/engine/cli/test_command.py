"""The command's `play`, `show` and `review`, as a person uses them."""

import io
import os
import re
import subprocess
import sys

import pytest

import breakroom
from breakroom.cli.terminal import Progress
from tests.engine.support import played
from tools.project import ROOT

WON = "L5 R5 L4 R4 L3 R3 L2 R2 L1"
DEALT = "deal=1 deal=2 deal=3 deal=A deal=B deal=C first=numbers"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def saved(tmp_path, match, encoding="utf-8"):
    (tmp_path / "game.txt").write_text(match.text(), encoding=encoding)
    return "game.txt"


def test_friends_play_to_the_end_and_get_the_record(run):
    output = run("play", "breakout", "friend", "--option=Variant=easy", typed=WON.lower().replace(" ", "\n"))
    assert "Break Out: Red wins (rope)" in output
    assert breakroom.load(output) == played("breakout", WON, Variant="easy")


def test_a_refused_line_plays_nothing_and_says_why(run):
    lines = ["first=gold", "e8-e9 e9-e10", "e8-e9 g8-g9 d10-d9", "", "E8 - E9, g8-g9", "quit"]
    output = run("play", "breakthru", "friend", typed="\n".join(lines))
    assert "That ship has already moved this turn" in output
    assert 'Your turn ends before "d10-d9"' in output
    assert breakroom.load(output).actions == ("first=gold", "e8-e9", "g8-g9")


def test_undo_takes_back_the_reply_too_and_a_saved_game_is_played_on(run, tmp_path):
    run("play", "breakout", "1", "--option=Variant=easy", "--save=game.txt", typed="undo\nL1\nundo\nL5\n")
    first = breakroom.load((tmp_path / "game.txt").read_bytes())
    assert (first.actions[0], len(first.actions)) == ("L5", 2)
    run("play", "game.txt", "1", "--save=game.txt", typed="resign\n")
    later = breakroom.load((tmp_path / "game.txt").read_bytes())
    assert (later.actions, later.outcome.winner) == (first.actions, "blue")
    with pytest.raises(SystemExit, match="already exists"):
        run("play", "breakout", "--save=game.txt")


def test_a_bot_that_fails_loses_to_the_person(run, tmp_path):
    (tmp_path / "bot.py").write_text("def choose(match):\n    raise KeyError('lost')", encoding="utf-8")
    output = run("play", "breakout", "bot.py", "--seat=Blue")
    assert "KeyError: 'lost'" in output
    assert breakroom.load(output).outcome.winner == "blue"


def test_a_person_is_shown_nothing_of_the_other_hand(run, tmp_path):
    def shown(hand):
        match = played("line", f"deal=1 deal=2 deal=3 {hand} first=numbers")
        return run("play", saved(tmp_path, match), "1", typed="moves\nhint\nA@W11\nquit\n")

    output = shown("deal=A deal=B deal=C")
    assert "Numbers holds 1 2 3" in output
    assert output == shown("deal=H deal=I deal=J")


def test_the_screen_is_wiped_between_friends_with_secrets(run, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", screen := Terminal())
    run("play", saved(tmp_path, played("line", DEALT)), "friend", typed="\n1@W11\n\n\nquit\n")
    before, after = screen.getvalue().split("\x1b[2J")
    assert re.findall(r"holds [^?,]+,", before) == ["holds 1 2 3,", "holds 2 3,"]
    assert re.findall(r"holds [^?,]+,", after) == ["holds A B C,"]
    assert "W11" in after.partition("Don't Break the Line")[0]  # The announcement outlives the wipe.
    assert not re.search("^11  S  1", after, re.MULTILINE)


def test_show_reads_a_file_a_link_and_standard_input_alike(run, tmp_path):
    match = played("breakout", WON, Variant="easy", Red="Zoë")
    link = run("show", saved(tmp_path, match, "utf-16"), "--link").strip()
    outputs = {run("show", "game.txt"), run("show", link), run("show", "-", typed=match.text())}
    assert outputs == {f"{match.text()}\n{match}\n"}
    assert run("show", link, "--turn=2").endswith(f"{match.rewound(2)}\n")


def test_show_gives_a_seat_its_view_and_keeps_control_codes_from_the_terminal(run, tmp_path):
    output = run("show", saved(tmp_path, played("line", DEALT, Numbers="\x1b[2JAnn")), "--seat=letters")
    assert ("Letters holds A B C" in output, "deal=1" in output, "\x1b" in output) == (True, False, False)


def test_review_names_the_blunder(run, tmp_path):
    match = played("breakout", "L5 R5 L4 R4 L3 R3 L2 R2 R1", Variant="easy")
    assert re.search(r"9\. Red +R1 +\+1\.00 +Blunder.*L1", run("review", saved(tmp_path, match), "--nodes=500"))


def test_one_of_the_arenas_games_can_be_picked(run, tmp_path):
    run("arena", "breakout", "random", "1", "--games=2", "--jobs=1", "--records=games.txt")
    assert '[Blue "random"]' in run("show", "games.txt", "--game=2")
    for arguments, cause in (([], "holds 2 games"), (["--game=3"], "no game 3")):
        with pytest.raises(SystemExit, match=cause):
            run("show", "games.txt", *arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "the games are breakout"),
        ("play line 9", "not a level"),
        ("play line --seat=red", "no seat"),
        ("play line --option=Mode=brutal", "Mode cannot be"),
        ("play game.txt", "hides some cards"),
        ("play game.txt --option=Mode=easy", "its own options"),
        ("play breakout --save=nowhere/game.txt", "No such file"),
        ("show missing.txt", "missing.txt: No such file"),
        ("show game.txt --turn=9", "no turn 9"),
        ("show https://example.org/#/open/1AAAA", "damaged"),
        ("review game.txt", "nothing to review"),
    ],
)
def test_bad_input_is_an_error_that_names_its_cause(run, tmp_path, arguments, cause):
    saved(tmp_path, played("line", DEALT).seen_by(None))
    with pytest.raises(SystemExit, match=cause):
        run(*arguments.split())


def test_the_progress_bar_is_for_a_terminal_only(monkeypatch):
    drawn = []
    for stream in (Terminal(), io.StringIO()):
        monkeypatch.setattr(sys, "stderr", stream)
        Progress(4).show(1, "note")
        drawn.append(stream.getvalue())
    assert drawn == ["\r[#####---------------] 1/4  note\r", ""]


def test_a_closed_pipe_gives_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "breakroom", "show", breakroom.link(breakroom.new("line"))]
    done = subprocess.run(command, cwd=ROOT / "py", stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
