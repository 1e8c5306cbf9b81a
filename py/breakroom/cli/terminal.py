"""What differs between a terminal and a pipe. A pipe gets plain lines and nothing else."""

from __future__ import annotations

import re
import shutil
import sys
import time

_BAR_WIDTH = 20
_SECONDS_BETWEEN_LINES = 5


def harmless(text: str) -> str:
    """Return outside text without the control characters that would command a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


def clear_screen() -> None:
    """Wipe a terminal and what has scrolled off it, so that the next player sees no secret."""
    if sys.stdout.isatty():
        print("\n" * shutil.get_terminal_size().lines + "\x1b[H\x1b[2J\x1b[3J", end="", flush=True)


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
            print(f"So far: {note}", file=sys.stderr, flush=True)

    def clear(self) -> None:
        """Take the bar away, to make room for other output."""
        if self._length:
            self._draw("")

    def _draw(self, line: str) -> None:
        print(f"\r{line.ljust(self._length)}\r", end="", file=sys.stderr, flush=True)
        self._length = len(line)
