"""Make the Python side of the site: Pyodide, a trimmed library, and the engine's wheel with its bytecode."""

import gzip
import io
import json
import shutil
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tools import install
from tools.project import NODE_MODULES, ROOT, ToolError, pyproject, run
from tools.site.cache import cached, scratch_folder, sha256
from tools.site.imports import outside_imports

HERE = Path(__file__).parent
PYODIDE = NODE_MODULES / "pyodide"
PACKAGES = {  # Shipped in the library, from their pure wheels: the version, and the hash of the published wheel.
    "micropip": ("0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"),
    "charset_normalizer": ("3.5.3", "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132"),
}
LEFT_OUT = ("cli", "__main__.py", "__pycache__")  # The command needs processes and a terminal, which a page lacks.
RECIPE = (
    *(HERE / name for name in ("runtime.py", "imports.py", "precompile.py", "in-pyodide.mjs")),
    ROOT / "web/engine/files.js",
)
CATALOGUE_SCRIPT = """
import pathlib, sys; sys.path[:0] = sys.argv[1:3]
from breakroom.bridge import handle
from breakroom.core.words import use_catalogue
for path in sys.argv[3:]: use_catalogue(pathlib.Path(path).read_bytes())
sys.stdout.buffer.write(handle('{"command":"catalogue"}').encode())
"""


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]  # The contents of the site's runtime/ folder.
    wheel_name: str
    catalogue: bytes


def build_runtime(source: Path) -> Runtime:
    """Build from the checkout at `source`."""
    recipe = [str(install.node_package_version("pyodide")), *(sha256(path.read_bytes()) for path in RECIPE)]
    with scratch_folder() as staged:
        shutil.copytree(source / "py/breakroom", staged / "py/breakroom", ignore=shutil.ignore_patterns(*LEFT_OUT))
        for name in ("pyproject.toml", ".gitignore"):
            shutil.copy(source / name, staged)
        sources = (f"{path} {sha256(data)}" for path, data in _files_in(staged).items())
        engine = cached("engine", [*recipe, *sources], lambda out: _make_engine(staged, recipe, out))
    files = _files_in(engine)
    catalogue = files.pop("catalogue.json")
    files |= {
        # Some hosts know no type for .mjs, and a browser refuses a module without one.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes().partition(b"//# sourceMappingURL")[0],
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }
    return Runtime(files, next(engine.glob("*.whl")).name, catalogue)


def pyodide_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def plain_wheel(source: Path, out: Path) -> Path:
    """The wheel that `pip install` would make. Keeping its backend saves pip's seconds of set-up on every build."""
    requirements = pyproject()["build-system"]["requires"]

    def install_backend(folder: Path) -> None:
        run("install the wheel builder", *install.pip(), "install", "--target", folder, *requirements)

    backend = cached("backend", [sys.version, *requirements], install_backend)
    command = (sys.executable, "-P", "-m", "hatchling", "build", "--target", "wheel", "--directory", out)
    run("build the engine's wheel", *command, cwd=source, env={"PYTHONPATH": str(backend)})
    return next(out.glob("*.whl"))


def package_wheel(name: str) -> Path:
    """The pure wheel of one of `PACKAGES`."""
    version, published_hash = PACKAGES[name]

    def download(folder: Path) -> None:
        pure = ("--python-version", pyodide_info()["python"], "--platform", "any", "--only-binary", ":all:")
        run(f"download {name}", *install.pip(), "download", *pure, "--no-deps", "-d", folder, f"{name}=={version}")
        if sha256(next(folder.glob("*.whl")).read_bytes()) != published_hash:
            raise ToolError(f"The downloaded {name} {version} is not the published one: its hash differs.")

    return next(cached(name, [published_hash], download).glob("*.whl"))


def _make_engine(source: Path, recipe: list[str], out: Path) -> None:
    with zipfile.ZipFile(plain_wheel(source, out)) as wheel, scratch_folder() as work:
        imports = _engine_imports(wheel)
        wanted = json.dumps(sorted(imports))
        library = cached("library", [*recipe, wanted], lambda folder: _make_library(wanted, folder))
        for folder in (work, out):
            shutil.copy(library / "library.tgz", folder)
        (work / "imports.json").write_text(wanted, encoding="utf-8")
        wheel.extractall(work / "engine")
        _in_pyodide("compile the engine", "compile_engine", work)
        if missing := json.loads((work / "missing.json").read_bytes()):
            places = "".join(f"\n  {imports[name]} imports {name}" for name in missing)
            raise ToolError(f"The engine imports modules that the site does not ship:{places}")
        _pack(work / "bytecode", out / "engine.tgz")
        (out / "catalogue.json").write_text(catalogue_of(work / "engine"), encoding="utf-8")


def _engine_imports(wheel: zipfile.ZipFile) -> dict[str, str]:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        paths = [path.removesuffix(".py") for path in stock.namelist() if path.endswith(".py")]
    library = {path.removesuffix("/__init__").replace("/", ".") for path in paths}
    try:
        sources = {path: wheel.read(path) for path in wheel.namelist() if path.endswith(".py")}
        return outside_imports(sources, library)
    except SyntaxError as error:
        raise ToolError(f"Could not read {error.filename}:{error.lineno}: {error.msg}") from error


def _make_library(wanted: str, out: Path) -> None:
    with scratch_folder() as work:
        (work / "imports.json").write_text(wanted, encoding="utf-8")
        for name in PACKAGES:
            shutil.copy(package_wheel(name), work)
        _in_pyodide("trim the standard library", "trim_library", work)
        _pack(work / "library", out / "library.tgz")


def _in_pyodide(purpose: str, function: str, work: Path) -> None:
    run(purpose, install.node(), HERE / "in-pyodide.mjs", function, work)


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {path: (folder / path).read_bytes() for path in paths}


def _pack(folder: Path, target: Path) -> None:
    """Write a gzipped tar archive with no dates or owners, so that the same files give the same bytes."""
    with gzip.GzipFile(target, "wb", mtime=0) as stream, tarfile.open(fileobj=stream, mode="w") as archive:
        for path, data in _files_in(folder).items():
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))


def catalogue_of(engine: Path, *language: Path) -> str:
    """The games as JSON, in English or in the language of a compiled catalogue."""
    purpose = "ask the engine for its catalogue"
    path = (engine, package_wheel("charset_normalizer"))
    reply = json.loads(run(purpose, sys.executable, "-I", "-S", "-B", "-c", CATALOGUE_SCRIPT, *path, *language))
    if "result" not in reply:
        raise ToolError(f"Could not {purpose}: {reply}")
    return json.dumps(reply["result"], separators=(",", ":"))
