import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import zeronine
from zeronine.games import GAMES

PACKAGE = Path(zeronine.__file__).parent
GAME_PACKAGES = [type(game.menu).__module__.split(".")[1] for game in GAMES.values()]
PURE = ("core", *GAME_PACKAGES, "bots", "tutor", "tables", "games")
GAME_LAYERS = ["game", {"expert", "tokens", "teaching"}, "playing", "solving", "rules"]


def imports_of(part):
    files = [*(PACKAGE / part).rglob("*.py")] or [(PACKAGE / part).with_suffix(".py")]
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", [*PURE, "__init__"])
def test_the_core_games_and_bots_import_only_the_standard_library_and_each_other(part):
    for name in imports_of(part):
        top, *inner = name.split(".")
        assert inner[0] in PURE if top == "zeronine" else top in sys.stdlib_module_names, name


def parts_imported_by(part):
    return {name.split(".")[1] for name in imports_of(part) if name.startswith("zeronine.")}


@pytest.mark.parametrize("part", GAME_PACKAGES)
def test_a_game_imports_only_itself_and_the_core(part):
    assert parts_imported_by(part) == {part, "core"}


def test_only_the_list_of_games_and_its_own_print_module_import_a_game():
    allowed = {"__init__": GAME_PACKAGES, "games": GAME_PACKAGES}
    allowed |= {f"printables/games/{game}": [game] for game in GAME_PACKAGES}
    for file in PACKAGE.rglob("*.py"):
        module = file.relative_to(PACKAGE).with_suffix("")
        if module.parts[0] not in GAME_PACKAGES:
            games = parts_imported_by(file) & {*GAME_PACKAGES}
            assert games <= {*allowed.get(module.as_posix(), ())}, module


@pytest.mark.parametrize("part", GAME_PACKAGES)
def test_a_game_has_no_clock_random_source_or_files(part):
    tops = {name.split(".")[0] for name in imports_of(part)}
    assert not tops & {"random", "secrets", "time", "datetime", "os", "io", "pathlib", "sys"}


@pytest.fixture(scope="module")
def graph():
    """Imports inside functions, and those made only for type checking, count too."""
    return grimp.build_graph("zeronine", cache_dir=None)


def test_no_module_is_in_an_import_ring(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # A CycleError names the ring.
    assert set(order) == graph.modules


@pytest.mark.parametrize("part", GAME_PACKAGES)
def test_imports_inside_a_game_point_toward_its_rules(graph, part):
    wrong = graph.find_illegal_dependencies_for_layers(GAME_LAYERS, containers={f"zeronine.{part}"})
    assert wrong == set()


def test_each_game_exports_just_its_three_public_names():
    assert zeronine.get9.__all__ == zeronine.zero_sum.__all__ == ["Rules", "check", "solve"]


def test_home_and_its_pages_load_no_library_but_jinja():
    program = (
        "import sys; before = {*sys.modules}; import pkgutil, importlib, zeronine\n"
        "for part in ('home', 'pages'):\n"
        "    for each in pkgutil.iter_modules([f'{zeronine.__path__[0]}/{part}']):\n"
        "        importlib.import_module(f'zeronine.{part}.{each.name}')\n"
        "print(*{*sys.modules} - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "zeronine.pages.routes" in loaded
    libraries = {name.split(".")[0] for name in loaded} - sys.stdlib_module_names
    assert libraries == {"zeronine", "jinja2", "markupsafe"}
    assert not {"zeronine.store", "zeronine.classroom", "zeronine.web"} & {*loaded}


def test_no_route_of_the_server_asks_the_store():
    for file in (PACKAGE / "web").rglob("*.py"):
        assert not re.search(r"lambda db|store\.(read|write)\b", file.read_text("utf-8")), file


def test_no_template_types_out_a_path():
    typed = re.compile(r"""(=|[(,] ?)["']/\w|(href|action)="/""")
    for file in PACKAGE.rglob("*.html"):
        assert not typed.search(file.read_text("utf-8")), file
