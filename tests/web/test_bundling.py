import re
from pathlib import Path

import pytest

from zeronine import pages
from zeronine.web.bundling import joined_script, modules_of

STATIC = Path(pages.__file__).with_name("static")
SCRIPTS = [path.relative_to(STATIC).as_posix() for path in sorted(STATIC.rglob("*.js"))]


def source(name):
    return (STATIC / name).read_text("utf-8")


def test_every_module_imports_and_exports_in_a_form_that_can_be_joined():
    for name in set(SCRIPTS) - {"board/types.js"}:
        *modules, _ = joined_script(name, source).splitlines()
        assert [line for line in modules if re.match(r"(import|export|await)\b", line)] == [], name


def test_a_module_comes_once_after_its_imports_and_a_circle_is_refused():
    files = {
        "a.js": 'import { b } from "./x/b.js";\nimport { c } from "./c.js";',
        "x/b.js": 'import { c } from "../c.js";',
        "c.js": "",
    }
    assert modules_of("a.js", files.get) == ["c.js", "x/b.js", "a.js"]
    with pytest.raises(ValueError, match="import each other"):
        modules_of("a.js", (files | {"c.js": 'import "./a.js";'}).get)


@pytest.mark.parametrize(
    "query", ["", "?of=nothing.js", "?of=art.svg", "?of=" + "page.js," * 20 + "page.js"]
)
def test_only_a_few_files_of_the_right_kind_are_joined(client, query):
    assert client.get(f"/static/any/joined/script.js{query}").status_code == 404


def test_a_games_templates_are_not_served_as_files(client):
    templates = [path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.html")]
    assert "games/get9/box.html" in templates
    for name in templates:
        for path in (name, f"joined/script.js?of={name}", f"joined/styles.css?of={name}"):
            assert client.get(f"/static/any/{path}").status_code == 404, path
