"""No command's output takes the place of a database, or of a file that belongs to one."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from zeronine.cli.main import run
from zeronine.store.sqlite import SqliteDatabase

COMMANDS = [
    "print worksheet zero-sum --output",
    "compare zero-sum usual players=3 --games 2 -o",
    "simulate zero-sum --games 2 --records",
    "backup --data other --force",
]
BACKUP = COMMANDS[-1]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    SqliteDatabase(Path("other/zeronine.sqlite3")).close()


def files():
    return {each: each.read_bytes() for each in Path().rglob("*") if each.is_file()}


@pytest.fixture
def assert_refused(capsys):
    def check(command, target):
        before = files()
        assert run([*command.split(), target]) == 1
        assert f"{target} is a database, or part of one" in capsys.readouterr().err
        assert files() == before

    return check


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("ending", ["", "-wal", "-shm", "-journal", ".lock"])
@pytest.mark.parametrize("live", [True, False])
def test_a_database_of_any_name_is_safe_directly_and_through_a_link(
    assert_refused, command, ending, live
):
    with closing(SqliteDatabase(Path("data/games"))) as database:
        if not live:
            database.close()
        assert_refused(command, f"data/games{ending}")
        Path("link.jsonl").symlink_to(f"data/games{ending}")
        assert_refused(command, "link.jsonl")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_hard_link_to_a_database_is_refused(assert_refused, command):
    SqliteDatabase(Path("games")).close()
    os.link("games", "link.jsonl")
    assert_refused(command, "link.jsonl")


@pytest.mark.parametrize("ending", ["-wal", "-shm", ".lock"])
def test_writing_to_a_hard_link_leaves_the_databases_own_file_alone(ending):
    with closing(SqliteDatabase(Path("games"))):
        os.link(f"games{ending}", "link.jsonl")
        before = Path(f"games{ending}").read_bytes()
        run([*COMMANDS[2].split(), "link.jsonl"])
        assert Path(f"games{ending}").read_bytes() == before


@pytest.mark.parametrize("command", COMMANDS)
def test_a_damaged_database_is_safe(assert_refused, command):
    SqliteDatabase(Path("data/zeronine.sqlite3")).close()
    with Path("data/zeronine.sqlite3").open("r+b") as file:
        file.write(bytes(4096))
    assert_refused(command, "data/zeronine.sqlite3")


def test_a_restored_database_is_not_taken_for_a_backup(assert_refused):
    run([*BACKUP.split(), "copy"])
    run(["restore", "copy", "--data", "data"])
    assert_refused(BACKUP, "data/zeronine.sqlite3")


@pytest.mark.parametrize("command", COMMANDS[:-1])
def test_only_a_backup_replaces_a_backup(assert_refused, command):
    run([*BACKUP.split(), "zeronine.sqlite3"])
    assert_refused(command, "zeronine.sqlite3")
    assert run([*BACKUP.split(), "zeronine.sqlite3"]) == 0


def test_a_name_that_only_looks_like_part_of_a_database_is_written():
    Path("out.jsonl.lock").touch()
    Path("out.jsonl").write_text("old")
    assert run([*COMMANDS[2].split(), "out.jsonl"]) == 0
    assert run([*COMMANDS[2].split(), "out-wal"]) == 0
