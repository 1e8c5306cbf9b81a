"""The data of a link: a version character, deflated bytes in URL-safe Base64, and a checksum in hexadecimal."""

import base64
import re
import zlib

from breakroom.core.game import RecordError
from breakroom.formats.encoding import MAX_BYTES

RECORD, MESSAGE = VERSIONS = ("1", "2")
"""Version 1 holds a record, and version 2 a message of a game with a friend."""
_MAX_LENGTH = 2 * MAX_BYTES
_RAW_DEFLATE = -15
# What mail and chat programs put into a long link when they break it over lines.
_WRAPPING = re.compile(r"[\s>|\u00ad\u200b-\u200f\u2060]++|%(?:20|0[AD])|=(?=\r?\n)")
_DAMAGED = "This link is damaged: part of it is missing or changed. Ask for it again."


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def pack(record: str) -> str:
    """Return the data of a link that holds a record."""
    return seal(RECORD, record.encode())


def seal(version: str, contents: bytes) -> str:
    """Return the data of an `#/open/` link. It ends in a letter or a digit, so that chat apps keep all of it."""
    deflated = zlib.compress(contents, level=9, wbits=_RAW_DEFLATE)
    body = version + base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    return body + _checksum(body)


def _body_of(data: str) -> str:
    """Return the data up to its checksum. The checksum also shows where it ends, whatever words follow it."""
    if len(data) > _MAX_LENGTH:
        raise RecordError("This link is over the limit of 1 MB.")
    letters = re.split(r"[^A-Za-z0-9_-]", _WRAPPING.sub("", data), maxsplit=1)[0]
    running, summed = 0, 0
    for guess in re.finditer(r"(?<=.)(?=([0-9a-f]{8}))", letters):
        running, summed = zlib.crc32(letters[summed : guess.start()].encode(), running), guess.start()
        if running == int(guess[1], 16):
            return letters[:summed]
    raise RecordError(_DAMAGED)


def cleaned(data: str) -> str:
    """Return a link's data as it was written, without the wrapping or the words that it has picked up since."""
    body = _body_of(data)
    return body + _checksum(body)


def unpack(data: str) -> bytes:
    """Return the record in a link's data, or raise `RecordError`."""
    version, record = unseal(data)
    if version != RECORD:
        raise RecordError("This link holds a turn of a game with a friend, not a record. Open it in the page.")
    return record


def unseal(data: str) -> tuple[str, bytes]:
    """Undo `seal`, or raise `RecordError`. The data may be wrapped, and anything may follow it."""
    body = _body_of(data)
    if body[0] not in VERSIONS:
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
    return body[0], record
