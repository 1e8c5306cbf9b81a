"""The tools and tests read the same text on Windows, where the default encoding is not UTF-8."""

import ast

import pytest

from tools.project import ROOT


def guesses_encoding(call):
    """Ruff's rule for this sees only calls on objects whose type it can tell, which is few of ours."""
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    match call.func, call.args:
        case (ast.Attribute(attr="read_text"), []) | (ast.Attribute(attr="write_text"), [_]):
            return True
        case (ast.Attribute(attr="open"), []) | (ast.Name(id="open"), [_]):
            return "b" not in ast.unparse(keywords.get("mode", ast.Constant("r"))) and keywords.keys() <= {"mode"}
        case (ast.Attribute(attr="open"), [ast.Constant(mode)]) | (ast.Name(id="open"), [_, ast.Constant(mode)]):
            return mode in ("r", "w", "a", "x", "r+", "w+")
    return False


def guesses_in(source):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and guesses_encoding(node)]


def test_every_text_file_is_read_and_written_with_a_named_encoding():
    paths = [*ROOT.glob("py/**/*.py"), *ROOT.glob("tests/**/*.py")]
    places = [f"{path.relative_to(ROOT)}:{call.lineno}" for path in paths for call in guesses_in(path.read_bytes())]
    assert not places, f'Add encoding="utf-8" at {", ".join(places)}'


@pytest.mark.parametrize(
    ("source", "guesses"),
    [
        ("(a / 'b').read_text(); a.write_text(b); a.open(); a.open('a'); open(a); open(a, 'w')", 6),
        ("a.read_text('utf-8'); a.write_text(b, encoding='ascii'); a.open('rb'); open(a, mode='wb'); zip.open(a)", 0),
    ],
)
def test_a_missing_encoding_is_found(source, guesses):
    assert len(guesses_in(source)) == guesses
