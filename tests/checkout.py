import shutil

from tools.project import ROOT


def copy_checkout(target):
    """Copy the sources that the site and the wheel are built from."""
    for folder in ("py/breakroom", "web", "locales"):
        shutil.copytree(ROOT / folder, target / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyproject.toml", ".gitignore"):
        shutil.copy(ROOT / name, target)
    return target
