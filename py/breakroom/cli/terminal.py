"""What differs between a terminal and a pipe. A pipe gets plain lines and nothing else."""

from __future__ import annotations

import ctypes
import os
import re
import shutil
import sys
import time

_BAR_WIDTH = 20
_SECONDS_BETWEEN_LINES = 5
_STANDARD_OUTPUT = -11
_OBEY_ESCAPE_CODES = 0x0005


def harmless(text: str) -> str:
    """Return text without the characters that would command a terminal, or turn the rest of a line around."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]", "?", text)


def write(text: object = "", end: str = "\n") -> None:
    """Print plain text. All output passes here, so no file, name or bot can command the terminal."""
    print(harmless(str(text)), end=end)


def warn(text: str, end: str = "\n") -> None:
    """Print plain text on standard error."""
    print(harmless(text), end=end, file=sys.stderr, flush=True)


def clear_screen() -> None:
    """Wipe a terminal and what has scrolled off it, so that the next player sees no secret."""
    if not sys.stdout.isatty():
        return
    wipe = "\n" * shutil.get_terminal_size().lines + "\x1b[H\x1b[2J\x1b[3J"
    if sys.platform == "win32":  # The classic console obeys escape codes only in a mode that older ones lack.
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = kernel.GetStdHandle(_STANDARD_OUTPUT)
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        if not kernel.SetConsoleMode(console, mode.value | _OBEY_ESCAPE_CODES):
            sys.stdout.flush()
            os.system("cls")
            return
        print(wipe, end="", flush=True)
        kernel.SetConsoleMode(console, mode.value)
    else:
        print(wipe, end="", flush=True)


class Progress:
    """A bar on standard error if that is a terminal, and otherwise a line every few seconds."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._shown_at = time.monotonic()
        self._length = 0

    def show(self, done: int, note: str) -> None:
        """Tell how far the work has come."""
        if sys.stderr.isatty():
            bar = ("#" * (_BAR_WIDTH * done // self._total)).ljust(_BAR_WIDTH, "-")
            self._draw(f"[{bar}] {done}/{self._total}  {note}"[: shutil.get_terminal_size().columns - 1])
        elif time.monotonic() - self._shown_at >= _SECONDS_BETWEEN_LINES:
            self._shown_at = time.monotonic()
            warn(f"So far: {note}")

    def clear(self) -> None:
        """Take the bar away, to make room for other output."""
        if self._length:
            self._draw("")

    def _draw(self, line: str) -> None:
        print(f"\r{line.ljust(self._length)}\r", end="", file=sys.stderr, flush=True)
        self._length = len(line)
