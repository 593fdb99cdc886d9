import ast
import sys
from pathlib import Path

import pytest

import zeronine

PACKAGE = Path(zeronine.__file__).parent
PURE = ("core", "zero_sum", "get9", "bots", "tutor", "games")


def imports_of(part):
    files = [*(PACKAGE / part).rglob("*.py")] or [PACKAGE / f"{part}.py"]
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


@pytest.mark.parametrize("part", ["zero_sum", "get9"])
def test_a_game_has_no_clock_random_source_or_files(part):
    tops = {name.split(".")[0] for name in imports_of(part)}
    assert not tops & {"random", "secrets", "time", "datetime", "os", "io", "pathlib", "sys"}


def test_each_game_exports_just_its_three_public_names():
    assert zeronine.get9.__all__ == zeronine.zero_sum.__all__ == ["Rules", "check", "solve"]
