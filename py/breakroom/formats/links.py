"""A record in a link: a version character, the deflated text in URL-safe Base64, and its checksum in hexadecimal."""

import base64
import re
import zlib

from breakroom.core.game import RecordError
from breakroom.formats.encoding import MAX_BYTES

VERSION = "1"
_CHECKSUM_LENGTH = 8
_MAX_LENGTH = 2 * MAX_BYTES
_RAW_DEFLATE = -15
_DAMAGED = "This link is damaged: part of it is missing or changed. Ask for it again."


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def pack(record: str) -> str:
    """Return the data of an `#/open/` link. It ends in a letter or a digit, so that chat apps keep all of it."""
    deflated = zlib.compress(record.encode(), level=9, wbits=_RAW_DEFLATE)
    body = VERSION + base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    return body + _checksum(body)


def unpack(data: str) -> bytes:
    """Return the record in a link's data, or raise `RecordError`. Punctuation after it is a chat app's, and ignored."""
    if len(data) > _MAX_LENGTH:
        raise RecordError("This link is over the limit of 1 MB.")
    found = re.match(r"[A-Za-z0-9_-]*[A-Za-z0-9]", data)
    body, checksum = (found[0][:-_CHECKSUM_LENGTH], found[0][-_CHECKSUM_LENGTH:]) if found else ("", "")
    if not body or _checksum(body) != checksum:
        raise RecordError(_DAMAGED)
    if body[0] != VERSION:
        raise RecordError("This link was made by a newer Breakroom. Update this one to open it.")
    inflater = zlib.decompressobj(wbits=_RAW_DEFLATE)
    try:
        record = inflater.decompress(base64.urlsafe_b64decode(body[1:] + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RecordError(_DAMAGED) from None
    if len(record) > MAX_BYTES:
        raise RecordError("This link holds a record over the limit of 1 MB.")
    if not inflater.eof:
        raise RecordError(_DAMAGED)
    return record
