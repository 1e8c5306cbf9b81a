"""Frozen dataclasses to JSON and back, checked on the way in against their own annotations."""

import json
import re
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin

from breakroom.core.words import say

T = TypeVar("T")

Count: TypeAlias = Annotated[int, range(2**53)]

# Control characters, half a surrogate pair, and marks that would reverse the text around them.
_UNFIT = r"\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"


def one_line(longest: int) -> re.Pattern[str]:
    """Return the pattern of a line of text that is fit to show."""
    return re.compile(f"[^{_UNFIT}]{{0,{longest}}}")


def tidied(text: str) -> str:
    """Return typed text as one such line."""
    return " ".join(re.sub(f"[{_UNFIT}]", " ", text).split())


def fields_of(value: Any) -> dict[str, object]:
    """Return a dataclass's own fields."""
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def write_json(value: object) -> str:
    """Return compact JSON. Going through `dataclasses.asdict` would double the cost of a whole move."""
    return json.dumps(value, default=fields_of, ensure_ascii=False, separators=(",", ":"))


def build(kind: type[T], value: object) -> T:
    """Return a dataclass from its parsed JSON, or raise `ValueError` naming the field at fault.

    An annotation may hold a range for a number or for a tuple's length, or a pattern for a string.
    """
    return cast("T", _build(kind, value, kind.__name__.lower()))


def _build(kind: Any, value: Any, name: str) -> Any:
    if type(value) is kind:
        return value
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if value is None else _build(next(each for each in arguments if each is not NoneType), value, name)
    if origin is Annotated:
        built = _build(arguments[0], value, name)
        if _within(arguments[1], built):
            return built
    elif origin is Literal:
        if value in arguments:
            return value
    elif origin is tuple:
        if type(value) is list:
            return tuple(_build(arguments[0], item, name) for item in value)
    elif origin is dict:
        if type(value) is dict:
            return {_build(arguments[0], key, name): _build(arguments[1], item, name) for key, item in value.items()}
    elif isinstance(kind, type) and is_dataclass(kind) and type(value) is dict:
        return kind(**{each.name: _build(each.type, value.get(each.name), each.name) for each in fields(kind)})
    raise ValueError(say('Its "{name}" is missing or out of bounds.', name=name))


def _within(bounds: range | re.Pattern[str], value: Any) -> bool:
    if isinstance(bounds, range):
        return (len(value) if isinstance(value, tuple) else value) in bounds
    return bool(bounds.fullmatch(value))
