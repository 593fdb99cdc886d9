"""From the `--data` and `--database` settings to a database."""

import sys
from pathlib import Path

from platformdirs import user_data_path

from zeronine.store.database import Database, OpeningError
from zeronine.store.sqlite import SqliteDatabase

_FILE_NAME = "zeronine.sqlite3"
_POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")


def sqlite_file(data: Path | None, url: str | None) -> Path | None:
    """The file that these settings name, or `None` if they name PostgreSQL."""
    if not url:
        try:
            return (data or user_data_path("zeronine", appauthor=False)).expanduser() / _FILE_NAME
        except RuntimeError:
            raise OpeningError(
                "That home folder cannot be found. Give a full path with --data."
            ) from None
    if url.partition("://")[0] in _POSTGRES_SCHEMES:
        return None
    if url.startswith("sqlite:///") and url.removeprefix("sqlite:///") not in ("", ":memory:"):
        return Path(url.removeprefix("sqlite:///"))
    raise OpeningError("--database takes postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE.")


def open_database(data: Path | None, url: str | None) -> Database:
    if file := sqlite_file(data, url):
        return SqliteDatabase(file)
    try:
        from zeronine.store.postgres import PostgresDatabase
    except ImportError:
        # A bare `pip` is seldom that of the environment which zeronine runs in.
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise OpeningError(
            "PostgreSQL needs the extra zeronine[postgres]. To add its driver, run: "
            f'{python} -m pip install "psycopg[binary]>=3.2"'
        ) from None
    return PostgresDatabase("postgresql://" + str(url).partition("://")[2])


def open_beside_server(data: Path | None, url: str | None) -> Database:
    """For a command that works whether or not the site is running. Keep each write short."""
    file = sqlite_file(data, url)
    return SqliteDatabase(file, beside_server=True) if file else open_database(data, url)
