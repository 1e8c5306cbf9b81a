"""Imports run one way, and shared code never names a game."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import breakroom
from breakroom.games import GAMES

PACKAGE = Path(breakroom.__file__).parent
LAYERS = [
    *(
        {"core"},
        {"bots"},
        {"games"},
        {"formats"},
        {"peer"},
        {"migrations"},
        {"table"},
        {"analysis", "library", "progress"},
    ),
    *({"bridge", "workbench"}, {"cli", "__init__"}, {"__main__"}),
]
HEIGHT = {name: height for height, layer in enumerate(LAYERS) for name in layer}
SOURCES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def imported(source):
    for node in ast.walk(ast.parse((PACKAGE / source).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = ["breakroom", *source.parts[: -node.level]] if node.level else []
            yield from ([*base, *(node.module.split(".") if node.module else []), alias.name] for alias in node.names)


@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_a_module_imports_only_from_its_own_part_or_a_lower_layer(source):
    own = source.parts[0].removesuffix(".py")
    parts = {path[1] for path in imported(source) if path[0] == "breakroom"}
    assert {part for part in parts - {own} if HEIGHT[part] >= HEIGHT[own]} == set()


@pytest.mark.parametrize("source", [source for source in SOURCES if source != Path("games/__init__.py")], ids=str)
def test_only_a_games_own_folder_imports_it(source):
    games = {game for game in GAMES for path in imported(source) if path[:3] == ["breakroom", "games", game]}
    assert games <= set(source.parts[1:2])


def module_name(source):
    return ".".join(("breakroom", *source.with_suffix("").parts)).removesuffix(".__init__")


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    modules = {module_name(source): source for source in SOURCES}

    def named_by(path):
        return next(name for end in range(len(path), 0, -1) if (name := ".".join(path[:end])) in modules)

    graph = {
        name: {named_by(path) for path in imported(source) if path[0] == "breakroom"}
        for name, source in modules.items()
    }
    assert "breakroom.core.game" in graph["breakroom.core.match"]
    TopologicalSorter(graph).prepare()  # Raises CycleError, which lists the circle.


def test_no_shared_style_sheet_names_a_game_or_a_seat():
    names = {name for each in GAMES.values() for name in (each.game.name, *each.game.seats)}
    sheets = list((Path(__file__).parents[2] / "web/styles").glob("*.css"))
    selected = {name for sheet in sheets for name in re.findall(r'="(\w+)"\]', sheet.read_text(encoding="utf-8"))}
    assert selected
    assert selected & names == set()


WEB = Path(__file__).parents[2] / "web"
PAGE_LAYERS = [
    *("ui", "boards", "engine", "offline", "storage", "peer", "session"),
    *("screens/common", "screens/arrivals", "screens/game", "screens/analysis", "screens/home"),
    *("screens/editor", "screens/learn", "screens/friend", "screens", "."),
]


def page_imports():
    """Lazy imports count too. Those of types, which stand in comments, do not."""
    for source in WEB.rglob("*.js"):
        code = re.sub(r"/\*.*?\*/", "", source.read_text(encoding="utf-8"), flags=re.DOTALL)
        for path in re.findall(r'(?:from |import\(|import )"(\.[^"]+)"', code):
            yield source.relative_to(WEB), (source.parent / path).resolve().relative_to(WEB.resolve())


def test_the_pages_folders_import_one_way_and_its_modules_in_no_circle():
    def height(path):
        return next(at for at, folder in enumerate(PAGE_LAYERS) if path.is_relative_to(folder))

    imports, graph = list(page_imports()), TopologicalSorter()
    assert (Path("router.js"), Path("screens/friend/routes.js")) in imports
    assert [f"{source} imports {target}" for source, target in imports if height(target) > height(source)] == []
    for source, target in imports:
        graph.add(source, target)
    graph.prepare()
