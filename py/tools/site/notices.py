"""NOTICES.txt: the licence of everything in the site that is not ours."""

import zipfile
from pathlib import Path

from tools.install import node_package_version
from tools.project import NODE_MODULES
from tools.site.runtime import PACKAGES, package_wheel, pyodide_info

LICENCES = Path(__file__).parent / "licences"  # For the parts whose packages come without their licence.
INSIDE_PYODIDE = {
    "Emscripten, musl, HACL* and error-stack-parser (MIT)": "mit",
    "bzip2": "bzip2",
    "Expat": "expat",
    "libffi": "libffi",
    "mpdecimal": "mpdecimal",
    "zlib": "zlib",
    "Zstandard": "zstd",
}
SCRIPTS = {  # The npm packages inside the page's scripts: the licence, its file, and the repository on GitHub.
    "@lwc/aria-reflection": ("MIT", "LICENSE.md", "salesforce/lwc"),
    "abortcontroller-polyfill": ("MIT", "LICENSE", "mo/abortcontroller-polyfill"),
    "idb": ("ISC", "LICENSE", "jakearchibald/idb"),
    "nanotar": ("MIT", "LICENSE", "unjs/nanotar"),
    "qr": ("MIT or Apache-2.0", "LICENSE-MIT", "paulmillr/qr"),
}

OVERVIEW = """\
Breakroom carries the software below. The games' names belong to their owners, and we are not affiliated with them.

Pyodide {pyodide} (MPL-2.0): runtime/pyodide.*, and its own modules in runtime/library.tgz.
  Source: https://github.com/pyodide/pyodide
  Two files are renamed from .mjs to .js, and one loses its source map comment. Its code is unchanged.
  Built into it are Python, the libraries marked "inside Pyodide" below, hiwire (MPL-2.0,
  https://github.com/pyodide/hiwire), and SQLite and liblzma, which ask for no notice.
Python {python} (PSF-2.0): runtime/pyodide.asm.wasm and runtime/library.tgz.
  Source: https://github.com/python/cpython
  The standard library is cut down to the modules in use, and compiled to bytecode without docstrings or assertions.
micropip {micropip} (MPL-2.0): runtime/library.tgz, cut down and compiled in the same way.
  Source: https://github.com/pyodide/micropip
  It holds parts of packaging (BSD-2-Clause or Apache-2.0) and mousebender (BSD-3-Clause).
charset_normalizer {charset_normalizer} (MIT): runtime/library.tgz, cut down and compiled in the same way.
  Source: https://github.com/jawah/charset_normalizer
{scripts}\
Fredoka (OFL-1.1): web/fredoka.woff2, the Latin letters of the typeface as Fontsource packages them.
  Source: https://github.com/hafontia/Fredoka-One
"""


def notices() -> bytes:
    scripts = "".join(
        f"{name} {node_package_version(name)} ({licence}): bundled into the scripts in web/.\n"
        f"  Source: https://github.com/{repository}\n"
        for name, (licence, _, repository) in SCRIPTS.items()
    )
    versions = {name: version for name, (version, _) in PACKAGES.items()}
    overview = OVERVIEW.format(
        **versions, pyodide=node_package_version("pyodide"), python=pyodide_info()["python"], scripts=scripts
    )
    licences = {
        "Pyodide, hiwire and micropip": _in_wheel("micropip", ".dist-info/licenses/LICENSE"),
        "Python": (LICENCES / "python.txt").read_bytes(),
        "packaging": _in_wheel("micropip", "/packaging/LICENSE.BSD"),
        "mousebender": (LICENCES / "mousebender.txt").read_bytes(),
        "charset_normalizer": _in_wheel("charset_normalizer", ".dist-info/licenses/LICENSE"),
        **{name: (NODE_MODULES / name / file).read_bytes() for name, (_, file, _) in SCRIPTS.items()},
        "Fredoka": (NODE_MODULES / "@fontsource-variable/fredoka/LICENSE").read_bytes(),
    }
    for title, name in INSIDE_PYODIDE.items():
        licences[f"{title}, inside Pyodide"] = (LICENCES / f"{name}.txt").read_bytes()
    rule = "=" * 79
    sections = (f"\n{rule}\n{title}\n{rule}\n".encode() + text.strip() + b"\n" for title, text in licences.items())
    return overview.encode() + b"".join(sections)


def _in_wheel(package: str, ending: str) -> bytes:
    with zipfile.ZipFile(package_wheel(package)) as wheel:
        return wheel.read(next(path for path in wheel.namelist() if path.endswith(ending)))
