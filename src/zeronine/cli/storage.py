"""The options that say where games are kept, for every command that needs them."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zeronine.cli.errors import CommandError
from zeronine.core.phrase import ChoiceError

if TYPE_CHECKING:
    from zeronine.store.database import Database

Data = Annotated[
    Path | None,
    typer.Option(envvar="ZERONINE_DATA", metavar="DIR", help="The folder that games are kept in."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="ZERONINE_DATABASE",
        metavar="URL",
        help="postgresql://... or sqlite:///FILE instead.",
    ),
]


@contextmanager
def storage_errors_in_one_line() -> Iterator[None]:
    from zeronine.store.database import OpeningError

    try:
        yield
    except OpeningError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None


def chosen_sqlite_file(data: Path | None, database: str | None) -> Path:
    from zeronine.store.location import sqlite_file

    if file := sqlite_file(data, database):
        return file
    raise CommandError("This command is for SQLite. With PostgreSQL, use pg_dump and pg_restore.")


@contextmanager
def opened_database(
    data: Path | None, url: str | None, *, may_be_new: bool = False
) -> Iterator["Database"]:
    from sqlalchemy.exc import DBAPIError

    from zeronine.store.damage import HOW_TO_RESTORE, is_damage
    from zeronine.store.location import open_beside_server, sqlite_file

    with storage_errors_in_one_line():
        file = sqlite_file(data, url)
        if file and not may_be_new and not file.is_file():
            raise CommandError(f"There is no database at {file}. Name its folder with --data.")
        database = open_beside_server(data, url)
    try:
        with closing(database):
            yield database
    except ChoiceError as error:
        raise CommandError(str(error)) from None
    except DBAPIError as error:
        if is_damage(error.orig):
            raise CommandError(
                f"The database is damaged ({error.orig}). {HOW_TO_RESTORE}"
            ) from None
        raise CommandError(f"The database refused: {error.orig}. Try again.") from None
