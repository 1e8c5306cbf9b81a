"""Any argument or path works or gets a plain message, and outside text never commands the terminal."""

import ast
import io
import os
import re
import sys
from pathlib import Path

import pytest

import breakroom.cli.main

BOT = "def choose(match):\n    return match.legal_actions()[0]"
ARENA = ("arena", "breakout", "--games=2", "--jobs=1")
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")
ODD = [
    "",
    " ",
    "-1",
    "1e10",
    "1e999",
    "9" * 400,
    "9" * 5000,
    "²",
    "\x1b[2J\x9b",
    "\udcff",
    "a\nb",
    "a/" * 3000,
    ".",
    "loop",
]
PLACES = [
    *("play {}", "play breakout {}", "play breakout 1,seconds={}", "play breakout 1,nodes={}", "{}", "play line 1 {}"),
    *(
        f"play breakout --{flag}={{}}"
        for flag in ("seat", "seed", "save", "game", "option", "option=Red", "option=game")
    ),
    *("play breakout --option={}=x", "show {}", "review {}", "review game.txt --game={}", "play game.txt --game={}"),
    *(f"show game.txt --{flag}={{}}" for flag in ("game", "turn", "seat", "link", "link=http://x/")),
    *(
        f"arena breakout random random --games=2 --jobs=1 --{flag}={{}}"
        for flag in ("games", "seconds", "nodes", "seed", "option", "option=game", "opening", "opener", "records")
    ),
]


@pytest.fixture
def plainly(run, capsys):
    """Run the command, and return all that it said. An error other than an exit is a traceback, and fails the test."""

    def plainly(*arguments):
        try:
            said = run(*arguments)
        except SystemExit as stop:
            said = f"{stop}{''.join(capsys.readouterr())}"
        assert not CONTROL.search(said)
        assert not re.search("Exceeds the limit|codec|embedded null|Errno", said)
        return said

    return plainly


@pytest.mark.parametrize("place", PLACES)
def test_no_value_of_an_argument_gives_a_traceback_or_a_control_code(plainly, tmp_path, place):
    (tmp_path / "game.txt").write_text('[Game "breakout"] prisoner=c', encoding="utf-8")
    if os.name == "posix":
        (tmp_path / "loop").symlink_to("loop")
    for value in ODD:
        assert plainly(*(word.format(value) for word in place.split()))


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse some of these names.")
@pytest.mark.parametrize("name", ["\x1b[2J\u202e.py", "a,b.py", "a\nb.py", "\udcff.py", "C#/a.py", "x" * 252 + ".py"])
def test_a_file_may_have_any_name(plainly, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(BOT, encoding="utf-8")
    records = f"{name[:-3]}.gm"
    assert "of 2 games" in plainly(*ARENA, f"{name},seconds=1e10", "random", f"--records={records}")
    assert '[Blue "random"]' in plainly("show", records, "--game=1")


def test_what_a_bot_prints_or_raises_stays_text(tmp_path, capfd):
    source = (
        "import os\ndef choose(match):\n    print('a\\x1b[2J'); os.write(2, b'b\\x1b\\xff'); raise OSError('c\\x1b')"
    )
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    breakroom.cli.main.main([*ARENA, str(tmp_path / "bot.py"), "random"])
    output, errors = capfd.readouterr()
    assert ("OSError: c?" in output, "a?[2J\nb?" in errors, CONTROL.search(output + errors)) == (True, True, None)


@pytest.mark.parametrize("stream", ["stdin", "stdout", "stderr"])
def test_a_stream_may_be_closed(tmp_path, monkeypatch, stream):
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys, stream, None)
    breakroom.cli.main.main(["play", "breakout", f"--save={tmp_path / 'game.txt'}"])
    assert breakroom.load((tmp_path / "game.txt").read_bytes()).actions == ()


def test_only_one_module_prints_and_only_one_writes_files():
    def calls(path):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        return {ast.unparse(node.func).rpartition(".")[2] for node in nodes if isinstance(node, ast.Call)}

    modules = {path.name: calls(path) for path in Path(breakroom.cli.__file__).parent.glob("*.py")}
    assert [name for name, called in modules.items() if "print" in called] == ["terminal.py"]
    assert [name for name, called in modules.items() if called & {"write_text", "write_bytes", "truncate"}] == [
        "files.py"
    ]


def test_a_record_that_is_piped_keeps_every_letter_in_any_locale(tmp_path, monkeypatch):
    text = '[Game "breakout"] [Red "Zoë 小明"] {a\x7f\u202eb}'
    (tmp_path / "game.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    breakroom.cli.main.main(["show", str(tmp_path / "game.txt")])
    assert pipe.buffer.getvalue().decode().startswith(breakroom.load(text).text().replace("\n", os.linesep))


def test_an_empty_file_is_called_so(plainly, tmp_path):
    (tmp_path / "game.txt").touch()
    assert "game.txt is empty" in plainly("show", "game.txt")
