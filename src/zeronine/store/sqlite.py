"""One SQLite file, used by one server at a time."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from zeronine.store.database import OpeningError
from zeronine.store.migrate import REVISIONS, SchemaError, migrate, revision_of

_LARGEST_REBUILT = 32_000_000  # Moves wait while the file is rebuilt.


class SqliteDatabase:
    shared = False

    def __init__(self, file: Path, *, beside_server: bool = False) -> None:
        """A command may work `beside_server`, but never migrates the file under one."""
        with explained(file), ExitStack() as cleanup:
            file.parent.mkdir(parents=True, exist_ok=True)
            if not (beside_server and _is_up_to_date(file)):
                cleanup.enter_context(sole_use(file))
            self._engine = engine_for(file)
            cleanup.callback(self._engine.dispose)
            with self.reading() as connection:
                revision_of(connection)
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            with self.writing() as connection:
                migrate(connection)
                # SQLite opens a file that it may not write, and says so only at the first change.
                connection.exec_driver_sql("DELETE FROM alembic_version WHERE 0")
            self._cleanup = cleanup.pop_all()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def announce(self, connection: Connection, lengths: Mapping[str, int]) -> None:
        """There is no other server to tell."""

    def listen(self, hear: Callable[[dict[str, int]], None]) -> None:
        """There is no other server to hear."""

    def close(self) -> None:
        self._cleanup.close()


def wipe_deleted(connection: Connection) -> None:
    """Leave no copy of deleted rows in the files. Call it outside any transaction.

    `secure_delete` zeroes a row where it lies. Older copies can remain in the write-ahead log,
    and in the gaps of pages that the row has moved out of.
    """
    if connection.dialect.name != "sqlite":
        return
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if connection.exec_driver_sql(size).scalar_one() <= _LARGEST_REBUILT:
        connection.exec_driver_sql("VACUUM")
    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()


def _is_up_to_date(file: Path) -> bool:
    engine = engine_for(file)
    try:
        with engine.connect() as connection:
            return revision_of(connection) == REVISIONS[-1]
    finally:
        engine.dispose()


def engine_for(file: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)


@contextmanager
def sole_use(file: Path) -> Iterator[None]:
    """Keep other servers off `file`. SQLite's own lock works everywhere, and dies with us."""
    lock = sqlite3.connect(f"{file}.lock", timeout=2, isolation_level=None, check_same_thread=False)
    try:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise OpeningError(
                f"Another zeronine is using {file}. Stop it, or choose another folder with --data."
            ) from None
        yield
    finally:
        lock.close()


@contextmanager
def explained(file: Path) -> Iterator[None]:
    """Turn whatever goes wrong with `file` into one line that says what to do."""
    try:
        yield
    except SchemaError as error:
        raise OpeningError(f"Cannot use {file}: {error}.") from None
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if type(cause) is sqlite3.DatabaseError:
            raise OpeningError(
                f"{file} is damaged ({cause}). Restore a backup, or move it away to start afresh."
            ) from None
        why = cause.strerror if isinstance(cause, OSError) else cause
        raise OpeningError(
            f"Cannot write to the folder {file.parent} ({why}). Choose another with --data."
        ) from None
