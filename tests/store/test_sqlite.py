import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from zeronine.store.database import OpeningError
from zeronine.store.schema import metadata
from zeronine.store.sqlite import SqliteDatabase


def run_sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute(statement)


def test_a_new_database_has_the_schema_and_commits_reach_the_disk(tmp_path):
    with (
        closing(SqliteDatabase(tmp_path / "new ? %#" / "db")) as database,
        database.reading() as db,
    ):
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "db"
    SqliteDatabase(file).close()
    run_sql(file, "UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    with pytest.raises(OpeningError, match="newer zeronine"):
        SqliteDatabase(file)
    assert file.read_bytes() == before


def test_another_programs_database_is_refused_untouched(tmp_path):
    file = tmp_path / "db"
    run_sql(file, "CREATE TABLE recipes (name)")
    before = file.read_bytes()
    with pytest.raises(OpeningError, match="another program"):
        SqliteDatabase(file)
    assert file.read_bytes() == before


def test_a_damaged_file_is_refused_untouched(tmp_path):
    file = tmp_path / "db"
    file.write_text("not a database " * 100)
    with pytest.raises(OpeningError, match="damaged"):
        SqliteDatabase(file)
    assert file.read_text() == "not a database " * 100


def test_one_file_serves_one_server_at_a_time(tmp_path):
    with (
        closing(SqliteDatabase(tmp_path / "db")),
        pytest.raises(OpeningError, match="Another zeronine"),
    ):
        SqliteDatabase(tmp_path / "db")
    SqliteDatabase(tmp_path / "db").close()


def test_a_file_that_can_only_be_read_is_refused_at_the_start(tmp_path, monkeypatch):
    file, connect = tmp_path / "db", sqlite3.connect
    SqliteDatabase(file).close()

    def read_only(name, **options):  # As SQLite does for a user who may not write it. Root may.
        return connect(f"{file.as_uri()}?mode=ro" if name == file else name, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with pytest.raises(OpeningError, match="Cannot write"):
        SqliteDatabase(file)


@pytest.mark.parametrize("link_first", [False, True])
def test_a_link_to_the_file_is_no_way_round_the_lock(tmp_path, link_first):
    file, link = tmp_path / "db", tmp_path / "link"
    link.symlink_to(file)
    first, second = (link, file) if link_first else (file, link)
    with closing(SqliteDatabase(first)), pytest.raises(OpeningError, match="Another zeronine"):
        SqliteDatabase(second)
    assert link.is_symlink()
