from contextlib import closing

import pytest
from sqlalchemy.exc import IntegrityError

from zeronine.store import table_log
from zeronine.store.postgres import PostgresDatabase
from zeronine.store.sqlite import SqliteDatabase


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        opened = SqliteDatabase(tmp_path / "db")
    else:
        opened = PostgresDatabase(request.getfixturevalue("postgres").new_database())
    with closing(opened):
        yield opened


def store_one_entry_each(database, table_ids, number, due_at=None):
    entries = [{"text": f"{number} %s ? {{rows}}"}]
    appends = [
        table_log.Append(
            table_id=each,
            start=number,
            entries=entries,
            turns=(),
            due_at=due_at,
            touched_at=1.0,
            finished=False,
            code=None,
            holders=["holder"],
        )
        for each in table_ids
    ]
    with database.writing() as db:
        table_log.write(db, appends)
    return entries


def test_a_batch_too_big_for_one_statement_is_stored_whole(database):
    table_ids = [f"t{number}" for number in range(250)]
    stored = store_one_entry_each(database, table_ids, 0, due_at=5.0)
    stored += store_one_entry_each(database, table_ids, 1)
    with database.reading() as db:
        assert table_log.lengths(db, table_ids) == dict.fromkeys(table_ids, 2)
        assert all(table_log.read_entries(db, each, 0) == stored for each in table_ids)
        assert table_log.due_tables(db, 9.0, ()) == []


def test_a_late_entry_does_not_bring_an_expired_table_back(database):
    store_one_entry_each(database, ["t"], 0)
    with database.writing() as db:
        table_log.remove(db, ["t"])
    with pytest.raises(IntegrityError):
        store_one_entry_each(database, ["t"], 1)
