import gzip
import json
import re
import shutil
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools.project import ROOT, ToolError, pyproject
from tools.site import cache
from tools.site.assemble import build_site
from tools.site.bundle import bundle_page
from tools.site.imports import outside_imports
from tools.site.runtime import PACKAGES


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def release_of(site):
    first_line = (site / "service-worker.js").read_text(encoding="utf-8").partition("\n")[0]
    return json.loads(first_line.removeprefix("const RELEASE = ").removesuffix(";"))


def test_a_visit_downloads_at_most_6_5_mb_gzipped_in_english_and_6_6_in_any_language(site):
    sizes = {path: len(gzip.compress(data, 6)) for path, data in files_of(site).items()}
    english = sum(size for path, size in sizes.items() if not path.startswith("languages/") and "preview" not in path)
    assert english <= 6_500_000
    for page in site.glob("languages/*.json"):
        assert english + sizes[f"languages/{page.name}"] + sizes[f"languages/{page.stem}.mo"] <= 6_600_000


def test_the_archives_are_compressed_since_hosts_send_them_as_they_are(site):
    archives = [*site.glob("runtime/*.tgz"), *site.glob("runtime/*.whl")]
    ratios = {path.name: len(gzip.compress(path.read_bytes())) / path.stat().st_size for path in archives}
    assert len(ratios) == 3
    assert min(ratios.values()) > 0.9, ratios


def test_the_service_worker_lists_every_file_with_its_hash(site):
    files = files_of(site)
    del files["service-worker.js"], files[".nojekyll"], files["preview.jpg"]
    listed = {path: facts["sha256"] for path, facts in release_of(site)["files"].items()}
    assert listed == {path: cache.sha256(data) for path, data in files.items()}


def test_a_chat_preview_has_a_small_picture_at_the_sites_own_address(tmp_path, monkeypatch):
    monkeypatch.setenv("SITE_URL", "example.org/games")
    with pytest.raises(ToolError, match="whole address"):
        build_site(tmp_path / "site")
    monkeypatch.setenv("SITE_URL", "https://example.org/games")
    site = build_site(tmp_path / "site")
    tags = dict(
        re.findall(r'property="og:(\w+)"\s+content="([^"]+)"', (site / "index.html").read_text(encoding="utf-8"))
    )
    assert (tags["image"], set(tags)) == (
        "https://example.org/games/preview.jpg",
        {"type", "title", "description", "image"},
    )
    assert (site / "preview.jpg").stat().st_size < 80_000


def test_each_game_has_a_picture_of_its_aim(site):
    games = {listing["name"] for listing in json.loads((site / "catalogue.json").read_bytes())}
    assert {path.stem.removeprefix("aim-") for path in site.glob("web/pictures/aim-*.svg")} == games


def test_the_wheel_holds_the_engine_unchanged_with_bytecode_beside_it(site):
    engine = {path: data for path, data in files_of(ROOT / "py").items() if path.startswith("breakroom/")}
    command = ("breakroom/cli/", "breakroom/__main__.py")
    sources = {
        path: data for path, data in engine.items() if "__pycache__" not in path and not path.startswith(command)
    }
    with zipfile.ZipFile(next(site.glob("runtime/*.whl"))) as wheel:
        shipped = {path: wheel.read(path) for path in wheel.namelist() if path.startswith("breakroom/")}
    with tarfile.open(site / "runtime/engine.tgz") as archive:
        bytecode = {re.sub(r"site-packages/(.*)__pycache__/(\w+)\..*", r"\1\2.py", path) for path in archive.getnames()}
    assert [path for path in sources if shipped.get(path) != sources[path]] == []
    assert bytecode == {path for path in sources if path.endswith(".py")}
    assert [path for path in shipped if path.startswith(command)] == []


def test_the_library_is_trimmed_bytecode(site):
    with tarfile.open(site / "runtime/library.tgz") as library:
        names = library.getnames()
    assert {"json/decoder.pyc", "encodings/cp1252.pyc", "heapq.pyc", "charset_normalizer/api.pyc"} <= set(names)
    assert [name for name in names if name.endswith(".py") or name.startswith(("unittest", "xml", "pydoc"))] == []
    assert [name for name in names if name.startswith(("argparse", "multiprocessing"))] == []


def test_every_module_and_asset_that_the_page_names_is_there(site):
    missing = []
    for path in [*site.glob("web/**/*.js"), *site.glob("web/**/*.css")]:
        code = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)  # Comments import types.
        named = re.findall(r'(?:from |import |import\(|url\()"(\.[^"]+)"', code)
        missing += [(path.name, name) for name in named if not (path.parent / name).exists()]
    named = re.findall(r'(?:href|src)="([^"#:]+)"', (site / "index.html").read_text(encoding="utf-8"))
    named += [icon["src"] for icon in json.loads((site / "manifest.webmanifest").read_text(encoding="utf-8"))["icons"]]
    assert missing + [name for name in named if not (site / name).exists()] == []


def test_the_notices_name_each_shipped_package_with_its_version(site):
    notices = (site / "NOTICES.txt").read_text(encoding="utf-8").lower()
    versions = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))["dependencies"]
    bundled = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", " ".join(bundle_page(ROOT).imports)))
    assert bundled >= {"idb", "qr"}
    for name in ("pyodide", *bundled):
        assert f"{name} {versions[name]} (" in notices
    for name, (version, _) in PACKAGES.items():
        assert f"{name} {version} (" in notices
    assert "mozilla public license version 2.0" in notices
    assert "python software foundation license version 2" in notices


def test_the_tests_use_the_version_of_each_dependency_that_the_site_ships():
    project = pyproject()
    [name] = (re.match(r"[\w-]+", each)[0] for each in project["project"]["dependencies"])
    assert f"{name}=={PACKAGES[name.replace('-', '_')][0]}" in project["dependency-groups"]["dev"]


def test_builds_side_by_side_agree_and_any_edit_makes_a_new_version(checkout, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda out: build_site(out, checkout), (first, first, second)))
    assert files_of(first) == files_of(second)

    shutil.move(checkout / "web/icons/icon.svg", checkout / "web/icons/renamed.svg")
    build_site(second, checkout)
    assert release_of(first)["version"] != release_of(second)["version"]
    assert not (second / "web/icons/icon.svg").exists()


@pytest.mark.slow
def test_the_build_fails_if_the_engine_imports_what_is_not_shipped(checkout, tmp_path):
    (checkout / "py/breakroom/extra.py").write_text(
        "def later():\n    import numpy\n    import tkinter\n", encoding="utf-8"
    )
    with pytest.raises(ToolError, match=r"extra.py:2 imports numpy\n.*extra.py:3 imports tkinter"):
        build_site(tmp_path / "site", checkout)
    assert not (tmp_path / "site").exists()


def test_the_build_never_replaces_a_folder_of_other_files(tmp_path):
    (tmp_path / "thesis.txt").write_text("Chapter 1", encoding="utf-8")
    with pytest.raises(ToolError, match="something other than a built site"):
        build_site(tmp_path)
    assert files_of(tmp_path) == {"thesis.txt": b"Chapter 1"}


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        ("def f():\n  import a.b, c", {"a.b", "c"}),
        ("from importlib import resources, reload", {"importlib", "importlib.resources"}),
        ("import_module('csv'); importlib.import_module('wave')", {"csv", "wave"}),
        ("data.decode('Windows-1251'); play('L2')", {"encodings.cp1251"}),
        ("from breakroom.core.game import Game; from . import rules", set()),
    ],
)
def test_imports_are_found_wherever_they_stand(source, needed):
    library = {"importlib.resources", "encodings.cp1251", "encodings.iso8859_2"}
    assert outside_imports({"m.py": source.encode()}, library).keys() - outside_imports({}, library).keys() == needed


def test_a_step_that_fails_leaves_nothing_in_the_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def fail(folder):
        (folder / "half").touch()
        raise ToolError("no network")

    with pytest.raises(ToolError):
        cache.cached("step", ["input"], fail)
    entry = cache.cached("step", ["input"], lambda folder: (folder / "whole").touch())
    assert cache.cached("step", ["input"], fail) == entry
    assert list(files_of(entry)) == ["whole"]
