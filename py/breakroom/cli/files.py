"""The one place where the command writes a file: whole or not at all, and never over what it has not read."""

from __future__ import annotations

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from breakroom.core.seating import new_id


class OutputFile:
    """A file that this command is to write. Raises `ValueError` or `OSError` at once if it should not or cannot."""

    def __init__(self, name: Path, *, may_replace: bool) -> None:
        self._name, self._path = name, Path(os.path.realpath(name))  # A symbolic link stays one.
        self._stream: BinaryIO | None = None
        with self._naming_errors():
            with suppress(FileNotFoundError):
                if not stat.S_ISREG(name.stat().st_mode):  # A pipe or a device holds nothing, and cannot be replaced.
                    self._stream = name.open("wb")
                    return
            self._seen = self._version()
            if self._seen and self._path.stat().st_size and not may_replace:
                raise ValueError(f"{name} already exists. Choose another name, or add --overwrite to replace it.")
            self._path.parent.stat()
            if not os.access(self._path.parent, os.W_OK) or (self._seen and not os.access(self._path, os.W_OK)):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    def replace(self, text: str) -> None:
        """Make a text all that the file holds."""
        if self._stream:
            self.append(text)
            return
        draft = self._path.with_name(f".breakroom-{new_id()}")
        with self._naming_errors():
            try:
                with draft.open("xb") as file:
                    if self._seen:
                        self._check_unchanged()
                        shutil.copymode(self._path, draft)
                    file.write(_encoded(text))
                    file.flush()
                    os.fsync(file.fileno())
                self._check_unchanged()
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
            self._seen = self._version()

    def append(self, text: str) -> None:
        """Add a text to what `replace` wrote, at a cost that does not grow with the file."""
        with self._naming_errors():
            if self._stream:
                self._stream.write(_encoded(text))
                self._stream.flush()
                return
            self._check_unchanged()
            size = self._path.stat().st_size
            try:
                with self._path.open("ab") as file:
                    file.write(_encoded(text))
            except BaseException:
                os.truncate(self._path, size)
                raise
            self._seen = self._version()

    def close(self) -> None:
        """Let go of a pipe or a device."""
        if self._stream:
            with suppress(OSError):  # The write that failed has said so.
                self._stream.close()

    def _version(self) -> tuple[int, int, int] | None:
        try:
            facts = self._path.stat()
        except FileNotFoundError:
            return None
        return facts.st_ino, facts.st_size, facts.st_mtime_ns

    def _check_unchanged(self) -> None:
        if self._version() != self._seen:
            raise ValueError(f"{self._name} was changed by another program, so it is left as it is.")

    @contextmanager
    def _naming_errors(self) -> Iterator[None]:
        """An error should name the file as the user did, and not its draft."""
        try:
            yield
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self._name)) from None


def _encoded(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode()
