"""The data of a link: a character for its kind, its bytes in letters and digits, and a checksum in hexadecimal.

Chat apps read `_` as formatting, and cut a link after about 300 unbroken characters. Hence Base62, in short groups.
"""

import math
import re
import string
import zlib

from breakroom.core.game import RecordError
from breakroom.core.words import say
from breakroom.formats.encoding import MAX_BYTES

RECORD, TURN, INVITATION, REPLY = KINDS = ("3", "4", "5", "6")
_MAX_LENGTH = 2 * MAX_BYTES
_RAW_DEFLATE = -15
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_BITS_A_DIGIT = math.log2(len(_DIGITS))
_GROUP_BYTES, _GROUP_DIGITS = 128, 172
_CHECKSUM_LENGTH = 8
# What mail and chat programs put into a long link when they break it over lines.
_WRAPPING = re.compile(r"[\s>|\u00ad\u200b-\u200f\u2060\ufeff]++|%(?:20|0[ADad])|=(?=\s)")


def damaged() -> RecordError:
    """Return the error of a link that did not arrive as it was sent."""
    return RecordError(say("This link is damaged: part of it is missing or changed. Ask for it again."))


def pack(record: str) -> str:
    """Return the data of a link that holds a record."""
    return seal(RECORD, deflate(record.encode()))


def unpack(data: str) -> bytes:
    """Undo `pack`, or raise `RecordError`."""
    kind, contents = unseal(data)
    if kind != RECORD:
        raise RecordError(say("This link holds no record. Use Share in the page to get one that does."))
    return inflate(contents)


def seal(kind: str, contents: bytes) -> str:
    """Return the data of a link. It ends in a letter or a digit, so that chat apps keep all of it."""
    groups = (contents[at : at + _GROUP_BYTES] for at in range(0, len(contents), _GROUP_BYTES))
    body = kind + "-".join(map(_in_digits, groups))
    return f"{body}{zlib.crc32(body.encode()):08x}"


def unseal(data: str) -> tuple[str, bytes]:
    """Undo `seal`, or raise `RecordError`. The data may be wrapped, and anything may follow it."""
    body = body_of(data)
    if body[0] not in KINDS:
        raise RecordError(say("This link was made by a newer Breakroom. Update this one to open it."))
    try:
        return body[0], b"".join(map(_from_digits, body[1:].split("-")))
    except (ValueError, OverflowError):
        raise damaged() from None


def body_of(data: str) -> str:
    """Return the data up to its checksum. The checksum also shows where it ends, whatever words follow it."""
    if len(data) > _MAX_LENGTH:
        raise RecordError(say("This link is over the limit of 1 MB."))
    letters = re.split(r"[^A-Za-z0-9_-]", _WRAPPING.sub("", data), maxsplit=1)[0]
    running, summed = 0, 0
    for guess in re.finditer(rf"(?<=.)(?=([0-9a-f]{{{_CHECKSUM_LENGTH}}}))", letters):
        running, summed = zlib.crc32(letters[summed : guess.start()].encode(), running), guess.start()
        if running == int(guess[1], 16):
            return letters[:summed]
    raise damaged()


def deflate(contents: bytes) -> bytes:
    """Return bytes compressed, with no header."""
    return zlib.compress(contents, level=9, wbits=_RAW_DEFLATE)


def inflate(deflated: bytes) -> bytes:
    """Undo `deflate`, or raise `RecordError`. It stops at the size limit."""
    inflater = zlib.decompressobj(wbits=_RAW_DEFLATE)
    try:
        contents = inflater.decompress(deflated, MAX_BYTES + 1)
    except zlib.error:
        raise damaged() from None
    if len(contents) > MAX_BYTES:
        raise RecordError(say("This link holds a record over the limit of 1 MB."))
    if not inflater.eof:
        raise damaged()
    return contents


def _in_digits(group: bytes) -> str:
    number, digits = int.from_bytes(group), []
    for _ in range(math.ceil(8 * len(group) / _BITS_A_DIGIT)):
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> bytes:
    if len(digits) > _GROUP_DIGITS:
        raise ValueError(digits)
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number.to_bytes(int(len(digits) * _BITS_A_DIGIT / 8))
