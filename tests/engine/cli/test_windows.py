"""What Windows does differently, imitated."""

import ctypes
import io
import sys
from multiprocessing.pool import IMapIterator
from types import SimpleNamespace

import pytest

from breakroom.cli.contest import Contest
from breakroom.cli.players import Player
from breakroom.cli.terminal import clear_screen


def test_the_arena_never_waits_for_a_game_without_a_time_limit(monkeypatch):
    """Windows delivers Ctrl-C only once such a wait is over."""
    waits, wait = [], IMapIterator.next

    def recorded(iterator, timeout=None):
        waits.append(timeout)
        return wait(iterator, timeout)

    monkeypatch.setattr(IMapIterator, "next", recorded)
    monkeypatch.setattr(IMapIterator, "__next__", recorded)
    assert len(list(Contest("breakout", (Player("random"),) * 2).results(2, jobs=2))) == 2
    assert waits
    assert all(timeout and timeout <= 0.5 for timeout in waits)


class ClassicConsole(io.StringIO):
    """It obeys escape codes only once its mode says so, and before Windows 10 it has no such mode."""

    def __init__(self, has_mode):
        super().__init__()
        self.has_mode, self.mode, self.shown = has_mode, 3, "Numbers holds 1 2 3"

    def isatty(self):
        return True

    def write(self, text):
        self.shown = "" if self.mode & 4 and "\x1b[2J\x1b[3J" in text else self.shown + text

    def get_mode(self, _handle, mode):
        mode._obj.value = self.mode
        return 1

    def set_mode(self, _handle, mode):
        self.mode = mode if self.has_mode else self.mode
        return self.has_mode

    def system(self, command):
        self.shown = "" if command == "cls" else self.shown


@pytest.mark.parametrize("has_mode", [True, False])
def test_the_classic_console_is_wiped(monkeypatch, has_mode):
    console = ClassicConsole(has_mode)
    kernel = SimpleNamespace(GetStdHandle=int, GetConsoleMode=console.get_mode, SetConsoleMode=console.set_mode)
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setattr("os.system", console.system)
        patch.setattr(sys, "stdout", console)
        patch.setattr(sys, "platform", "win32")
        clear_screen()
    assert (console.shown, console.mode) == ("", 3)
