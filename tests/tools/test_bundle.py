"""The page's modules import each other one way, and use only what the oldest supported browsers have."""

import json
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from tools.install import node
from tools.project import NODE_MODULES, ROOT, ToolError, run
from tools.site.bundle import bundle_page

ARIA_POLYFILL = (NODE_MODULES / "@lwc/aria-reflection/dist/index.js").read_text(encoding="utf-8")
# What the page may use although an old browser lacks it, and why that does no harm.
ALLOWED = {
    **dict.fromkeys(("AbortSignal.any", *re.findall(r"'(aria[A-Z]\w+)'", ARIA_POLYFILL)), "polyfill"),
    **dict.fromkeys(("wakeLock", "userActivation", "hasBeenActive", "ClipboardItem"), "Used only if it is there."),
    **dict.fromkeys(("toBase64", "displayWidth", "displayHeight"), "In parts of the qr package that we never call."),
    **dict.fromkeys(("autocapitalize", "forced-color-adjust", "scrollbar-width"), "A nicety, ignored if unknown."),
    ":has": "without-has.css stands in where it matters.",
}


@pytest.fixture(scope="module")
def bundle():
    return bundle_page(ROOT)


@pytest.fixture(scope="module")
def lacking():
    listed = json.loads(run("list the newer features", node(), Path(__file__).with_name("features.mjs")))
    return {kind: set(names) for kind, names in listed.items()}


def circle_in(bundle):
    try:
        TopologicalSorter({path: names for path, names in bundle.imports.items() if path.startswith("web/")}).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def too_new(files, lacking):
    """Find newer features by name. A member named by one plain word, such as `union`, could be ours, and is missed."""
    found = set()
    for path, data in files.items():
        if path.endswith(".woff2"):
            continue
        code = re.sub(r"/\*.*?\*/", "", data.decode(), flags=re.DOTALL)
        if path.endswith(".js"):
            found |= lacking["globals"] & set(re.findall(r"\b(?:new|instanceof) ([A-Z]\w+)", code))
            found |= lacking["qualified"] & set(re.findall(r"\b[A-Z]\w+\.\w+", code))
            found |= lacking["members"] & set(re.findall(r"(?<!\.)\.([a-z]+[A-Z]\w*)", code))
            if ":has(" in code:
                found.add(":has in a script")  # An unknown selector throws there.
        elif path.endswith(".css"):
            found |= lacking["properties"] & set(re.findall(r"^\s+([a-z][a-z-]+): ", code, re.MULTILINE))
            found |= lacking["functions"] & set(re.findall(r"([a-z-]+)\(", code))
            found |= {f":{name}" for name in lacking["selectors"] & set(re.findall(r":([a-z][a-z-]+)", code))}
            found |= {f"@{name}" for name in lacking["atRules"] & set(re.findall(r"@([a-z-]+)", code))}
        else:
            tags = " ".join(re.findall(r"<[^>]*>", re.sub(r'(?s)<!--.*?-->|"[^"]*"', "", code)))
            found |= lacking["attributes"] & set(re.findall(r" ([a-z]+)", tags))
    return found - ALLOWED.keys()


def test_the_pages_modules_import_each_other_in_no_circle(bundle):
    assert "web/screens/routes.js" in bundle.imports["web/router.js"]  # Lazy imports count too.
    assert circle_in(bundle) == []


def test_the_page_uses_nothing_that_the_oldest_browsers_lack(bundle, lacking):
    templates = {str(path): path.read_bytes() for path in (ROOT / "web").rglob("*.html")}
    found = too_new(bundle.files | templates, lacking)
    assert not found, f"Do without these, add them to web/polyfills.js, or give a reason in ALLOWED: {sorted(found)}"


def test_a_circle_and_newer_features_are_found_and_a_games_own_styles_are_bundled(checkout, lacking):
    additions = {
        "web/give-up.js": "Promise.withResolvers(); document.startViewTransition(); new URLPattern();",
        "web/engine/error.js": 'import("./client.js");',
        "web/boards/toy/look.css": ".toy { field-sizing: content; color: light-dark(red, blue); & b { top: 0 } }",
    }
    for path, text in additions.items():
        (checkout / path).parent.mkdir(exist_ok=True)
        with (checkout / path).open("a", encoding="utf-8") as file:
            file.write(text)
    bundle = bundle_page(checkout)
    assert {"web/engine/error.js", "web/engine/client.js"} <= set(circle_in(bundle))
    found = too_new(bundle.files | {"toy.html": b"<p popover>"}, lacking)
    assert found >= {"Promise.withResolvers", "startViewTransition", "URLPattern", "field-sizing", "popover"}
    assert "light-dark" not in found
    assert b".toy b {" in bundle.files["web/styles.css"]


@pytest.mark.parametrize(
    ("path", "text", "says"),
    [("web/main.js", 'import "./gone.js";', "web/main.js:1"), ("web/styles/base.css", "a {}\n}} b", "base.css:2")],
)
def test_a_mistake_in_the_page_stops_the_build_and_names_its_line(checkout, path, text, says):
    (checkout / path).write_text(text, encoding="utf-8")
    with pytest.raises(ToolError, match=says):
        bundle_page(checkout)
