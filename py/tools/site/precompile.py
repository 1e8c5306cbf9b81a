"""Runs inside Pyodide, by way of in-pyodide.mjs. It reads its inputs from /work and leaves its results there."""

import dis
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path
from types import CodeType

WORK = Path("/work")
STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: trust the bytecode without reading the source.

# The library imports these only in its command lines, self-tests, debugging aids and features that need a network,
# a terminal or an archive format that the engine has no use for.
NEVER_NEEDED = {
    *("_pyrepl", "argparse", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "rlcompleter", "unittest"),
    *("difflib", "ftplib", "gzip", "mimetypes", "multiprocessing", "py_compile", "statistics", "tracemalloc"),
    *("email", "http", "urllib"),
}
# The library tries these at every start, and does without them if they are missing. So must the engine.
OPTIONAL = {"_ssl", "bz2", "compression", "lzma", "ssl"}


async def trim_library() -> None:
    """Write bytecode into library/, for just the modules that starting up and the engine can import."""
    wanted = json.loads((WORK / "imports.json").read_text(encoding="utf-8"))
    await _rehearse_start()
    with zipfile.ZipFile(STDLIB) as stock:
        paths = {_module_name(path): path for path in stock.namelist() if path.endswith(".py")}
        for name in wanted:
            _try_import(name)
        # A module imports some helpers on first use: Counter.most_common needs heapq, a string seed needs hashlib.
        families = {name.partition(".")[0] for name in wanted} - {"encodings"}
        for name in sorted(paths.keys() & sys.modules.keys()):
            if name.partition(".")[0] in families:
                for helper in _imported_names(compile(stock.read(paths[name]), name, "exec")):
                    if helper.partition(".")[0] not in NEVER_NEEDED:
                        _try_import(helper)
        used = {
            paths[name]: stock.read(paths[name])
            for name in paths.keys() & sys.modules.keys()
            if name.partition(".")[0] not in OPTIONAL
            and not FrozenImporter.find_spec(name)  # Frozen modules are inside the interpreter.
        }
    for wheel in WORK.glob("*.whl"):
        with zipfile.ZipFile(wheel) as package:
            used |= {path: package.read(path) for path in package.namelist() if _module_name(path) in sys.modules}
    for path, source in used.items():
        # Level 2 drops docstrings, a fifth of the size. Pyodide's own modules read theirs.
        optimize = 0 if path.startswith(("pyodide/", "_pyodide/")) else 2
        _write_bytecode(WORK / "library" / f"{path}c", source, path, optimize)


async def compile_engine() -> None:
    """Under the trimmed library: list the engine's imports that fail, and write its bytecode into bytecode/."""
    wanted = json.loads((WORK / "imports.json").read_text(encoding="utf-8"))
    (WORK / "missing.json").write_text(json.dumps([name for name in wanted if not _try_import(name)]), encoding="utf-8")
    for source in (WORK / "engine").rglob("*.py"):
        path = str(source.relative_to(WORK / "engine"))
        target = WORK / "bytecode/site-packages" / importlib.util.cache_from_source(path)
        _write_bytecode(target, source.read_bytes(), path, optimize=0)


async def _rehearse_start() -> None:
    """Do what web/engine/python.js does, read a file and report an error, so that all that those need is imported."""
    sys.path.extend(map(str, WORK.glob("*.whl")))
    importlib.import_module("charset_normalizer").from_bytes("Café".encode("cp1252"), cp_isolation=["cp1252"]).best()
    wheel = "/tmp/rehearsal-1-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("rehearsal/__init__.py", "")
        archive.writestr("rehearsal/data.txt", "")
        archive.writestr("rehearsal-1.dist-info/METADATA", "Metadata-Version: 2.4\nName: rehearsal\nVersion: 1\n")
        archive.writestr("rehearsal-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        archive.writestr("rehearsal-1.dist-info/RECORD", "")
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    importlib.import_module("importlib.resources").files("rehearsal").joinpath("data.txt").read_text(encoding="utf-8")
    try:
        json.loads("")
    except ValueError as error:
        importlib.import_module("traceback").format_exception(error)


def _try_import(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ImportError:
        return False
    return True


def _imported_names(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME" and instruction.argval:
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imported_names(constant)


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _write_bytecode(target: Path, source: bytes, path: str, optimize: int) -> None:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))
