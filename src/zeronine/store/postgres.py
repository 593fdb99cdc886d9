"""A PostgreSQL database, shared by any number of servers."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import Connection, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from zeronine.store.database import OpeningError
from zeronine.store.migrate import SchemaError, migrate, revision_of

_CHANNEL = "zeronine"
_TABLES_PER_NOTICE = 200  # A notice holds under 8,000 bytes.
_MIGRATION_LOCK = 0x7A39

# A database that has gone silent must become an error soon. The URL may override any of these.
_CONNECTION_DEFAULTS: dict[str, str | int] = {
    "application_name": "zeronine",
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
_SESSION_SETTINGS = """
    SET statement_timeout = '10s';
    SET idle_in_transaction_session_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""

_ENCODINGS_FOR_ANY_NAME = ("UTF8", "SQL_ASCII")  # The second keeps our UTF-8 as it is sent.

_log = logging.getLogger(__name__)
# The store reports an outage once. These would report it for every connection.
logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)


class PostgresDatabase:
    shared = True

    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's own message would repeat the URL, password and all.
            raise OpeningError(
                "The database URL cannot be read. It looks like postgresql://USER:PASSWORD@HOST/NAME."
            ) from None
        settings = {**_CONNECTION_DEFAULTS, **given, "client_encoding": "UTF8"}
        self._conninfo = make_conninfo("", **settings)
        self._resting_until = 0.0
        self._closed = threading.Event()
        self._listener: threading.Thread | None = None
        self._engine = create_engine(
            "postgresql+psycopg://", creator=self._connect, pool_pre_ping=True, hide_parameters=True
        )
        self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        try:
            with self.writing() as connection:
                connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                _check_encoding(connection)
                migrate(connection)
        except (SchemaError, DBAPIError) as error:
            self._engine.dispose()
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            advice = "" if isinstance(error, SchemaError) else " Check it, and --database."
            raise OpeningError(f"Cannot use the PostgreSQL database: {cause}.{advice}") from None

    def reading(self) -> AbstractContextManager[Connection]:
        return self._reader.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            yield connection

    def announce(self, connection: Connection, lengths: Mapping[str, int]) -> None:
        words = [f"{table_id}:{length}" for table_id, length in lengths.items()]
        for start in range(0, len(words), _TABLES_PER_NOTICE):
            notice = " ".join(words[start : start + _TABLES_PER_NOTICE])
            connection.execute(select(func.pg_notify(_CHANNEL, notice)))

    def listen(self, hear: Callable[[dict[str, int]], None]) -> None:
        self._listener = threading.Thread(target=self._listen, args=[hear], daemon=True)
        self._listener.start()

    def close(self) -> None:
        self._closed.set()
        if self._listener:
            self._listener.join()
        self._engine.dispose()

    def _connect(self) -> psycopg.Connection:
        # Otherwise every queued request would wait out a timeout of its own.
        if time.monotonic() < self._resting_until:
            raise psycopg.OperationalError("the database is not answering")
        try:
            connection = psycopg.connect(self._conninfo)
        except psycopg.errors.ConnectionTimeout:
            self._resting_until = time.monotonic() + 1
            raise
        try:
            connection.execute(_SESSION_SETTINGS)
            connection.commit()
        except psycopg.Error:
            connection.close()
            raise
        return connection

    def _listen(self, hear: Callable[[dict[str, int]], None]) -> None:
        while not self._closed.is_set():
            try:
                with psycopg.connect(self._conninfo, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=0.2):
                            pairs = [word.partition(":") for word in notice.payload.split()]
                            hear({table: int(size) for table, _, size in pairs if size.isdecimal()})
            except psycopg.Error:
                self._closed.wait(1)  # Polling covers whatever is missed meanwhile.


def _check_encoding(connection: Connection) -> None:
    """Refuse a new database that cannot hold every name. One that is in use must keep opening."""
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding in _ENCODINGS_FOR_ANY_NAME:
        return
    fault = (
        f"its encoding, {encoding}, cannot hold every name. "
        "Make another with `createdb --encoding=UTF8 --locale=C --template=template0 NAME`"
    )
    if revision_of(connection) is None:
        raise SchemaError(fault)
    _log.warning("Move the PostgreSQL database: %s, and fill it from pg_dump.", fault)
