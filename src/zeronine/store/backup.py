"""Copies of the SQLite file: made while the site runs, put back while it is stopped."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import StaticPool, create_engine

from zeronine.store.database import OpeningError
from zeronine.store.files import belongs_to_a_database
from zeronine.store.migrate import SchemaError, revision_of
from zeronine.store.sqlite import explained, sole_use


def back_up(file: Path, copy: Path) -> None:
    """`copy` appears whole or not at all. Raises `OpeningError`."""
    if not file.is_file():
        raise OpeningError(f"There is no database at {file}. Name its folder with --data.")
    if copy.exists() and copy.samefile(file):
        raise OpeningError("That is the database itself. Choose another name for the copy.")
    if belongs_to_a_database(copy):
        raise OpeningError(
            f"{copy} is a database, or part of one, and not a backup. Choose another name."
        )
    try:
        with _checked_copy(file, copy.parent) as checked:
            checked.replace(copy)
    except (OSError, sqlite3.Error, SchemaError) as error:
        raise OpeningError(f"Cannot copy {file} to {copy}: {_cause(error)}.") from None


def restore(copy: Path, file: Path) -> Path | None:
    """Put `copy` in place of `file`, and give the folder that the old one was moved to."""
    if not copy.is_file():
        raise OpeningError(f"There is no backup at {copy}.")
    file = Path(os.path.realpath(file))  # A link stays. The log and lock are beside what it names.
    with explained(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with sole_use(file):
            try:
                with _checked_copy(copy, file.parent) as checked:
                    aside = _set_aside(file)
                    checked.replace(file)
            except (sqlite3.Error, SchemaError) as error:
                raise OpeningError(f"Cannot restore {copy}: {_cause(error)}.") from None
    return aside


def read_only_uri(file: PurePath) -> str:
    """`as_uri` would make a host of a Windows share's server, and SQLite refuses any host."""
    return f"file:{quote(os.fsencode(file), safe='')}?mode=ro"


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """A sound, self-contained copy of `source` in `folder`, removed unless it is renamed."""
    handle, name = tempfile.mkstemp(prefix=".zeronine-", dir=folder)
    os.close(handle)
    try:
        with (
            closing(sqlite3.connect(read_only_uri(source), uri=True)) as old,
            closing(sqlite3.connect(name)) as new,
        ):
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
            if new.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise SchemaError("it is damaged")
            engine = create_engine("sqlite://", creator=lambda: new, poolclass=StaticPool)
            with engine.connect() as connection:
                if revision_of(connection) is None:
                    raise SchemaError("it is empty")
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def _set_aside(file: Path) -> Path | None:
    """The write-ahead log goes too: left behind, it would be played onto the restored file."""
    parts = [file.with_name(file.name + ending) for ending in ("", "-wal", "-shm")]
    if not any(part.exists() for part in parts):
        return None
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=file.parent))
    for part in parts:
        if part.exists():
            part.rename(folder / part.name)
    return folder


def _cause(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
