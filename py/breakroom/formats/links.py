"""A record in a link: a version character, the deflated text in URL-safe Base64, and its checksum in hexadecimal."""

import base64
import re
import zlib

from breakroom.core.game import RecordError
from breakroom.formats.encoding import MAX_BYTES

VERSION = "1"
_MAX_LENGTH = 2 * MAX_BYTES
_RAW_DEFLATE = -15
# What mail and chat programs put into a long link when they break it over lines.
_WRAPPING = re.compile(r"[\s>|\u00ad\u200b-\u200f\u2060]++|%(?:20|0[AD])|=(?=\r?\n)")
_DAMAGED = "This link is damaged: part of it is missing or changed. Ask for it again."


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def pack(record: str) -> str:
    """Return the data of an `#/open/` link. It ends in a letter or a digit, so that chat apps keep all of it."""
    deflated = zlib.compress(record.encode(), level=9, wbits=_RAW_DEFLATE)
    body = VERSION + base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    return body + _checksum(body)


def _body_of(data: str) -> str:
    """Return the data up to its checksum. The checksum also shows where it ends, whatever words follow it."""
    letters = re.split(r"[^A-Za-z0-9_-]", _WRAPPING.sub("", data), maxsplit=1)[0]
    running, summed = 0, 0
    for guess in re.finditer(r"(?<=.)(?=([0-9a-f]{8}))", letters):
        running, summed = zlib.crc32(letters[summed : guess.start()].encode(), running), guess.start()
        if running == int(guess[1], 16):
            return letters[:summed]
    raise RecordError(_DAMAGED)


def unpack(data: str) -> bytes:
    """Return the record in a link's data, or raise `RecordError`. It may be wrapped, and anything may follow it."""
    if len(data) > _MAX_LENGTH:
        raise RecordError("This link is over the limit of 1 MB.")
    body = _body_of(data)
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
