"""Outside text: its size limit, and turning the bytes of a file into text."""

import binascii
import re
from contextlib import suppress

from breakroom.core.game import RecordError
from breakroom.core.words import say

MAX_BYTES = 1_000_000
MAX_FILE_BYTES = 100 * MAX_BYTES
"""For a file of many games, each of which keeps to the limit for one."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
_QUOTED_PRINTABLE = re.compile(rb"^content-transfer-encoding: *quoted-printable", re.IGNORECASE | re.MULTILINE)


def read_text(source: str | bytes, limit: int = MAX_BYTES) -> str:
    """Return a record's text with plain line ends, or raise `RecordError`."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError(f"A record is text or bytes, not {type(source).__name__}.")
    data = source[: limit + 1].encode(errors="replace") if isinstance(source, str) else bytes(source[: limit + 1])
    if len(data) > limit:
        raise RecordError(say("This record is over the limit of {most} MB.", most=limit // 1_000_000))
    if _QUOTED_PRINTABLE.search(data):  # A mail's source spells out bytes. Without its header, it is not decoded twice.
        text = decode(binascii.a2b_qp(_QUOTED_PRINTABLE.sub(b"", data)))
    else:
        text = data.decode() if isinstance(source, str) else decode(data)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    """Return a file as text, whichever common encoding it is in, or raise `RecordError`."""
    # What we write must read back exactly, and the library takes a record that holds "5€" or "A×B" for Windows-1252.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes  # It takes 32 ms to import, and most visits open no such file.

    if (found := from_bytes(data, cp_isolation=_ENCODINGS).best()) is None:
        raise RecordError(say("This file is not text that can be read. If it holds a game, save it as UTF-8."))
    return str(found)
