"""Where the project's files are, and how the tools run other programs."""

import os
import subprocess
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "node_modules"


class ToolError(Exception):
    """A failure whose message tells the user what to do, shown without a traceback."""


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def run(purpose: str, *command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Run a program quietly and return its output. `purpose` completes the sentence "Could not ..."."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise ToolError(f"Could not {purpose}: {error}") from error
    if done.returncode:
        raise ToolError(f"Could not {purpose}:\n{(done.stdout + done.stderr).strip()[-4000:]}")
    return done.stdout
