"""The manual's commands are run as they are written, page by page, in an empty folder."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from tests.servers import PATIENCE, clean_environment
from tests.test_docs import PAGES, ROOT, fenced
from zeronine.cli.main import run

# These install something. test_installing.py tries `scripts/run`, a wheel and a git URL, and
# the browser tests build the static site.
SETTING_UP = (
    "sudo ",
    "pip install",
    "npm ci",
    "scripts/run",
    "scripts/test",
    "scripts/lock",
    "scripts/site",
)


def commands_in(page):
    """Each with what it is shown to print, if anything."""
    for language, block in re.findall(r"(?ms)^```(sh|console)\n(.*?)^```", page.read_text("utf-8")):
        if language == "sh":
            yield from ((line, None) for line in block.replace("\\\n", "").splitlines() if line)
        else:
            yield from re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", block)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """It has the files and the account that the pages tell a reader to make."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("ZERONINE_DATA", str(tmp_path / "data"))
    for name, page, language in (("game.json", "records", "json"), ("mine.py", "lab", "python")):
        (tmp_path / name).write_text(fenced(ROOT / "docs" / f"{page}.md", language)[0], "utf-8")
    (tmp_path / "class.csv").write_text("Name\nMaya Rivera\n")
    assert run(["admin", "add", "Ms Lee"]) == 0
    return tmp_path


def printed_by(words, capsys):
    """On one core, since the tests have the others."""
    capsys.readouterr()
    status = run([*words, *(["--jobs", "1"] if words[0] in ("simulate", "compare") else [])])
    return status, capsys.readouterr()


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(commands_in(page)) and page.name != "choosing-rules.md"],
    ids=lambda page: page.name,
)
def test_every_command_runs_and_prints_what_is_shown(page, desk, capsys):
    for line, shown in commands_in(page):
        program, *words = shlex.split(line.replace("/var/lib/zeronine", "data"), comments=True)
        if program == "zeronine":
            status, (out, err) = printed_by(words, capsys)
            is_a_verdict = status == 1 and words[0] in ("check", "replay") and not err
            assert status == 0 or is_a_verdict, (line, err)
            assert shown in (None, out), line
        elif program.endswith("python"):  # Too long to run here, so only its options are tried.
            given = (word for word in words if not re.search(r"[][]", word))
            command = [sys.executable, *given, "--help"]
            usage = subprocess.check_output(
                command, cwd=ROOT, timeout=PATIENCE, env=clean_environment()
            )
            assert usage.startswith(b"usage:"), line
        else:
            assert line.removeprefix(".venv/bin/").startswith(SETTING_UP), line


@pytest.mark.parametrize("which", [0, 1])
def test_the_tables_for_choosing_rules_are_what_their_commands_give(which, desk, capsys):
    page = ROOT / "docs" / "choosing-rules.md"
    line, _ = list(commands_in(page))[which]
    table = page.read_text("utf-8").split("```\n\n")[which + 1].split("\n\n")[0]
    heading, _, *rows = (
        [cell.strip() for cell in row.split("|")[2:-1]] for row in table.splitlines()
    )
    _, (out, _) = printed_by([*shlex.split(line)[1:], "--json"], capsys)
    for row, found in zip(rows, json.loads(out), strict=True):
        figures = {
            "Turns": f"{found['turns']:.1f}",
            "With no play": f"{found['no_play_share']:.0%}",
            "Steals": f"{found['steals']:.1f}",
            "Margin": f"{found['margin']:.1f}",
            "Wins by seat, %": ", ".join(f"{100 * share:.0f}" for share in found["seat_share"]),
        }
        assert row == [figures[column] for column in heading], found["variant"]
