"""Install what the commands need. Each function returns at once when its part is already there."""

import contextlib
import importlib.util
import json
import os
import shutil
import sys
from functools import cache
from pathlib import Path

from tools.project import NODE_MODULES, ROOT, ToolError, pyproject, run

OLDEST_NODE = 20
VENV = ROOT / ".venv"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")
MINI_BROWSERS = ("lib/*/webkit2gtk-4.*/MiniBrowser", "libexec/webkit2gtk-4.*/MiniBrowser")


@cache
def node() -> str:
    program = shutil.which("node")
    if program is None:
        raise ToolError(f"Breakroom needs Node.js {OLDEST_NODE} or later, and there is no `node` on PATH.")
    version = run("ask Node.js for its version", program, "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise ToolError(f"Breakroom needs Node.js {OLDEST_NODE} or later, and {program} is {version}.")
    return program


def node_packages(*, dev: bool = False) -> None:
    node()
    package = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    dev = dev or any(map(node_package_version, package["devDependencies"]))  # `npm ci` would remove them.
    wanted = package["dependencies"] | (package["devDependencies"] if dev else {})
    if all(node_package_version(name) == version for name, version in wanted.items()):
        return
    npm = shutil.which("npm")
    if npm is None:
        raise ToolError("Breakroom needs npm, which comes with Node.js, and there is no `npm` on PATH.")
    print("Installing the npm packages...", flush=True)
    run("install the npm packages", npm, "ci", "--ignore-scripts", "--include=dev" if dev else "--omit=dev")


def node_package_version(name: str) -> str | None:
    manifest = NODE_MODULES / name / "package.json"
    return json.loads(manifest.read_text(encoding="utf-8"))["version"] if manifest.exists() else None


def node_program(package: str, name: str) -> list[str]:
    """The command that runs a program of an npm package, on any operating system."""
    manifest = json.loads((NODE_MODULES / package / "package.json").read_text(encoding="utf-8"))
    return [node(), str(NODE_MODULES / package / manifest["bin"][name])]


def pip() -> list[str]:
    python = sys.executable if importlib.util.find_spec("pip") else _bare_virtual_environment()
    return [python, "-m", "pip", "--disable-pip-version-check"]


def virtual_environment() -> str:
    """Return the Python of .venv, which has the pinned test tools."""
    python = _bare_virtual_environment()
    requirements = pyproject()["dependency-groups"]["dev"]
    receipt = VENV / "installed.json"
    if not receipt.exists() or json.loads(receipt.read_text(encoding="utf-8")) != requirements:
        print("Installing the test tools into .venv...", flush=True)
        run("install the test tools", python, "-m", "pip", "install", *requirements)
        receipt.write_text(json.dumps(requirements), encoding="utf-8")
    return python


def _bare_virtual_environment() -> str:
    programs, suffix = (VENV / "Scripts", ".exe") if os.name == "nt" else (VENV / "bin", "")
    if not (programs / f"pip{suffix}").exists():
        run("make .venv (on Debian and Ubuntu, install python3-venv)", sys.executable, "-m", "venv", VENV)
    return str(programs / f"python{suffix}")


def find_chromium() -> str | None:
    """The Chromium or Chrome to test with, or None to use Playwright's download."""
    return _find_browser("BREAKROOM_CHROMIUM", CHROMIUM_NAMES)


def find_firefox() -> str | None:
    """The stock Firefox to test with, or None to use Playwright's download."""
    return _find_browser("BREAKROOM_FIREFOX", FIREFOX_NAMES)


def find_webkit() -> str | None:
    """WebKitGTK's MiniBrowser, if all that drives it is here too, or None to use Playwright's download."""
    if not all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth"))):
        return None
    found = (path for pattern in MINI_BROWSERS for path in sorted(Path("/usr").glob(pattern), reverse=True))
    return next(map(str, found), None)


def _find_browser(setting: str, names: tuple[str, ...]) -> str | None:
    if chosen := os.environ.get(setting):
        if found := shutil.which(chosen):
            return found
        raise ToolError(f"{setting} is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, names)), None)


def browsers(python: str) -> None:
    """Make sure of Chromium, Firefox and WebKit: the machine's own, else Debian's, else Playwright's download."""
    wanted = {
        "chromium": (find_chromium, ["chromium"]),
        "firefox": (find_firefox, ["firefox-esr"]),
        "webkit": (find_webkit, ["webkit2gtk-driver", "xvfb", "xauth"]),
    }
    missing = {name: packages for name, (find, packages) in wanted.items() if find() is None}
    if not missing:
        return
    print(f"Installing {' and '.join(missing)} for the tests...", flush=True)
    # On a bare Debian, Playwright's download would need the package's system libraries anyway.
    if _can_use_apt():
        with contextlib.suppress(ToolError):
            apt_install(*(package for packages in missing.values() for package in packages))
            return
    purpose = "download the test browsers (docs/browsers.md says how to use your own)"
    run(purpose, python, "-m", "playwright", "install", *missing)


def optional_programs() -> None:
    """As root on Debian, install `ip` and `cc`. Without them, the tests of networks and of the trainer skip."""
    packages = {"ip": ["iproute2"], "cc": ["gcc", "libc6-dev"]}
    missing = [package for program, names in packages.items() if not shutil.which(program) for package in names]
    if missing and _can_use_apt():
        apt_install(*missing)


def _can_use_apt() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text(encoding="utf-8").split() and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    quiet = {"DEBIAN_FRONTEND": "noninteractive"}
    run("update Debian's package lists", "apt-get", "update", env=quiet)
    run(
        f"install {' and '.join(packages)}", "apt-get", "install", "-y", "--no-install-recommends", *packages, env=quiet
    )
