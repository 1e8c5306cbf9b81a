"""Find what the engine needs of the standard library by reading its source, so that lazy imports count too."""

import ast
import encodings
import encodings.aliases
from collections.abc import Collection, Iterator, Mapping

# What records arrive in, and what zipfile reads names with. Python imports a codec on its first use.
CODECS = (
    *("ascii", "cp437", "cp1252", "latin_1", "utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"),
    *("utf_32", "utf_32_be", "utf_32_le"),
)


def outside_imports(sources: Mapping[str, bytes], library: Collection[str]) -> dict[str, str]:
    """Map each module outside the engine that `sources` need to one place that needs it.

    `library` names the standard library's modules, which tells a submodule or a codec from any other name.
    """
    needed = {f"encodings.{codec}": "the record reader" for codec in CODECS}
    for path, source in sorted(sources.items()):
        for node in ast.walk(ast.parse(source, path)):
            for module in _needed_by(node, library):
                if module.partition(".")[0] not in ("breakroom", ""):
                    needed.setdefault(module, f"{path}:{getattr(node, 'lineno', 1)}")
    return needed


def _needed_by(node: ast.AST, library: Collection[str]) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=str(module), names=names, level=0):
            yield module
            yield from (name for alias in names if (name := f"{module}.{alias.name}") in library)
        case ast.Call(
            func=ast.Attribute(attr="import_module") | ast.Name(id="import_module" | "__import__"),
            args=[ast.Constant(value=str(module)), *_],
        ):
            yield module
        case ast.Constant(value=str(text)) if 4 < len(text) < 20:  # Shorter aliases, such as L1, are also actions.
            name = encodings.normalize_encoding(text.lower())
            if (codec := f"encodings.{encodings.aliases.aliases.get(name, name)}") in library:
                yield codec
