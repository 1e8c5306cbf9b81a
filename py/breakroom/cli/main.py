"""The command line: its commands, and errors in plain words."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from breakroom.cli import arena, play, show
from breakroom.cli.terminal import harmless

_COMMANDS = {
    "play": ("Play in the terminal against a level, a bot or a friend.", play.describe, play.run),
    "show": ("Print a record or a link, with its board.", show.describe_show, show.show),
    "review": ("Judge each turn of a record or a link.", show.describe_review, show.show_review),
    "arena": ("Play a seeded match between two levels or bots, and score it.", arena.describe, arena.run),
}
_EXAMPLES = """examples:
  breakroom play breakout 3
  breakroom arena breakout my_bot.py 1 --games 200 --records games.txt
  breakroom review games.txt --game 7"""
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))  # It repeats the arguments that it refuses.


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:  # The command was started with this stream closed.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A terminal may lack some letters of a name, but a record that is piped to a file must keep them.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _cause(error: ValueError | OSError) -> str:
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."


def _version() -> str:
    try:
        return metadata.version("breakroom")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="breakroom",
        description="Break Out, Breakthru and Don't Break the Line.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"breakroom {_version()}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (about, describe, run) in _COMMANDS.items():
        command = commands.add_parser(name, help=about, description=about)
        describe(command)
        command.set_defaults(run=run)
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name."""
    _prepare_streams()
    parser = _parser()
    arguments = parser.parse_args(argv)
    if not arguments.command:
        parser.print_help()
        return
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants. Python would flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (ValueError, OSError) as error:
        sys.exit(harmless(f"breakroom {arguments.command}: {_cause(error)}"))
