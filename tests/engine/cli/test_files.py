"""No command overwrites or drops what a person wrote."""

import os
import subprocess
import sys
from random import Random

import pytest

import breakroom
from tests.engine.annotated import annotated_record, lost
from tools.project import ROOT

EASY = '[Game "breakout"]\n[Variant "easy"]\n'
STUDY = f"{EASY}\n1. L1 {{good start}} 2. R2 (2. R3 3. L4) 3. L2\n"
ARENA = ("arena", "breakout", "random", "random", "--games=2", "--jobs=1")
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs links, modes or a limit on the size of files.")


@pytest.fixture
def study(tmp_path):
    path = tmp_path / "study.txt"
    path.write_text(STUDY, encoding="utf-8")
    return path


def text_of(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", range(18))
def test_every_command_that_reads_and_writes_a_record_keeps_its_notes(run, study, tmp_path, seed):
    match, text, words = annotated_record(seed)
    rng = Random(seed)
    study.write_text(text, encoding="utf-8")
    typed = "".join(f"{rng.choice(['undo', '', *match.legal_actions()[:3]])}\n" for _ in range(8))
    outputs = [run("show", "study.txt").rpartition(f"\n{match.headline()}")[0], run("show", "study.txt", "--link")]
    outputs[1] = breakroom.load_link(outputs[1]).text()
    review = run("review", "study.txt", "--nodes=1") if match.state.turn > 1 else text
    run("play", "study.txt", "random", f"--seed={seed}", "--save=copy.txt", typed=f"{typed}resign\n")
    run("play", "study.txt", "friend", f"--seed={seed}", "--save=study.txt", typed=typed)
    for written in (*outputs, text_of(study), text_of(tmp_path / "copy.txt")):
        assert lost(text, written, words) == []
    assert [word for word in words if word not in review] == []


def test_playing_on_keeps_the_notes_and_so_does_undo(run, study):
    run("play", "study.txt", "friend", "--save=study.txt", typed="R5\n")
    assert text_of(study).endswith("1. L1 {good start}\n2. R2\n  (2. R3 3. L4)\n3. L2\n4. R5\n")
    run("play", "study.txt", "friend", "--save=study.txt", typed="undo\n" * 4 + "L5\n")
    assert text_of(study).endswith("1. L5\n  (1. L1 {good start} 2. R2 (2. R3 3. L4))\n")


@pytest.mark.parametrize("names", ['[Blue "Bob"]\n', ""])
def test_playing_on_changes_no_tag(run, study, names):
    study.write_text(f"{EASY}{names}", encoding="utf-8")
    before = breakroom.load(text_of(study))
    run("play", "study.txt", "2", "--save=study.txt", typed="L1\n")
    after = breakroom.load(text_of(study))
    assert (after.tags, len(after.actions)) == (before.tags, 2)


def test_the_text_and_the_other_games_around_a_record_stay(run, study):
    above, below = f"Club night\n\n{STUDY}\n", f"\n*\nAdjourned.\n\n{EASY}\nL3\n"
    study.write_text(f"{above}{EASY}L4{below}", encoding="utf-8")
    run("play", "study.txt", "friend", "--game=2", "--save=study.txt", typed="R4\n")
    assert text_of(study).startswith(above)
    assert text_of(study).endswith(below.removeprefix("\n*\n"))
    assert breakroom.load(text_of(study), game=2).actions == ("L4", "R4")


def test_a_message_with_a_link_is_not_replaced_by_its_game(run, study):
    message = f"Dear Bob, {breakroom.link(breakroom.new('breakout'))}"
    study.write_text(message, encoding="utf-8")
    with pytest.raises(SystemExit, match="another name"):
        run("play", "study.txt", "friend", "--save=study.txt", typed="prisoner=c\n")
    assert text_of(study) == message


def test_a_file_that_was_edited_during_the_game_is_spared(run, study, monkeypatch, capsys):
    def edit_and_move(_prompt):
        study.write_text(f"{STUDY}{{A new thought.}}", encoding="utf-8")
        return "R5"

    monkeypatch.setattr("builtins.input", edit_and_move)
    with pytest.raises(SystemExit, match="another program"):
        run("play", "study.txt", "friend", "--save=study.txt")
    assert text_of(study).endswith("{A new thought.}")
    assert "4. R5" in capsys.readouterr().out


def with_small_files(folder, limit, *arguments, typed=""):
    """Run the command where a write fails part-way, as on a full disk."""
    code = (
        "import resource; from breakroom.cli.main import main; "
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit})); main()"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((*sys.path, str(ROOT / "py")))}
    command = [sys.executable, "-B", "-c", code, *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, text=True, check=False
    )


@posix_only
def test_a_save_that_fails_part_way_leaves_the_old_file_and_prints_the_game(study, tmp_path):
    done = with_small_files(tmp_path, 40, "play", "study.txt", "friend", "--save=study.txt", typed="R5\n")
    assert (text_of(study), list(tmp_path.iterdir())) == (STUDY, [study])
    assert (done.returncode, done.stderr) == (1, "breakroom play: study.txt: File too large.\n")
    assert "4. R5" in done.stdout


@posix_only
def test_an_arena_that_cannot_write_leaves_whole_games_and_still_reports(run, tmp_path):
    run(*ARENA, "--records=whole.txt")
    first = text_of(tmp_path / "whole.txt").partition("\f")[0]
    done = with_small_files(tmp_path, len(first) + 20, *ARENA, "--records=games.txt")
    assert (done.returncode, text_of(tmp_path / "games.txt"), "Score: " in done.stdout) == (1, first, True)


@pytest.mark.parametrize("command", [(*ARENA, "--records=study.txt"), ("play", "breakout", "--save=study.txt")])
def test_an_existing_file_is_replaced_only_with_consent_or_if_it_is_empty(run, study, command):
    with pytest.raises(SystemExit, match=r"already exists.*--overwrite"):
        run(*command)
    assert text_of(study) == STUDY
    run(*command, "--overwrite")
    assert "good start" not in text_of(study)
    study.write_bytes(b"")
    run(*command)
    assert text_of(study).startswith('[Game "breakout"]')


@posix_only
def test_a_save_goes_through_a_link_and_keeps_the_files_mode_and_a_device_is_not_replaced(run, study, tmp_path):
    study.chmod(0o600)
    (tmp_path / "link.txt").symlink_to(study)
    run("play", "study.txt", "friend", "--save=link.txt", typed="R5\n")
    assert ((tmp_path / "link.txt").is_symlink(), study.stat().st_mode & 0o777) == (True, 0o600)
    assert "4. R5" in text_of(study)
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    run(*ARENA, "--records=pipe")
    assert (os.read(reader, 100_000).count(b"[Game "), (tmp_path / "pipe").is_fifo()) == (2, True)
    os.close(reader)


def test_a_view_says_that_it_leaves_the_notes_out(run, study, monkeypatch):
    study.write_text('[Game "line"] deal=1 deal=2 deal=3 deal=A deal=B deal=C first=numbers {ABC}', encoding="utf-8")
    monkeypatch.setattr(sys, "stderr", sys.stdout)
    for output in (run("show", "study.txt", "--seat=numbers"), run("play", "study.txt", "1")):
        assert ("ABC" in output, "are left out" in output) == (False, True)
