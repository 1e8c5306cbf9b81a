"""Running a module of the tests in Pyodide, on the files of a built site."""

from pathlib import Path

from tools.install import node
from tools.project import run


def run_shipped(site, module, *arguments):
    """Call the module's `main`, and return what it printed."""
    return run(f"run {module} in Pyodide", node(), Path(__file__).with_name("run.mjs"), site, module, *arguments)
