"""JSON from outside, bounded before it is parsed: deep nesting would kill the interpreter under Pyodide."""

import json
import math
import re
from typing import Any

from breakroom.core.words import say

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_json(text: str, max_bytes: int, max_depth: int) -> Any:
    """Parse JSON, or raise `ValueError`."""
    if len(text) > max_bytes or len(text.encode(errors="replace")) > max_bytes:
        raise ValueError(say("It is over the limit of {bytes:,} bytes.", bytes=max_bytes))
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > max_depth:
            raise ValueError(say("It is nested more than {depth} deep.", depth=max_depth))
    try:
        return json.loads(text, parse_float=_finite, parse_constant=_finite)
    except ValueError:
        raise ValueError(say("It is not valid JSON.")) from None


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
