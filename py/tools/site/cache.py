"""Keep the slow parts of a build in .cache/, named after their inputs. Builds may run side by side."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.project import ROOT

CACHE = ROOT / ".cache"
KEEP_SECONDS = 60 * 60
KEEP_ENTRIES = 3


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="scratch-", dir=CACHE) as folder:
        yield Path(folder)


def cached(name: str, inputs: list[str | bytes], make: Callable[[Path], object]) -> Path:
    """Return the folder that `make` fills for these inputs, calling it only the first time."""
    digests = (sha256(each.encode() if isinstance(each, str) else each) for each in inputs)
    entry = CACHE / name / sha256(" ".join(digests).encode())[:16]
    if not entry.exists():
        entry.parent.mkdir(parents=True, exist_ok=True)
        _forget_unused(entry.parent)
        with scratch_folder() as scratch:
            made = scratch / name
            made.mkdir()
            make(made)
            try:
                made.rename(entry)  # Atomic, so that no build ever sees half an entry.
            except OSError:
                if not entry.exists():  # Otherwise another build made the same thing first.
                    raise
    os.utime(entry)
    return entry


def _forget_unused(entries: Path) -> None:
    """Keep the latest few, and any that a running build or test may still be reading."""
    with contextlib.suppress(OSError), scratch_folder() as scratch:  # Another build may be clearing them too.
        for entry in sorted(entries.iterdir(), key=os.path.getmtime)[:-KEEP_ENTRIES]:
            if entry.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.move(entry, scratch)
