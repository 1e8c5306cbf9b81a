"""The sites of earlier releases, built from the repository's history by their own build.py."""

import os
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tools.project import ToolError, run
from tools.site.cache import cached

VERSION_1 = "805f0aa10e3073af9ee72f5ae07608bc29c66975"
VERSION_2 = "91cc2bf1421402574d3e33b3524d8197476e1381"


def released_site(commit):
    def build(folder):
        with tempfile.TemporaryDirectory() as scratch:
            archive, source = Path(scratch, "source.zip"), Path(scratch, "source")
            try:
                run(f"read commit {commit}", "git", "-c", "core.autocrlf=false", "archive", "-o", archive, commit)
            except ToolError:
                if "GITHUB_ACTIONS" in os.environ:  # Nothing is published without this test.
                    raise
                pytest.skip("This copy lacks the repository's history. Use a full clone, or `git fetch --unshallow`.")
            with zipfile.ZipFile(archive) as files:
                files.extractall(source)
            run(f"build commit {commit}", sys.executable, source / "build.py", "--out", folder / "site", cwd=source)

    return cached("release", [commit], build) / "site"
