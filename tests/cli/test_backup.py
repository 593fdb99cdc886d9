import os
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from tests.classes import Classroom
from tests.clients import ApiTable, http
from tests.servers import ProcessServer, ThreadServer
from tests.stages import stars_of
from zeronine.cli.main import run
from zeronine.store import awards
from zeronine.store.backup import read_only_uri
from zeronine.store.sqlite import SqliteDatabase
from zeronine.tutor.awards import Award


def zeronine(capsys, *arguments):
    status = run([str(argument) for argument in arguments])
    out, err = capsys.readouterr()
    assert (out + err).count("\n") == 1
    return status, out + err


def test_a_backup_made_during_play_restores_over_a_crashed_database(tmp_path, capsys):
    data, copy = tmp_path / "data", tmp_path / "copy ?#.sqlite3"
    with ProcessServer.serving("--data", data) as server, http(server.url) as client:
        table = ApiTable(client)
        table.send(0, "draw")
        saved = table.view()
        assert zeronine(capsys, "backup", copy, "--data", data)[0] == 0
        table.send(1, "draw")
        latest = table.view()
        status, line = zeronine(capsys, "restore", copy, "--data", data)
        assert status == 1
        assert "Another zeronine" in line
        server.stop(kill=True)
    assert zeronine(capsys, "restore", copy, "--data", data)[0] == 0
    with ThreadServer.on_sqlite(data) as restored, http(restored.url) as table.client:
        assert table.view() == saved
        assert table.play_to_the_end()["winners"]
    [replaced] = data.glob("replaced-*")
    with ThreadServer.on_sqlite(replaced) as kept, http(kept.url) as table.client:
        assert table.view() == latest


def test_a_backup_holds_the_stars(tmp_path, server, capsys):
    room, copy, data = Classroom(server), tmp_path / "copy", tmp_path / "restored"
    room.write(lambda db: awards.add(db, [Award(room.pupils["Ada L."].id, "stage:doubles", 2, 0)]))
    assert zeronine(capsys, "backup", copy, "--data", tmp_path)[0] == 0
    assert zeronine(capsys, "restore", copy, "--data", data)[0] == 0
    with ThreadServer.on_sqlite(data) as room.server:
        assert stars_of(room, "Ada L.") == {"doubles": 2}


def test_a_backup_never_replaces_a_file_unasked_and_leaves_no_half_file(tmp_path, server, capsys):
    copy, database = tmp_path / "copy", tmp_path / "zeronine.sqlite3"
    copy.write_text("mine")
    before = set(tmp_path.iterdir())
    for arguments, cause in [
        ((copy, "--data", tmp_path), "--force"),
        ((database, "--force", "--data", tmp_path), "itself"),
        ((tmp_path, "--data", tmp_path), "folder"),
        ((os.devnull, "--data", tmp_path), "is not a file"),
        ((tmp_path / "no" / "folder", "--data", tmp_path), "No such file"),
        ((tmp_path / "new", "--data", tmp_path / "absent"), "no database"),
        ((tmp_path / "new", "--database", "postgresql:///games"), "pg_dump"),
    ]:
        status, line = zeronine(capsys, "backup", *arguments)
        assert status == 1, line
        assert cause in line, line
    assert (set(tmp_path.iterdir()), copy.read_text()) == (before, "mine")
    assert zeronine(capsys, "backup", copy, "--force", "--data", tmp_path)[0] == 0


@pytest.mark.parametrize("fault", ["text", "empty", "truncated", "newer"])
def test_a_bad_backup_is_refused_and_the_database_is_untouched(tmp_path, capsys, fault):
    data, copy = tmp_path / "data", tmp_path / "copy"
    ThreadServer.on_sqlite(data).stop()
    zeronine(capsys, "backup", copy, "--data", data)
    with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
        if fault == "newer":
            connection.execute("UPDATE alembic_version SET version_num = '9999'")
    whole = copy.read_bytes()
    copy.write_bytes(
        {"text": b"hello" * 99, "empty": b"", "truncated": whole[:9000]}.get(fault, whole)
    )
    before = {file: file.read_bytes() for file in data.iterdir()}
    status, line = zeronine(capsys, "restore", copy, "--data", data)
    assert status == 1
    assert "Cannot restore" in line
    assert {file: file.read_bytes() for file in data.iterdir()} == before


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_path_that_cannot_be_looked_at_gets_one_line(tmp_path, capsys, command):
    too_long, copy = tmp_path / ("a" * 300), tmp_path / "copy"
    assert zeronine(capsys, command, too_long, "--data", tmp_path)[0] == 1
    assert zeronine(capsys, command, copy, "--data", too_long)[0] == 1


@pytest.mark.parametrize("name", ["a b", "a?mode=rw", "a#b", "%41 100%", "Zoë", "file:a", "/{}/a"])
def test_any_path_can_be_backed_up_and_restored(tmp_path, monkeypatch, capsys, name):
    monkeypatch.chdir(tmp_path)
    folder = Path(name.format(tmp_path))
    SqliteDatabase(folder.absolute() / "zeronine.sqlite3").close()
    assert zeronine(capsys, "backup", f"{folder}.copy", "--data", folder)[0] == 0
    assert zeronine(capsys, "restore", f"{folder}.copy", "--data", folder)[0] == 0


@pytest.mark.parametrize("path", [r"\\server\share\a b#1.db", r"\\?\C:\100%.db", r"C:\Zoë.db"])
def test_sqlite_is_given_a_windows_path_whole_with_no_host(path):
    uri = urlsplit(read_only_uri(PureWindowsPath(path)))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", path, "mode=ro")


@pytest.fixture
def linked(tmp_path, capsys):
    """A backup, a data folder whose database is a link, and the file that the link names."""
    copy, data, real = tmp_path / "copy", tmp_path / "data", tmp_path / "disk" / "games.db"
    SqliteDatabase(real).close()
    data.mkdir()
    (data / "zeronine.sqlite3").symlink_to(real)
    zeronine(capsys, "backup", copy, "--data", data)
    return copy, data, real


def test_a_restore_keeps_a_link_and_replaces_what_it_names_with_its_log(linked, capsys):
    copy, data, real = linked
    real.write_text("damaged")
    Path(f"{real}-wal").write_text("old log")
    assert zeronine(capsys, "restore", copy, "--data", data)[0] == 0
    assert (data / "zeronine.sqlite3").readlink() == real
    assert real.read_bytes().startswith(b"SQLite")
    [aside] = real.parent.glob("replaced-*")
    assert (aside / "games.db").read_text() == "damaged"
    assert (aside / "games.db-wal").read_text() == "old log"


def test_a_restore_through_a_link_is_refused_while_the_file_is_served(linked, capsys):
    copy, data, real = linked
    with closing(SqliteDatabase(real)):
        assert "Another zeronine" in zeronine(capsys, "restore", copy, "--data", data)[1]
