"""What can be wrong with a translation without anybody reading it."""

import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message

from tools.languages.extracting import forms_of
from tools.languages.markup import TAG


def missing(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """The messages that would be shown in English."""
    for wanted in template:
        found = catalogue.get(forms_of(wanted.id)[0])
        if wanted.id and not (found and found.id == wanted.id and is_translated(found)):
            yield forms_of(wanted.id)[0]


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(forms_of(message.string)) and not message.fuzzy


def mismatched(catalogue: Catalog) -> Iterator[str]:
    """The translations whose placeholders or elements differ from their message's."""
    for message in filter(is_translated, catalogue):
        for form in forms_of(message.string):
            # Any form may name its number or spell it out: French uses the singular for 0 too.
            ignored = {"{count}"} if message.pluralizable else set()
            if _marks(form, ignored) != _marks(forms_of(message.id)[-1], ignored):
                yield form


def _marks(text: str, ignored: set[str]) -> tuple[set[str], list[str]]:
    return set(re.findall(r"\{\{|\}\}|\{[^{}]*\}|[{}]", text)) - ignored, sorted(TAG.findall(text))
