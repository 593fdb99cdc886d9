import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.classes import Classroom
from tests.clients import ApiTable, eventually
from tests.servers import ThreadServer
from tests.teaching import listed
from zeronine.store import awards, wiping
from zeronine.tutor.awards import Award


def is_in_the_files(word, folder):
    files = [folder / f"zeronine.sqlite3{ending}" for ending in ("", "-wal")]
    return any(word.encode() in file.read_bytes() for file in files if file.exists())


@contextmanager
def long_read(folder):
    with closing(sqlite3.connect(folder / "zeronine.sqlite3", isolation_level=None)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM pupils").fetchall()
        yield


def delete(room, name):
    with room.client() as teacher:
        teacher.post(f"/teach/pupils/{room.pupils[name].id}/delete").raise_for_status()


def wipe(server):
    server.run(server.site.wiper.wipe())


@pytest.fixture
def rebuilds(monkeypatch):
    done, rebuild = [], wiping.rebuild
    monkeypatch.setattr(wiping, "rebuild", lambda db: done.append(rebuild(db)))
    return done


def test_a_wipe_waits_out_a_long_read_and_play_goes_on(server, client, tmp_path, rebuilds):
    room = Classroom(server)
    with long_read(tmp_path):
        delete(room, "Cleo M.")
        wipe(server)
        assert ApiTable(client).send(0, "draw")["ok"]
        assert rebuilds == []
    eventually(lambda: not is_in_the_files("Cleo M.", tmp_path))


@pytest.mark.parametrize("largest", [0, wiping.LARGEST_REBUILT_WHOLE])
def test_a_pupils_awards_are_exported_and_then_wiped_alone(server, tmp_path, monkeypatch, largest):
    monkeypatch.setattr(wiping, "LARGEST_REBUILT_WHOLE", largest)
    room, keys = Classroom(server), {"Ada L.": "stage:doubles", "Cleo M.": "stage:make-ten"}
    earned = [Award(room.pupils[name].id, key, 3, 0) for name, key in keys.items()]
    room.write(lambda db: awards.add(db, earned))
    assert [each["key"] for each in room.everything_of("Cleo M.")["awards"]] == ["stage:make-ten"]
    assert is_in_the_files("stage:make-ten", tmp_path)
    delete(room, "Cleo M.")
    wipe(server)
    eventually(lambda: not is_in_the_files("stage:make-ten", tmp_path))
    assert [each["key"] for each in room.everything_of("Ada L.")["awards"]] == ["stage:doubles"]


def test_the_next_server_finishes_a_wipe(tmp_path):
    with ThreadServer.on_sqlite(tmp_path) as server:
        room = Classroom(server)
        with long_read(tmp_path):
            delete(room, "Cleo M.")
            server.stop()
    with ThreadServer.on_sqlite(tmp_path) as room.server:
        eventually(lambda: not room.read(wiping.rebuilds_owed))
        eventually(lambda: not is_in_the_files("Cleo M.", tmp_path))


def test_deleting_an_animal_rebuilds_nothing(server, client, rebuilds):
    client.post("/who", data={"animal": "fox"})
    assert client.post("/progress/fox/delete").status_code == 303
    wipe(server)
    assert rebuilds == []


def test_rebuilds_are_spaced_out_but_none_is_forgotten(server, rebuilds):
    room = Classroom(server)
    for name in ("Ada L.", "Ben K.", "Cleo M."):
        delete(room, name)
        wipe(server)
    assert len(rebuilds) == 1
    server.clock.time += wiping.SECONDS_BETWEEN_REBUILDS
    eventually(lambda: not room.read(wiping.rebuilds_owed))


@pytest.mark.parametrize("largest", [0, wiping.LARGEST_REBUILT_WHOLE])
def test_no_stray_copy_of_a_name_is_left_in_a_file_of_any_size(
    server, tmp_path, monkeypatch, largest
):
    monkeypatch.setattr(wiping, "LARGEST_REBUILT_WHOLE", largest)
    room = Classroom(server, [f"Kim {number}." for number in range(300)])

    def leave_a_stray_copy(db):
        db.exec_driver_sql("PRAGMA secure_delete = OFF")
        db.exec_driver_sql("UPDATE pupils SET settings = settings || '  ' WHERE name = 'Kim 7.'")
        db.exec_driver_sql("PRAGMA secure_delete = ON")

    room.write(leave_a_stray_copy)
    delete(room, "Kim 7.")
    wipe(server)
    assert not is_in_the_files("Kim 7.", tmp_path)
    del room.pupils["Kim 7."]
    assert listed(room) == room.pupils
    assert room.read(lambda db: db.exec_driver_sql("PRAGMA foreign_key_check").all()) == []
