"""Outside text: its size limit, and the encodings that editors and mail programs save it in."""

import binascii
import json
import re

from breakroom.core.game import RecordError

MAX_BYTES = 1_000_000
MAX_FILE_BYTES = 100 * MAX_BYTES
"""For a file of many games, each of which keeps to the limit for one."""

_QUOTED_PRINTABLE = re.compile(rb"^content-transfer-encoding: *quoted-printable", re.IGNORECASE | re.MULTILINE)


def read_text(source: str | bytes, limit: int = MAX_BYTES) -> str:
    """Return a record's text with plain line ends, or raise `RecordError`."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError(f"A record is text or bytes, not {type(source).__name__}.")
    if len(source) <= limit and isinstance(source, str):
        source = source.encode(errors="replace")
    if len(source) > limit or isinstance(source, str):
        raise RecordError(f"This record is over the limit of {limit // 1_000_000} MB.")
    return decode(bytes(source)).replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    """Return a file as text, whichever common encoding it is in."""
    encoding = json.detect_encoding(data)
    if encoding == "utf-8":  # With no mark it judges by ASCII letters: a tag has them, and chat above it may not.
        encoding = json.detect_encoding(data[max(data.find(b"[\0"), 0) // 2 * 2 :])
    if not encoding.startswith("utf-8"):
        return data.decode(encoding, errors="replace")
    if _QUOTED_PRINTABLE.search(data):
        data = binascii.a2b_qp(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
