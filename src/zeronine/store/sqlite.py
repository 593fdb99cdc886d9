"""One SQLite file, used by one server at a time."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from zeronine.store.database import OpeningError
from zeronine.store.migrate import REVISIONS, SchemaError, migrate, revision_of

_RESTORE_OR_MOVE = "Restore a backup with zeronine restore FILE, or move it away to start afresh."


class SqliteDatabase:
    shared = False

    def __init__(self, file: Path, *, beside_server: bool = False) -> None:
        """A command may work `beside_server`, but never migrates the file under one."""
        with explained(file), ExitStack() as cleanup:
            file.parent.mkdir(parents=True, exist_ok=True)
            _require_whole(file)
            if not (beside_server and file.exists() and _is_up_to_date(file)):
                cleanup.enter_context(sole_use(file))
            if not file.exists():
                _create(file.resolve())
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


def _require_whole(file: Path) -> None:
    """SQLite would take either for a new database, and throw away the log beside it."""
    log = Path(f"{file.resolve()}-wal")
    if file.is_file() and not file.stat().st_size:
        raise OpeningError(f"{file} is damaged: it is empty (0 bytes). {_RESTORE_OR_MOVE}")
    if not file.exists() and log.exists() and log.stat().st_size:
        raise OpeningError(
            f"{file} is missing, but its log is there. Put it back, restore a backup with "
            f"zeronine restore FILE, or move {log.name} away to start afresh."
        )


def _create(file: Path) -> None:
    """Under another name first, so that being killed now cannot leave an empty file."""
    draft = Path(f"{file}.new")
    with closing(sqlite3.connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    draft.replace(file)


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
    beside = f"{file.resolve()}.lock"  # The same one, by whichever link the file was reached.
    lock = sqlite3.connect(beside, timeout=2, isolation_level=None, check_same_thread=False)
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
    except (OSError, RuntimeError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if type(cause) is sqlite3.DatabaseError:
            raise OpeningError(f"{file} is damaged ({cause}). {_RESTORE_OR_MOVE}") from None
        why = cause.strerror if isinstance(cause, OSError) else cause
        raise OpeningError(
            f"Cannot write to the folder {file.parent} ({why}). Choose another with --data."
        ) from None
