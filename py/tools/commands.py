"""The commands of build.py."""

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import install
from tools.project import ROOT, ToolError, run
from tools.server import SiteServer
from tools.site.assemble import build_site
from tools.site.languages import with_babel

TYPESCRIPT_PROJECTS = (".", "web/offline", "py/tools")  # The page, the service worker and Node have different globals.
TRAINER = "py/tools/breakthru/trainer/trainer.c"


def main(arguments: list[str]) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        match options.command:
            case "serve":
                return serve(options.out, options.port)
            case "lint":
                return lint()
            case "words":
                print(with_babel("update the catalogues", "extracting", *options.languages), end="")
                return 0
            case "test":
                return test(rest)
            case "bench":
                return bench(rest)
            case _:
                print(f"Wrote {build_site(options.out)}")
                return 0
    except ToolError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py", description="With no command, write the whole site to dist/.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="FOLDER", help="where to write the site")
    commands = parser.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build the site and serve it on 127.0.0.1")
    serving.add_argument("--port", type=_port, metavar="N", help="default: 8000, or a free one if that is taken")
    serving.add_argument("--out", type=Path, default=argparse.SUPPRESS, metavar="FOLDER", help="where to build")
    commands.add_parser("lint", help="run the linters and type checkers")
    words = commands.add_parser("words", help="bring the catalogues in locales/ up to date with the source")
    words.add_argument("languages", nargs="*", metavar="CODE", help="start a catalogue for this language, such as it")
    commands.add_parser("test", add_help=False, help="lint, then run every test; with arguments, run pytest on those")
    commands.add_parser("bench", add_help=False, help="measure the figures of docs/performance.md, or the named parts")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


def serve(folder: Path, port: int | None) -> int:
    site = build_site(folder)
    try:
        server = SiteServer(site, port=8000 if port is None else port)
    except OSError as error:
        if port is not None:
            raise ToolError(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from error
        server = SiteServer(site)
        print("Port 8000 is taken. Games saved under one port are not listed under another.")
    print(f"Breakroom is at {server.url} (Ctrl+C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def lint() -> int:
    python = install.virtual_environment()
    install.node_packages(dev=True)
    run("declare the engine's types for the page", python, "-m", "tools.declarations", cwd=ROOT / "py")
    checks = {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "biome": [*install.node_program("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
        **{f"tsc {each}": [*install.node_program("typescript", "tsc"), "-p", each] for each in TYPESCRIPT_PROJECTS},
    }
    with tempfile.TemporaryDirectory() as folder:
        if shutil.which("cc"):
            header = run("write the trainer's header", python, "-m", "tools.breakthru.constants", cwd=ROOT / "py")
            Path(folder, "constants.h").write_text(header, encoding="utf-8")
            checks["cc"] = ["cc", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-I", folder, TRAINER]
        failed = [name for name, command in checks.items() if _show(name, command)]
    print(f"Failed: {', '.join(failed)}" if failed else f"All {len(checks)} checks passed.", flush=True)
    return 1 if failed else 0


def test(arguments: list[str]) -> int:
    python = install.virtual_environment()
    install.node_packages(dev=True)
    install.browsers(python)
    install.optional_programs()
    if arguments:
        return _show("pytest", [python, "-m", "pytest", *arguments])
    lint_status = lint()
    workers = min((os.cpu_count() or 1) + 1, 4)  # One more than the cores, since browser tests spend time waiting.
    test_status = _show("pytest", [python, "-m", "pytest", f"-n{workers}", "--dist=worksteal", "--durations=10"])
    if lint_status:
        print("The linters or type checkers failed: see the top of this run.", file=sys.stderr)
    return test_status or lint_status


def bench(arguments: list[str]) -> int:
    python = install.virtual_environment()
    install.browsers(python)
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    return subprocess.call([python, "-m", "tests.bench", *arguments], cwd=ROOT, env=environment)


def _show(name: str, command: list[str]) -> int:
    print(f"== {name}", flush=True)
    return subprocess.call(command, cwd=ROOT)
