"""Putting facts into words.

A sentence is always one whole template with named parts, and is never joined from fragments, so that a translation can
replace it and reorder its parts. Every template passes through `say` or `say_count`.
"""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import GNUTranslations

_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))
_catalogue: "GNUTranslations | None" = None


def use_catalogue(compiled: bytes | None) -> None:
    """Speak the language of a compiled gettext catalogue from now on, or English again. Only the page calls this."""
    from gettext import GNUTranslations

    global _catalogue  # noqa: PLW0603 (a worker serves one reader)
    _catalogue = GNUTranslations(BytesIO(compiled)) if compiled else None


def say(template: str, /, **parts: object) -> str:
    """Return a sentence in the reader's language, with its named parts filled in."""
    return (_catalogue.gettext(template) if _catalogue and template else template).format_map(parts)


def phrase(template: str, /) -> str:
    """Mark a template that is kept in a table for translation. It passes through `say` when it is shown."""
    return template


def say_count(count: int, one: str, other: str, /, **parts: object) -> str:
    """Return the singular or the plural form of a sentence. Either may name `{count}`."""
    template = _catalogue.ngettext(one, other, count) if _catalogue else one if count == 1 else other
    return template.format(count=count, **parts)


class Labels(Mapping[str, str]):
    """A table of phrases, each of which is said when it is looked up."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._phrases = phrases

    def __getitem__(self, key: str) -> str:
        return say(self._phrases[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._phrases)

    def __len__(self) -> int:
        return len(self._phrases)


def figure(number: int) -> str:
    """Return a large number with its thousands set apart."""
    if number < 1000:
        return str(number)
    thousands, rest = figure(number // 1000), f"{number % 1000:03}"
    # Translators: a number such as 20,000.
    return say("{thousands},{rest}", thousands=thousands, rest=rest)


def all_of(items: Sequence[str]) -> str:
    """Return "a, b and c"."""
    return items[0] if len(items) == 1 else say("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def any_of(items: Sequence[str]) -> str:
    """Return "a, b or c"."""
    return items[0] if len(items) == 1 else say("{most} or {last}", most=", ".join(items[:-1]), last=items[-1])


def isolated(name: str) -> str:
    """Return a player's name in a Unicode isolate, so that its direction cannot disturb the sentence around it.

    ASCII needs none. An isolate of the name's own is dropped, since it could close ours.
    """
    return name if name.isascii() else f"\u2068{name.translate(_ISOLATES)}\u2069"
