"""Gather every message of the engine, the page and the lessons, and bring the catalogues up to date."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from tools.languages.markup import messages_in
from tools.project import ROOT

TEMPLATE = "breakroom.pot"
ENGINE, PAGE = "py/breakroom/", "web/"
KEYWORDS = {"say": None, "phrase": None, "say_count": (2, 3), "sayCount": (2, 3)}
NOTE = "Translators:"
ONLY_FOR_PROGRAMS = {"cli", "diagram.py", "headline.py", "workbench.py"}
WORDED_KEYS = {"title", "say", "praise", "wrong"}  # In the games' data.
HEADER = "# The words of Breakroom. glossary.md, beside this file, explains the games' terms and the tone."

Id = str | tuple[str, ...]


def sources(root: Path = ROOT) -> list[Path]:
    """The files whose words a player may meet. The command and the Python API speak English."""
    patterns = (f"{ENGINE}**/*.py", f"{ENGINE}games/*/data/*.json", f"{PAGE}**/*.js", f"{PAGE}**/*.html")
    found = (path for pattern in patterns for path in sorted(root.glob(pattern)))
    return [path for path in found if ONLY_FOR_PROGRAMS.isdisjoint(path.relative_to(root).parts)]


def template(root: Path = ROOT) -> Catalog:
    catalogue = Catalog(project="Breakroom", header_comment=HEADER, fuzzy=False, charset="utf-8")
    for path in sources(root):
        place, purpose = (path.relative_to(root).as_posix(), 0), _purpose_of(path)
        for message, notes in _messages_of(path):
            is_new = (message if isinstance(message, str) else message[0]) not in catalogue
            catalogue.add(message, locations=[place], auto_comments=[*(purpose if is_new else ()), *notes])
    return catalogue


def _messages_of(path: Path) -> Iterator[tuple[Id, list[str]]]:
    if path.suffix == ".html":
        yield from ((message, []) for message in messages_in(path.read_text(encoding="utf-8")))
    elif path.suffix == ".json":
        yield from ((message, []) for message in _in_data(json.loads(path.read_bytes())))
    elif path.suffix == ".py":
        yield from _in_python(path.read_text(encoding="utf-8"))
    else:
        options = {"jsx": False, "parse_template_string": True}
        found = extract_from_file("javascript", path, KEYWORDS, (NOTE,), options, strip_comment_tags=True)
        yield from ((message, notes) for _, message, notes, _ in found)


def _in_python(source: str) -> Iterator[tuple[Id, list[str]]]:
    """Babel's own reader runs the two sentences of `say(a if b else c)` together, and loses some nested calls."""
    lines = ["", "", *source.splitlines()]
    calls = (each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Call))
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS:
            notes = [note for note in [lines[call.lineno].partition(f"# {NOTE} ")[2]] if note]
            forms = (_literals(call.args[place - 1]) for place in KEYWORDS[call.func.id] or (1,))
            yield from ((each if each[1:] else each[0], notes) for each in zip(*forms, strict=False))


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []


def _in_data(value: object, *, is_worded: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _in_data(each, is_worded=is_worded or key in WORDED_KEYS)
    elif isinstance(value, list):
        for each in value:
            yield from _in_data(each, is_worded=is_worded)
    elif is_worded and isinstance(value, str) and value:
        yield value


def _purpose_of(path: Path) -> list[str]:
    """A module opens by saying what it is for, which tells a translator where its words are met."""
    text = path.read_text(encoding="utf-8")
    opening = {".py": lambda: ast.get_docstring(ast.parse(text)) or "", ".js": lambda: text.partition("// ")[2]}
    first = opening[path.suffix]().partition("\n")[0].partition(". ")[0] if path.suffix in opening else ""
    return [f"{first.rstrip('.')}."] if first else []


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        # Line numbers would change the catalogues with every edit of the source.
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def update(folder: Path, new_languages: list[str]) -> None:
    """Write the template, and merge it into each catalogue. Translations of messages that still exist are kept."""
    current = template()
    write_catalogue(folder / TEMPLATE, current)
    for code in sorted({*new_languages, *(path.stem for path in folder.glob("*.po"))}):
        path = folder / f"{code}.po"
        blank = Catalog(code, project="Breakroom", header_comment=HEADER, fuzzy=False)
        catalogue = read_catalogue(path) if path.exists() else blank
        catalogue.update(current, no_fuzzy_matching=True)
        write_catalogue(path, catalogue)
        print(f"{path.name}: {sum(not all(forms_of(each.string)) for each in catalogue if each.id)} to translate")


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one form, or its singular and plurals."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


if __name__ == "__main__":
    update(ROOT / "locales", sys.argv[1:])
