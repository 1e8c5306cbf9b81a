"""Reaching the page's modules, which the built site holds only inside its bundles."""

import json
from functools import cache

from tools.install import node_program
from tools.project import run


@cache
def _bundled(path):
    options = ("--bundle", "--global-name=exported", "--define:import.meta.url=address", "--log-level=error")
    return run(f"bundle {path}", *node_program("esbuild", "esbuild"), path, *options)


def expose(page, path, name):
    """Set `window[name]` to the exports of a source module. It is a fresh copy, sharing no state with the page's."""
    address = "const address = new URL('web/', location).href;"  # Where the site's own bundles are.
    page.evaluate(f"() => {{ {address}\n{_bundled(path)}\nwindow[{json.dumps(name)}] = exported; }}")


def chunk_of(site, path):
    """The script of a built site that holds a source module. esbuild marks each module with a comment."""
    [chunk] = (each for each in site.glob("web/*.js") if f"// {path}\n" in each.read_text(encoding="utf-8"))
    return chunk
