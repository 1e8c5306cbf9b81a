"""Using the page in another language, with the helpers that name its buttons in English."""

import re
from functools import cache

from playwright.sync_api import Locator, Page

from tools.languages import extracting
from tools.languages.markup import TAG
from tools.project import ROOT

MADE_UP = "eo"  # A browser must know the code, and the site has no such catalogue.


def stretched(message):
    """The message in brackets, and 40% longer. The filling breaks as words do."""
    if not re.search("[a-z]", TAG.sub("", re.sub(r"\{\w+\}", "", message)), re.IGNORECASE):
        return message
    more = round(0.4 * len(TAG.sub("", message))) - 2
    return f"[{message}{('··· ·····' * more)[: max(more, 0)].rstrip()}]"


def write_made_up_language(folder):
    catalogue = extracting.template()
    catalogue.locale = MADE_UP
    for message in catalogue:
        if message.id:
            forms = tuple(map(stretched, extracting.forms_of(message.id)))
            message.string = forms if message.pluralizable else forms[0]
    extracting.write_catalogue(folder / f"{MADE_UP}.po", catalogue)


@cache
def translations(code):
    catalogue = extracting.read_catalogue(ROOT / f"locales/{code}.po")
    pairs = (zip(*map(extracting.forms_of, (each.id, each.string)), strict=False) for each in catalogue if each.id)
    return {message: translation for forms in pairs for message, translation in forms}


def in_language(code, english, exact):
    """What to look for in place of an English name, or of a part of one."""
    if code == MADE_UP:
        return re.compile(rf"^\[?{re.escape(english)}[· ]*\]?$") if exact else english
    known = translations(code)
    fitting = [english] if exact else [each for each in known if english.lower() in each.lower()] or [english]
    patterns = (re.sub(r"\\\{\w+\\\}", ".*", re.escape(known.get(each, each))) for each in fitting)
    choices = "|".join(patterns).replace("/", r"\/").replace("'", ".").replace('"', ".").replace("\\\xa0", r"\s")
    return re.compile(f"^(?:{choices})$" if exact else choices)


def look_in(monkeypatch, language_of):
    """Have Playwright translate the names that it is asked for. `language_of` gives a page's code."""

    def translating(find, *, is_role):
        def found(self, first, *, exact=None, **options):
            code = language_of(self if isinstance(self, Page) else self.page)
            english = options.get("name") if is_role else first
            if code == "en" or not isinstance(english, str):
                return find(self, first, exact=exact, **options)
            wanted = in_language(code, english, exact)
            return find(self, first, **options | {"name": wanted}) if is_role else find(self, wanted)

        return found

    for kind in (Page, Locator):
        for name in ("get_by_role", "get_by_label", "get_by_text"):
            monkeypatch.setattr(kind, name, translating(getattr(kind, name), is_role=name == "get_by_role"))
