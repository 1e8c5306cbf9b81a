"""Find sentences in the source that no catalogue holds, and that a player would therefore meet in English."""

import ast
import re
from collections.abc import Collection, Iterator
from pathlib import Path

# A capital or a placeholder, and then two words or a full stop. A single word looks too much like a key to tell.
_SENTENCE = re.compile(
    r"(?:[A-Z][a-z']+|A|I)[,:]? (?:[a-z]{2}|a |\{\w*\} [a-z]{2}).*"
    r"|\{\w*\}(?:'s)?[,:]? .*[a-z]{2}.*[.!?…]|[A-Z][a-z]+[.!?…]",
    re.DOTALL,
)
_SCRIPT = re.compile(
    r'//[^\n]*|/\*.*?\*/|(new (?:WebAssembly\.\w+|Error)\(\s*|console\.\w+\()?(?:"((?:[^"\\\n]|\\.)*)"|`([^`]*)`)',
    re.DOTALL,
)
_FOR_PROGRAMMERS = {"AttributeError", "Closed", "KeyError", "TypeError", "ValueError"}
"""A player's mistake raises an error of another kind, or one whose message has passed through `say`."""


def bypassing(path: Path, known: Collection[str]) -> list[str]:
    """Return the sentences of a Python or JavaScript file that are not among the known messages."""
    text = path.read_text(encoding="utf-8")
    literals = _in_python(ast.parse(text)) if path.suffix == ".py" else _in_script(text)
    return [each for each in literals if _SENTENCE.fullmatch(each) and each not in known]


def _in_python(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(value=ast.Constant()):
            pass  # A docstring.
        case ast.Call(func=ast.Name(id=name)) if name in _FOR_PROGRAMMERS or _is_about_a_type(node):
            pass
        case ast.JoinedStr(values=values):
            yield "".join(str(each.value) if isinstance(each, ast.Constant) else "{}" for each in values)
        case ast.Constant(value=str(text)):
            yield text
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _in_python(child)


def _is_about_a_type(call: ast.Call) -> bool:
    return any(isinstance(each, ast.JoinedStr) and ".__name__" in ast.unparse(each) for each in call.args)


def _in_script(text: str) -> Iterator[str]:
    for found in _SCRIPT.finditer(text):
        if not found[1] and (literal := found[2] or found[3]):
            yield re.sub(r"\$\{[^}]*\}", "{}", literal.replace('\\"', '"'))
