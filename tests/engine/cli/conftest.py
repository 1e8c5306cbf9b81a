import io
import sys

import pytest

from breakroom.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run the command in a scratch folder, and return what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8"))
        main(arguments)
        return capsys.readouterr().out

    return run
