import sqlite3
from contextlib import closing

import pytest

from tests.classes import NAMES, Classroom
from tests.clients import ApiTable, http
from tests.days import run_for_days
from tests.lessons import OpenLesson
from tests.servers import ThreadServer
from tests.turns import give, go
from zeronine.core.clock import A_DAY
from zeronine.store import classes
from zeronine.store.database import OpeningError
from zeronine.store.sqlite import SqliteDatabase


def zero_first_page_of(table, file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [size] = db.execute("PRAGMA page_size").fetchone()
        [page] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(bytes(size))


@pytest.fixture
def damaged(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as server, http(server.url) as client:
        table, room = ApiTable(client), Classroom(server)
        with OpenLesson(room, kind="together") as lesson:
            lesson.order("end")
    zero_first_page_of("entries", tmp_path / "zeronine.sqlite3")
    with ThreadServer.on_sqlite(tmp_path) as room.server, http(room.server.url) as table.client:
        yield table, room


def test_damage_is_reported_before_anyone_runs_into_it(damaged, caplog):
    health = damaged[0].client.get("/healthz")
    assert health.status_code == 503
    assert "zeronine restore FILE" in health.json()["message"]
    [said] = [each.message for each in caplog.get_records("setup")]
    assert said.startswith("The database is damaged")
    assert "zeronine restore FILE" in said


def test_a_player_is_not_told_that_nothing_is_lost(damaged):
    answer = damaged[0].get(0)
    assert answer.status_code == 503
    assert answer.json()["message"].startswith("Some saved games are damaged.")


def test_a_teacher_is_told_and_nothing_expires(damaged):
    _, room = damaged
    with room.client() as teacher:
        assert "database is damaged" in teacher.get("/teach").text
    room.server.clock.time += 500 * A_DAY
    run_for_days(room.server, 31)
    assert room.read(lambda db: classes.with_id(db, room.id))


def test_a_class_can_still_be_exported(damaged):
    _, room = damaged
    with room.client() as teacher:
        exported = teacher.get(f"{room.path}/export").json()
    assert len(exported["pupils"]) == len(room.pupils)
    assert [game["damaged"] for game in exported["games"]] == [True]


def test_a_file_emptied_under_a_running_server_is_reported(server, client, tmp_path):
    assert client.get("/healthz").json() == {"ok": True}
    (tmp_path / "zeronine.sqlite3").write_bytes(b"")
    assert "is damaged" in client.get("/healthz").json()["message"]


def test_nothing_is_accepted_for_a_file_that_has_been_emptied(server, client, tmp_path):
    table = ApiTable(client)
    command = table.command(0, "draw")
    (tmp_path / "zeronine.sqlite3").write_bytes(b"")
    made = client.post("/api/tables", json={"game": "get9", "seats": ["person", "person"]})
    moved = table.post(0, command)
    assert (made.status_code, moved.status_code) == (503, 503)


def test_an_export_loses_only_the_turns_on_a_damaged_page(tmp_path):
    file = tmp_path / "zeronine.sqlite3"
    with ThreadServer.on_sqlite(tmp_path) as server:
        room = Classroom(server)
        give(room, NAMES[0], [go()] * 500)
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        leaves = "SELECT pgoffset, pgsize, ncell FROM dbstat WHERE name='turns' AND pagetype='leaf'"
        pages = db.execute(leaves).fetchall()
    start, size, lost = pages[len(pages) // 2]
    with file.open("r+b") as stream:
        stream.seek(start)
        stream.write(bytes(size))
    with ThreadServer.on_sqlite(tmp_path) as room.server, room.client() as teacher:
        pupils = teacher.get(f"{room.path}/export").json()["pupils"]
    [turns] = [each["turns"] for each in pupils if each["name"] == NAMES[0]]
    assert turns.count({"damaged": True}) == lost
    assert len({each["id"] for each in turns if "id" in each}) == 500 - lost


@pytest.mark.parametrize("beside_server", [False, True])
@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (None, "is missing")])
def test_a_lost_file_is_refused_and_its_log_kept(tmp_path, content, cause, beside_server):
    file, log = tmp_path / "db", tmp_path / "db-wal"
    log.write_bytes(b"recent moves")
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(OpeningError, match=f"{cause}.*zeronine restore"):
        SqliteDatabase(file, beside_server=beside_server)
    assert log.read_bytes() == b"recent moves"
