import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from tests.servers import PATIENCE, clean_environment
from zeronine.cli.main import app

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def fenced(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL
    )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if fenced(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples_give_what_they_show(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(fenced(page, "pycon")), {}, page.name, None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0
    assert attempted > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], file


def test_the_bot_in_the_api_page_plays_a_game(server):
    [bot] = fenced(ROOT / "docs" / "api.md", "python")
    assert len(bot.splitlines()) <= 30
    command, environment = [sys.executable, "-c", bot, server.url], clean_environment(no_proxy="*")
    printed = subprocess.check_output(command, text=True, timeout=PATIENCE, env=environment)
    [room] = server.site.tables.rooms.values()
    assert room.table.over is True
    assert (printed) == (f"Scores: {list(room.table.state.scores)}\n")


def test_every_command_and_every_setting_of_serve_is_in_the_manual():
    commands = typer.main.get_command(app).commands
    listed = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert [name for name in commands if f"`zeronine {name}" not in listed] == []
    hosting = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    for setting in commands["serve"].params:
        assert f"| `{setting.opts[0]}` | `{setting.envvar}` |" in hosting
