import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.core.moves import finished_record
from tests.servers import PATIENCE, clean_environment, zeronine_command
from zeronine.cli.main import app
from zeronine.store.sqlite import SqliteDatabase

FULL = Path("/dev/full")
COMMANDS = [
    "--help",
    "--version",
    "admin list --data .",
    "backup new.sqlite3 --data .",
    "check zero-sum 2-2 --hand 2 --row -2",
    "compare zero-sum usual players=3 --games 2",
    "demo --data .",
    "print worksheet zero-sum",
    "replay game.json",
    "restore zeronine.sqlite3 --data restored",
    "roster class.txt",
    "serve --port 0 --no-browser --data .",
    "simulate zero-sum --games 2",
    "solve zero-sum --hand 2 --row -2",
]


@pytest.fixture
def zeronine(tmp_path, missing):
    """Runs a command in a folder that holds what it needs. Gives the status and stderr."""
    if not FULL.exists():
        missing("This system has no /dev/full.")
    SqliteDatabase(tmp_path / "zeronine.sqlite3").close()
    (tmp_path / "game.json").write_text(json.dumps(finished_record("zero-sum")))
    (tmp_path / "class.txt").write_text("Maya Rivera\n")

    def call(command, *, unbuffered="", **popen):
        done = subprocess.run(
            zeronine_command(*command.split()),
            cwd=tmp_path,
            env={**clean_environment(), "PYTHONUNBUFFERED": unbuffered},
            stderr=subprocess.PIPE,
            text=True,
            timeout=PATIENCE,
            check=False,
            **popen,
        )
        return done.returncode, done.stderr

    return call


def test_every_command_is_tried():
    names = {each.callback.__name__ for each in app.registered_commands}
    names |= {each.name for each in app.registered_groups}
    assert names <= {command.split()[0] for command in COMMANDS}


@pytest.mark.parametrize(
    ("command", "unbuffered"),
    [
        *((each, "") for each in COMMANDS),
        ("--help", "1"),
        ("serve --port 0 --no-browser --data .", "1"),
    ],
)
def test_a_full_output_gets_one_line(zeronine, command, unbuffered):
    with FULL.open("w") as full:
        ended = zeronine(command, stdout=full, unbuffered=unbuffered)
    assert ended == (1, "zeronine: Cannot write to standard output: No space left on device.\n")


def test_a_closed_output_gets_one_line_before_any_work(zeronine, tmp_path):
    ended = zeronine("backup new.sqlite3 --data .", preexec_fn=lambda: os.close(1))
    assert ended == (1, "zeronine: Cannot write to standard output: it is closed.\n")
    assert not (tmp_path / "new.sqlite3").exists()


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("--version", ""),
        ("--help", ""),
        ("replay game.json", ""),
        (
            "serve --port 0 --no-browser --data .",
            "zeronine: Cannot write to standard output: Broken pipe.\n",
        ),
    ],
)
def test_a_reader_that_has_had_enough_is_news_only_from_the_server(zeronine, command, said):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert zeronine(command, stdout=pipe) == (1, said)
