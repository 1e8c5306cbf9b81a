"""Bundle the page's scripts and styles by way of bundle.mjs, and read what esbuild says of their imports."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools import install
from tools.project import run
from tools.site.cache import scratch_folder


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]  # By path in the site.
    needs: Mapping[str, list[str]]  # For each script of the site, the chunks that must load before it can run.
    imports: Mapping[str, list[str]]  # For each source module, all that it imports, whether at once or lazily.


def bundle_page(source: Path) -> Bundle:
    with scratch_folder() as scratch:
        out = scratch.resolve()
        printed = run("bundle the page", install.node(), Path(__file__).with_name("bundle.mjs"), source, out)
        files = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}
    metafile = json.loads(printed)

    def in_site(output: str) -> str:
        return (source / output).resolve().relative_to(out).as_posix()

    needs = {
        in_site(path): [in_site(each["path"]) for each in facts["imports"] if each["kind"] == "import-statement"]
        for path, facts in metafile["outputs"].items()
    }
    imports = {
        path: [each["path"] for each in facts["imports"] if not each.get("external")]
        for path, facts in metafile["inputs"].items()
    }
    return Bundle(files, needs, imports)
