"""Put the site together. The same sources always give the same bytes, so an unchanged site offers no update."""

import contextlib
import html
import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools import install
from tools.project import ROOT, ToolError
from tools.site.bundle import Bundle, bundle_page
from tools.site.cache import sha256
from tools.site.languages import build_languages
from tools.site.notices import notices
from tools.site.runtime import build_runtime, pyodide_info

TEMPLATES_MARK = b"<!-- templates -->"
IMAGE_SUFFIXES = {".png", ".svg"}
SERVICE_WORKER = "service-worker.js"  # At the top, since its folder is its scope.
FIRST_MODULES = ("web/startup.js", "web/main.js")
RUNTIME_INDEX = "runtime/index.json"
PREVIEW = "preview.jpg"  # Only chat apps ask for it, so it is no part of a release.


def build_site(out: Path, source: Path = ROOT) -> Path:
    """Write the site of the checkout at `source` to the folder `out`, replacing an earlier site there."""
    out = out.resolve()
    if out.exists() and not (out / RUNTIME_INDEX).exists() and (out.is_file() or any(out.iterdir())):
        raise ToolError(f"{out} holds something other than a built site. Choose a new or empty folder.")
    preview_address = _preview_address(os.environ.get("SITE_URL", ""))
    install.node_packages()
    bundle = bundle_page(source)
    runtime = build_runtime(source)
    languages = build_languages(source, source / "locales", runtime)
    files = {
        **bundle.files,
        **_images(source),
        **{f"runtime/{name}": data for name, data in runtime.files.items()},
        **{f"languages/{name}": data for name, data in languages.items()},
        "index.html": _page(source, bundle, sorted({Path(name).stem for name in languages})),
        "manifest.webmanifest": (source / "web/manifest.webmanifest").read_bytes(),
        "catalogue.json": runtime.catalogue,
        "NOTICES.txt": notices(),
    }
    files["index.html"] = _replace_mark(files["index.html"], f'"{PREVIEW}"'.encode(), f'"{preview_address}"'.encode())
    service_worker = files.pop(SERVICE_WORKER)
    version = sha256(_json(_describe(files)) + service_worker)[:16]

    # The page, the runtime and the service worker each carry the version, so that each can refuse another's.
    stamp = f'<meta name="version" content="{version}">\n</head>'.encode()
    files["index.html"] = _replace_mark(files["index.html"], b"</head>", stamp)
    files[RUNTIME_INDEX] = _json(
        {"version": version, "info": pyodide_info(), "wheel": runtime.wheel_name, "files": _describe(runtime.files)}
    )
    release = _json({"version": version, "files": _describe(files)})
    files[SERVICE_WORKER] = b"const RELEASE = " + release + b";\n" + service_worker
    files[PREVIEW] = (source / "web/pictures" / PREVIEW).read_bytes()
    files[".nojekyll"] = b""
    _publish(files, out)
    return out


def _preview_address(site_url: str) -> str:
    """Most chat apps need the picture's whole address."""
    if not site_url:
        return PREVIEW
    if not site_url.startswith(("https://", "http://")):
        raise ToolError(f"SITE_URL is {site_url!r}, but must be a whole address, such as https://example.org/games/.")
    return html.escape(f"{site_url.rstrip('/')}/{PREVIEW}")


def _images(source: Path) -> dict[str, bytes]:
    paths = (path for path in (source / "web").rglob("*") if path.suffix in IMAGE_SUFFIXES)
    return {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}


def _page(source: Path, bundle: Bundle, languages: list[str]) -> bytes:
    templates = b"\n".join(path.read_bytes() for path in sorted((source / "web").rglob("*.html")))
    page = _replace_mark((source / "index.html").read_bytes(), TEMPLATES_MARK, templates)
    # Unaided, a browser finds the modules one level of imports at a time, and each level costs a round trip.
    first = dict.fromkeys(path for module in FIRST_MODULES for path in (module, *bundle.needs[module]))
    preloads = "".join(f'<link rel="modulepreload" href="{path}">\n' for path in first)
    offered = f'<meta name="languages" content="{" ".join(languages)}">\n'
    return _replace_mark(page, b"</head>", f"{offered}{preloads}</head>".encode())


def _replace_mark(page: bytes, mark: bytes, text: bytes) -> bytes:
    if mark not in page:
        raise ToolError(f"index.html has no {mark.decode()}, which the build needs.")
    return page.replace(mark, text, 1)


def _describe(files: Mapping[str, bytes]) -> dict[str, dict[str, str | int]]:
    return {path: {"size": len(data), "sha256": sha256(data)} for path, data in sorted(files.items())}


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _publish(files: Mapping[str, bytes], out: Path) -> None:
    """Swap in the whole folder, so that a running server never shows half of a build."""
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".building-", dir=out.parent) as scratch:
            new = Path(scratch, "new")
            for path, data in files.items():
                (new / path).parent.mkdir(parents=True, exist_ok=True)
                (new / path).write_bytes(data)
            attempt = 0
            while new.exists():
                attempt += 1
                with contextlib.suppress(FileNotFoundError):
                    out.rename(Path(scratch, f"old-{attempt}"))
                try:
                    new.rename(out)
                except OSError:
                    if attempt == 10:  # Before that, assume that another build slipped in between the two renames.
                        raise
    except OSError as error:
        raise ToolError(f"Could not write the site to {out}: {error.strerror}.") from error
