"""Every word that a player meets is in every catalogue, and a catalogue cannot break the page."""

import json
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog

from breakroom.core import words
from breakroom.games import GAMES
from tools.languages import checking, compiling, extracting, markup
from tools.languages.bypassing import bypassing
from tools.project import ROOT

LOCALES = ROOT / "locales"
SPEAKING_ON_IMPORT = """
import importlib, pkgutil, breakroom.core.words as words, traceback
class Listener:
    def gettext(self, template, *plural):
        print(traceback.extract_stack()[-3].filename, template)
        return template
    ngettext = gettext
words._catalogue = Listener()
import breakroom
for module in pkgutil.walk_packages(breakroom.__path__, "breakroom."):
    if "__main__" not in module.name and ".cli" not in module.name:
        importlib.import_module(module.name)
"""


@pytest.fixture(scope="module")
def template():
    return extracting.template()


def catalogue_of(translations, locale="de"):
    catalogue = Catalog(locale, fuzzy=False)
    for message, translation in translations.items():
        catalogue.add(message, translation, locations=[("web/a.js", 0), ("py/breakroom/a.py", 0)])
    return catalogue


def places(catalogue):
    return {each.id: {place for place, _ in each.locations} for each in catalogue if each.id}


def test_the_site_has_spanish_german_and_french():
    assert {path.stem for path in LOCALES.glob("*.po")} >= {"de", "es", "fr"}


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po*")), ids=lambda path: path.name)
def test_a_catalogue_is_up_to_date_and_whole(path, template):
    catalogue = extracting.read_catalogue(path)
    assert places(catalogue) == places(template), "Run `python3 build.py words`."
    assert list(checking.mismatched(catalogue)) == []
    if path.name != extracting.TEMPLATE:
        assert list(checking.missing(catalogue, template)) == []


def test_no_sentence_bypasses_the_catalogue(template):
    known = {form for each in template for form in extracting.forms_of(each.id)}
    known |= {each.game.title for each in GAMES.values()}
    code = (path for path in extracting.sources() if path.suffix in (".py", ".js"))
    found = {path.relative_to(ROOT): bypassing(path, known) for path in code if "migrations" not in path.parts}
    assert {str(path): sentences for path, sentences in found.items() if sentences} == {}


@pytest.mark.parametrize(
    ("name", "code", "found"),
    [
        ("a.py", '"""Say what it is."""\nx = say("It is known.")\ny = f"{who} has won."', ["{} has won."]),
        ("a.py", 'raise Refusal("Not now.")\nraise TypeError("Not a match.")', ["Not now."]),
        (
            "a.js",
            '// It is a comment.\nf(say("It is known."), "Copied.", `${who} has won.`)',
            ["Copied.", "{} has won."],
        ),
    ],
)
def test_a_sentence_that_bypasses_it_is_found(tmp_path, name, code, found):
    (tmp_path / name).write_text(code, encoding="utf-8")
    assert bypassing(tmp_path / name, {"It is known."}) == found


def test_the_engine_says_nothing_as_it_is_imported():
    """Its memory image is made once, and serves every language."""
    said = subprocess.run([sys.executable, "-c", SPEAKING_ON_IMPORT], cwd=ROOT / "py", capture_output=True, check=True)
    assert said.stdout.decode() == ""


def test_a_missing_or_doubtful_translation_is_found():
    wanted = catalogue_of({"Yes": "", "No": "", "Maybe": "", "New": "", ("1 win", "{count} wins"): ("", "")})
    found = catalogue_of({"Yes": "Ja", "No": "", "Maybe": "Ja", ("1 win", "{count} wins"): ("1 Sieg", "")})
    found["Maybe"].flags.add("fuzzy")
    assert list(checking.missing(found, wanted)) == ["No", "Maybe", "New", "1 win"]


@pytest.mark.parametrize("wrong", ["{nom} <b>gagne</b>", "<b>gagne</b>", "{name} gagne", "{name} <b>{ gagne</b>"])
def test_a_placeholder_or_tag_that_differs_stops_the_build(tmp_path, wrong):
    extracting.write_catalogue(tmp_path / "fr.po", catalogue_of({"{name} <b>wins</b>": wrong}, "fr"))
    with pytest.raises(SystemExit, match=r"In fr\.po, this translation has other placeholders"):
        compiling.compile_catalogue(tmp_path / "fr.po", ROOT, tmp_path)


def test_a_language_with_three_plurals_needs_no_code(tmp_path):
    forms = ("{count} wygrana", "{count} wygrane", "{count} wygranych")
    extracting.write_catalogue(tmp_path / "pl.po", catalogue_of({("1 win", "{count} wins"): forms}, "pl"))
    compiling.compile_catalogue(tmp_path / "pl.po", ROOT, tmp_path)
    assert json.loads((tmp_path / "pl.json").read_bytes())["plurals"] == {"one": 0, "few": 1, "many": 2}
    words.use_catalogue((tmp_path / "pl.mo").read_bytes())
    try:
        said = [words.say_count(count, "1 win", "{count} wins") for count in (1, 22, 5)]
    finally:
        words.use_catalogue(None)
    assert said == ["1 wygrana", "22 wygrane", "5 wygranych"]


def test_a_sentence_of_markup_is_one_message_and_its_translation_stays_text():
    source = '<p title="Hi">\n <svg><use href="#a" /></svg> Read <a href="#/r">the\n rules</a> &amp; play. <i>7</i></p>'
    assert markup.messages_in(source) == ["Hi", "Read <a>the rules</a> & play."]
    german = {"Hi": '" onload="x', "Read <a>the rules</a> & play.": "<a>Regeln</a> <script>lesen"}
    assert markup.translated(source, german.get) == (
        '<p title="&quot; onload=&quot;x">\n <svg><use href="#a" /></svg> '
        '<a href="#/r">Regeln</a> &lt;script&gt;lesen <i>7</i></p>'
    )
