"""Make the Python side of the site: Pyodide, a trimmed standard library, micropip and the engine's wheel."""

import base64
import hashlib
import json
import shutil
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tools import install
from tools.project import NODE_MODULES, ToolError, pyproject, run
from tools.site.cache import cached, scratch_folder, sha256
from tools.site.imports import outside_imports

HERE = Path(__file__).parent
PYODIDE = NODE_MODULES / "pyodide"
MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
COMMAND = ("breakroom/cli/", "breakroom/__main__.py")  # It needs processes and a terminal, which a page lacks.
CATALOGUE_SCRIPT = """
import sys; sys.path.insert(0, ".")
from breakroom.bridge import handle
sys.stdout.buffer.write(handle('{"command":"catalogue"}').encode())
"""


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]  # The contents of the site's runtime/ folder.
    wheel_name: str
    catalogue: bytes


def build_runtime(source: Path) -> Runtime:
    """Build from the checkout at `source`."""
    recipe = [
        str(install.node_package_version("pyodide")),
        *(
            sha256((HERE / name).read_bytes())
            for name in ("runtime.py", "imports.py", "precompile.py", "sitecustomize.py", "in-pyodide.mjs")
        ),
    ]
    with scratch_folder() as scratch:
        wheel = plain_wheel(source, scratch)
        engine = cached("engine", [*recipe, wheel.read_bytes()], lambda out: _make_engine(wheel, recipe, out))
    files = {name: (engine / name).read_bytes() for name in ("stdlib.zip", "micropip.zip", wheel.name)}
    files |= {
        # Some hosts know no type for .mjs, and a browser refuses a module without one.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes().partition(b"//# sourceMappingURL")[0],
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }
    return Runtime(files, wheel.name, (engine / "catalogue.json").read_bytes())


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


def micropip_wheel() -> Path:
    def download(folder: Path) -> None:
        options = ("--python-version", pyodide_info()["python"], "--only-binary", ":all:", "--no-deps")
        run("download micropip", *install.pip(), "download", *options, "-d", folder, f"micropip=={MICROPIP_VERSION}")
        if sha256(next(folder.glob("*.whl")).read_bytes()) != MICROPIP_SHA256:
            raise ToolError(f"The downloaded micropip {MICROPIP_VERSION} is not the published one: its hash differs.")

    return next(cached("micropip", [MICROPIP_SHA256], download).glob("*.whl"))


def _make_engine(wheel: Path, recipe: list[str], out: Path) -> None:
    with zipfile.ZipFile(wheel) as archive, scratch_folder() as work:
        imports = _engine_imports(archive)
        wanted = json.dumps(sorted(imports))
        library = cached("library", [*recipe, wanted], lambda folder: _make_library(wanted, folder))
        shutil.copytree(library, out, dirs_exist_ok=True)
        shutil.copy(library / "stdlib.zip", work)
        (work / "imports.json").write_text(wanted, encoding="utf-8")
        archive.extractall(work / "engine", _for_the_page(archive))
        _in_pyodide("compile the engine", "compile_engine", work)
        if missing := json.loads((work / "missing.json").read_bytes()):
            places = "".join(f"\n  {imports[name]} imports {name}" for name in missing)
            raise ToolError(f"The engine imports modules that the site does not ship:{places}")
        _pack_wheel(work / "engine", out / wheel.name)
        (out / "catalogue.json").write_text(_catalogue(work / "engine"), encoding="utf-8")


def _for_the_page(wheel: zipfile.ZipFile) -> list[str]:
    return [path for path in wheel.namelist() if not path.startswith(COMMAND) and "/entry_points." not in path]


def _engine_imports(wheel: zipfile.ZipFile) -> dict[str, str]:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        paths = [path.removesuffix(".py") for path in stock.namelist() if path.endswith(".py")]
    library = {path.removesuffix("/__init__").replace("/", ".") for path in paths}
    try:
        sources = {path: wheel.read(path) for path in _for_the_page(wheel) if path.endswith(".py")}
        return outside_imports(sources, library)
    except SyntaxError as error:
        raise ToolError(f"Could not read {error.filename}:{error.lineno}: {error.msg}") from error


def _make_library(wanted: str, out: Path) -> None:
    with scratch_folder() as work:
        (work / "imports.json").write_text(wanted, encoding="utf-8")
        shutil.copy(micropip_wheel(), work / "micropip.whl")
        shutil.copy(HERE / "sitecustomize.py", work)
        _in_pyodide("trim the standard library", "trim_library", work)
        for name in ("stdlib.zip", "micropip.zip"):
            shutil.move(work / name, out)


def _in_pyodide(purpose: str, function: str, work: Path) -> None:
    run(purpose, install.node(), HERE / "in-pyodide.mjs", function, work)


def _pack_wheel(folder: Path, target: Path) -> None:
    """Zip an unpacked wheel with a fresh RECORD. Entries carry no date, so the same input gives the same bytes."""
    record = next(folder.glob("*.dist-info/RECORD")).relative_to(folder).as_posix()
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    del files[record]
    lines = []
    with zipfile.ZipFile(target, "w") as wheel:
        for path, data in sorted(files.items(), key=lambda file: (".dist-info/" in file[0], file[0])):
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
            lines.append(f"{path},sha256={digest},{len(data)}\n")
            wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)
        wheel.writestr(zipfile.ZipInfo(record), f"{''.join(lines)}{record},,\n", zipfile.ZIP_DEFLATED, 9)


def _catalogue(engine: Path) -> str:
    purpose = "ask the engine for its catalogue"
    reply = json.loads(run(purpose, sys.executable, "-I", "-S", "-B", "-c", CATALOGUE_SCRIPT, cwd=engine))
    if "result" not in reply:
        raise ToolError(f"Could not {purpose}: {reply}")
    return json.dumps(reply["result"], separators=(",", ":"))
