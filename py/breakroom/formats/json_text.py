"""JSON from outside, bounded before it is parsed: deep nesting would kill the interpreter under Pyodide."""

import json
import math
import re
from typing import Any

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_json(text: str, max_bytes: int, max_depth: int) -> Any:
    """Parse JSON, or raise `ValueError` with a cause that reads on from "it is"."""
    if len(text) > max_bytes or len(text.encode(errors="replace")) > max_bytes:
        raise ValueError(f"over the limit of {max_bytes:,} bytes")
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > max_depth:
            raise ValueError(f"nested more than {max_depth} deep")
    try:
        return json.loads(text, parse_float=_finite, parse_constant=_finite)
    except ValueError:
        raise ValueError("not valid JSON") from None


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
