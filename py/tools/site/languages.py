"""Make the site's languages/ folder, which holds two files for each catalogue."""

import io
import json
import sys
import zipfile
from pathlib import Path

from tools import install
from tools.project import ROOT, pyproject, run
from tools.site.cache import cached, scratch_folder
from tools.site.runtime import Runtime, catalogue_of


def with_babel(purpose: str, module: str, *arguments: str | Path) -> str:
    """Run one of `tools.languages`. A build needs no virtual environment, so Babel has a folder of its own."""
    requirements = [each for each in pyproject()["dependency-groups"]["dev"] if each.startswith("babel=")]

    def install_babel(folder: Path) -> None:
        run("install Babel", *install.pip(), "install", "--target", folder, *requirements)

    babel = cached("babel", [sys.version, *requirements], install_babel)
    command = (sys.executable, "-m", f"tools.languages.{module}", *arguments)
    return run(purpose, *command, cwd=ROOT / "py", env={"PYTHONPATH": str(babel)})


def build_languages(source: Path, catalogues: Path, runtime: Runtime) -> dict[str, bytes]:
    """Return the files by name."""
    wheel = runtime.files[runtime.wheel_name]

    def make(out: Path) -> None:
        with_babel("compile the translations", "compiling", source.resolve(), catalogues.resolve(), out)
        with scratch_folder() as scratch:
            zipfile.ZipFile(io.BytesIO(wheel)).extractall(scratch)
            for path in out.glob("*.json"):
                games = json.loads(catalogue_of(scratch, path.with_suffix(".mo")))
                page = {**json.loads(path.read_bytes()), "catalogue": games}
                path.write_text(json.dumps(page, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")

    recipe = (Path(__file__), *(ROOT / "py/tools/languages").glob("*.py"))
    inputs = sorted((*catalogues.glob("*.po"), *(source / "web").rglob("*.html"), *recipe))
    made = cached("languages", [wheel, *(part for path in inputs for part in (path.name, path.read_bytes()))], make)
    return {path.name: path.read_bytes() for path in sorted(made.iterdir())}
