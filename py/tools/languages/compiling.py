"""Compile each catalogue into CODE.mo for the engine, and CODE.json for the page.

Usage: python -m tools.languages.compiling CHECKOUT CATALOGUES OUT
"""

import gettext
import json
import sys
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tools.languages.checking import is_translated, mismatched
from tools.languages.extracting import ENGINE, forms_of, read_catalogue
from tools.languages.markup import translated

SAMPLE_COUNTS = (*range(200), 1_000_000)  # Enough to meet every plural form of every language.


def compile_catalogue(path: Path, checkout: Path, out: Path) -> None:
    catalogue = read_catalogue(path)
    for form in mismatched(catalogue):
        sys.exit(f"In {path.name}, this translation has other placeholders or tags than its message: {form}")
    code, locale = path.stem.replace("_", "-"), Locale.parse(path.stem)
    done = list(filter(is_translated, catalogue))
    # Each side gets only its own messages, so that nothing is downloaded twice.
    engine = Catalog(locale, fuzzy=False, creation_date=catalogue.creation_date, revision_date=catalogue.creation_date)
    engine.mime_headers = catalogue.mime_headers
    for message in done:
        if any(place.startswith(ENGINE) for place, _ in message.locations):
            engine.add(message.id, message.string)
    with (out / f"{code}.mo").open("wb") as file:
        write_mo(file, engine)

    words = {forms_of(each.id)[0]: forms_of(each.string) for each in done}
    scripts = (each for each in done if any(place.endswith(".js") for place, _ in each.locations))
    markup = "\n".join(each.read_text(encoding="utf-8") for each in sorted((checkout / "web").rglob("*.html")))
    form_of = gettext.c2py(catalogue.plural_expr)
    page = {
        "messages": {(key := forms_of(each.id)[0]): words[key] for each in scripts},
        "plurals": {locale.plural_form(count): form_of(count) for count in reversed(SAMPLE_COUNTS)},
        "templates": translated(markup, lambda message: words.get(message, [message])[0]),
    }
    (out / f"{code}.json").write_text(json.dumps(page), encoding="utf-8")


if __name__ == "__main__":
    checkout_folder, catalogues, out_folder = map(Path, sys.argv[1:])
    for each_path in catalogues.glob("*.po"):
        compile_catalogue(each_path, checkout_folder, out_folder)
