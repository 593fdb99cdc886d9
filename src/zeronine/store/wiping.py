"""Leaves no copy of deleted rows in SQLite's files, without holding up anyone's move.

`secure_delete` zeroes a row where it lies. Older copies remain in the write-ahead log until that is
emptied, and can remain in the gaps of pages that the row has moved out of until those are rebuilt.
"""

import math
from collections.abc import Callable

from sqlalchemy import Connection, delete, insert, select

from zeronine.core.ids import new_id
from zeronine.store.schema import classes, pupils, teachers, wipes
from zeronine.store.store import Store

LARGEST_REBUILT_WHOLE = 32_000_000
SECONDS_BETWEEN_REBUILDS = 600  # Moves wait during one, and anyone may be able to ask for one.
_SECONDS_BETWEEN_LOOKS = 60  # For what a command beside the server has left owing.


class Wiper:
    def __init__(self, store: Store, monotonic: Callable[[], float]) -> None:
        self._store, self._monotonic = store, monotonic
        self._log_is_owed = True  # The last server may have been killed just after a deletion.
        self._looked_at = self._rebuilt_at = -math.inf

    def wipe_soon(self) -> None:
        """Call this after a deletion has been committed."""
        self._log_is_owed = True

    async def wipe(self) -> None:
        """One try at whatever is owed. What a long read prevents stays owed."""
        store, now = self._store, self._monotonic()
        is_time = self._log_is_owed or now - self._looked_at >= _SECONDS_BETWEEN_LOOKS
        if store.shared or store.damage or not is_time:
            return
        owed = await store.read(rebuilds_owed)
        self._looked_at = now
        if owed and now - self._rebuilt_at >= SECONDS_BETWEEN_REBUILDS:
            self._log_is_owed = True
            # Under a long read, rebuilding would only copy the whole file into the log.
            if not await store.between_writes(empty_log):
                return
            self._rebuilt_at = now
            await store.between_writes(rebuild)
        if self._log_is_owed:
            await store.between_writes(self._empty_log)

    def _empty_log(self, connection: Connection) -> None:
        """On the writer's thread, so that no deletion comes between emptying and noting it."""
        self._log_is_owed = not empty_log(connection)


def owe_a_rebuild(connection: Connection) -> None:
    """Call this in the transaction that deletes a name, so that a crash cannot forget it."""
    if connection.dialect.name == "sqlite":
        connection.execute(delete(wipes))  # With a new id, a rebuild under way cannot settle it.
        connection.execute(insert(wipes).values(id=new_id()))


def rebuilds_owed(connection: Connection) -> list[str]:
    return list(connection.scalars(select(wipes.c.id)))


def empty_log(connection: Connection) -> bool:
    """False if a reader still needs the log. Writers wait while this waits, so it hardly does."""
    usual = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql("PRAGMA busy_timeout = 20")
    try:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual}")


def rebuild(connection: Connection) -> None:
    """The whole of a small file; of a large one, the tables with names. Outside a transaction."""
    owed = rebuilds_owed(connection)
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if connection.exec_driver_sql(size).scalar_one() <= LARGEST_REBUILT_WHOLE:
        connection.exec_driver_sql("VACUUM")
    else:
        _rewrite_names(connection)
    connection.execute(delete(wipes).where(wipes.c.id.in_(owed)))


def _rewrite_names(connection: Connection) -> None:
    """Emptying a table zeroes all its pages. Without foreign keys, nothing else goes with it."""
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        for table in (teachers, classes, pupils):
            rows = [row._asdict() for row in connection.execute(select(table))]
            connection.execute(delete(table))
            if rows:
                connection.execute(insert(table), rows)
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
