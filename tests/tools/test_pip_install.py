"""The package as a user has it: installed by pip, and used outside the checkout."""

import ast
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path
from random import Random

import pytest

import breakroom
from breakroom.games import GAMES
from tests.checkout import copy_checkout
from tools.project import ROOT, pyproject, run
from tools.site.runtime import plain_wheel

TUTORIAL = "docs/first-bot.md"


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


class Installation:
    def __init__(self, folder, source):
        self.venv, self.elsewhere = folder / "venv", folder / "elsewhere"
        self.elsewhere.mkdir()
        run("make an environment", sys.executable, "-m", "venv", "--without-pip", self.venv)
        self.scripts = Path(sysconfig.get_path("scripts", "venv", {"base": self.venv}))
        self.pip = (sys.executable, "-m", "pip", "--python", self.scripts / "python")
        run("install", *self.pip, "install", source, cwd=self.elsewhere)

    def run(self, program, *arguments, typed=""):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(
            [self.scripts / program, *arguments],
            cwd=self.elsewhere,
            env=environment,
            input=typed,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture(scope="module", params=["git URL", pytest.param("wheel", marks=pytest.mark.slow)])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    if request.param == "wheel":
        return Installation(folder, plain_wheel(ROOT, folder))
    checkout = copy_checkout(folder / "checkout")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for arguments in (("init",), ("add", "."), ("commit", "--no-verify", "-m", "Everything")):
        run("make a repository", "git", *identity, *arguments, cwd=checkout)
    return Installation(folder, f"git+{checkout.as_uri()}")


def test_the_package_installs_with_its_one_dependency_and_its_examples_run(installed):
    listed = run("list", *installed.pip, "list", "--format=freeze").split()
    assert [line.partition("==")[0].replace("_", "-") for line in listed] == ["breakroom", "charset-normalizer"]
    for page in ("README.md", "docs/python.md"):
        assert blocks(page, "python")
        for example in blocks(page, "python"):
            installed.run("python", "-I", "-c", example)
    # The computer players read the package's data files.
    computers = "import breakroom as b; assert b.choose(b.new('breakout'), nodes=100); print(b.__file__)"
    package = Path(installed.run("python", "-I", "-c", computers).strip())
    assert package.is_relative_to(installed.venv)
    assert package.with_name("py.typed").exists()
    version = f"breakroom {pyproject()['project']['version']}\n"
    assert installed.run("breakroom", "--version") == installed.run("python", "-m", "breakroom", "--version") == version


def test_the_tutorial_runs_as_written_but_for_fewer_games(installed):
    for bot in blocks(TUTORIAL, "python"):
        (installed.elsewhere / bot.split()[1]).write_text(bot, encoding="utf-8")
    commands = "".join(blocks(TUTORIAL, "sh")).splitlines()
    outputs = [installed.run(*shlex.split(re.sub(r"--games \d+", "--games 2", command))) for command in commands]
    reports = [output for output in outputs if "Score:" in output]
    assert len(reports) == 1 + len(GAMES)
    assert [report for report in reports if "forfeit" in report] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_scripted_game_is_played_to_its_end_in_the_terminal(installed, game):
    """The script offers every action that a random game had, and what is illegal at its moment is just refused."""
    rng, actions = Random(0), set()
    for _ in range(3):
        match = breakroom.new(game)
        while match.to_act and len(match.actions) < 200:
            actions |= set(match.legal_actions())
            match = match.play(rng.choice(match.legal_actions()))
    script = "\n".join(rng.choices(sorted(actions), k=50_000))
    output = installed.run("breakroom", "play", game, "1", "--seed=1", typed=script)
    assert breakroom.load(output[output.index("[Game ") :]).state.outcome
    assert "\x1b" not in output


def test_the_tutorials_bots_use_only_public_names():
    reference = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    public = set(re.findall(r"`(\w+)", reference))
    plain = {name for kind in (str, list, dict, Random) for name in dir(kind)}
    nodes = [node for bot in blocks(TUTORIAL, "python") for node in ast.walk(ast.parse(bot))]
    assert {node.attr for node in nodes if isinstance(node, ast.Attribute)} - plain <= public
    assert {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)} == {"import random"}
