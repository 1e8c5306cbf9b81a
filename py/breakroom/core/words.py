"""Putting facts into words.

A sentence is always one whole template with named parts, and is never joined from fragments, so that a translation can
replace it and reorder its parts. Every template passes through `say` or `say_count`.
"""

import re

# Right-to-left scripts, and the marks that change the direction of text.
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff\u200f\u202a-\u202e]")


def say(template: str, /, **parts: object) -> str:
    """Return a sentence with its named parts filled in."""
    return template.format_map(parts)


def say_count(count: int, one: str, other: str, /, **parts: object) -> str:
    """Return the singular or the plural form of a sentence. Either may name `{count}`."""
    return say(one if count == 1 else other, count=count, **parts)


def all_of(items: list[str]) -> str:
    """Return "a, b and c"."""
    return items[0] if len(items) == 1 else say("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def isolated(name: str) -> str:
    """Return a player's name in a form whose direction of writing cannot disturb the sentence around it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name
