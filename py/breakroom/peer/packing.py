"""Frozen dataclasses as few bytes, for links: the fields in their order, with no names and each hash as 32 bytes."""

from dataclasses import fields, is_dataclass
from io import BytesIO
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from breakroom.core.words import say
from breakroom.formats.typed_json import build
from breakroom.peer.dealing import Digest

T = TypeVar("T")

_DIGEST_BYTES = 32
_LONGEST_NUMBER = 8


def pack(value: object) -> bytes:
    """Return a dataclass as bytes."""
    return _pack(type(value), value)


def unpack(kind: type[T], data: bytes) -> T:
    """Undo `pack`, or raise `ValueError`. Every field is checked, as it is when it comes from JSON."""
    stream = BytesIO(data)
    plain = _unpack(kind, stream)
    if stream.read(1):
        raise ValueError(say("It goes on past its end."))
    return build(kind, plain)


def _pack(kind: Any, value: Any) -> bytes:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind == Digest:
        return bytes.fromhex(value)
    if origin in (Union, UnionType):
        return _pack(int, 0) if value is None else _pack(int, 1) + _pack(_if_given(kind), value)
    if origin is Annotated:
        return _pack(arguments[0], value)
    if origin is tuple:
        return _pack(int, len(value)) + b"".join(_pack(arguments[0], item) for item in value)
    if is_dataclass(kind):
        return b"".join(_pack(each.type, getattr(value, each.name)) for each in fields(kind))
    if kind in (int, bool):  # Seven bits to a byte, the lowest first. The top bit says that more follow.
        return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _pack(int, value // 128)
    text: bytes = value if kind is bytes else value.encode()
    return _pack(int, len(text)) + text


def _unpack(kind: Any, stream: BytesIO) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind == Digest:
        return _take(stream, _DIGEST_BYTES).hex()
    if origin in (Union, UnionType):
        return _unpack(_if_given(kind), stream) if _number(stream) else None
    if origin is Annotated:
        return _unpack(arguments[0], stream)
    if origin is tuple:
        return [_unpack(arguments[0], stream) for _ in range(_number(stream))]
    if is_dataclass(kind):
        return {each.name: _unpack(each.type, stream) for each in fields(kind)}
    if kind in (int, bool):
        return kind(_number(stream))
    taken = _take(stream, _number(stream))
    return taken if kind is bytes else taken.decode()


def _if_given(optional: Any) -> Any:
    return next(each for each in get_args(optional) if each is not NoneType)


def _number(stream: BytesIO) -> int:
    number = 0
    for place in range(_LONGEST_NUMBER):
        (byte,) = _take(stream, 1)
        number += (byte % 128) << (7 * place)
        if byte < 128:
            return number
    raise ValueError(say("A number in it is too large."))


def _take(stream: BytesIO, count: int) -> bytes:
    taken = stream.read(count)
    if len(taken) < count:
        raise ValueError(say("It ends too soon."))
    return taken
