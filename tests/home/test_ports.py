import asyncio
import time

import pytest

from tests.home.contract import CLAUSES
from zeronine.core.phrase import say
from zeronine.offline.jobs import InlineJobs
from zeronine.offline.learners import DeviceLearners
from zeronine.offline.storage import MemoryStorage
from zeronine.offline.table_log import DeviceTableLog
from zeronine.store.adapters import SqlLearners, SqlTableLog
from zeronine.store.postgres import PostgresDatabase
from zeronine.store.sqlite import SqliteDatabase
from zeronine.store.store import Store
from zeronine.store.wiping import Wiper
from zeronine.web.workers import Workers
from zeronine.words.languages import speaking


@pytest.mark.parametrize("kind", ["memory", "sqlite", "postgresql"])
@pytest.mark.parametrize("clause", CLAUSES)
def test_storage(clause, kind, request, tmp_path):
    async def on_sql(database):
        store = Store(database)
        try:
            await clause(SqlTableLog(store), SqlLearners(store, Wiper(store, time.monotonic)))
        finally:
            await store.close()

    if kind == "memory":
        storage = MemoryStorage()
        asyncio.run(clause(DeviceTableLog(storage), DeviceLearners(storage)))
    elif kind == "sqlite":
        asyncio.run(on_sql(SqliteDatabase(tmp_path / "zeronine.sqlite3")))
    else:
        asyncio.run(on_sql(PostgresDatabase(request.getfixturevalue("postgres").new_database())))


@pytest.mark.parametrize("make", [InlineJobs, lambda: Workers(1)], ids=["inline", "processes"])
def test_a_job_gives_what_its_function_returns_or_raises_in_the_readers_language(make):
    async def use(jobs):
        assert await jobs.run_urgently(abs, -9) == 9
        with speaking("es"):
            assert await jobs.run(str, say("Home")) == "Inicio"
        with pytest.raises(ZeroDivisionError):
            await jobs.run(divmod, 9, 0)
        assert jobs.load == 0
        if isinstance(jobs, Workers):
            await jobs.close()

    asyncio.run(use(make()))
