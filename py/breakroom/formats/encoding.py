"""Outside text: its size limit, and the encodings that editors and mail programs save it in."""

import binascii
import codecs
import re

from breakroom.core.game import RecordError

MAX_BYTES = 1_000_000

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_QUOTED_PRINTABLE = re.compile(rb"^content-transfer-encoding: *quoted-printable", re.IGNORECASE | re.MULTILINE)


def read_text(source: str | bytes) -> str:
    """Return a record's text with plain line ends, or raise `RecordError`."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError(f"A record is text or bytes, not {type(source).__name__}.")
    if len(source) <= MAX_BYTES and isinstance(source, str):
        source = source.encode(errors="replace")
    if len(source) > MAX_BYTES or isinstance(source, str):
        raise RecordError("This record is over the limit of 1 MB.")
    return decode(bytes(source)).replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    """Return a file as text, whichever common encoding it is in."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:  # UTF-16 with no mark: most of its high bytes are zero.
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    if _QUOTED_PRINTABLE.search(data):
        data = binascii.a2b_qp(data)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
