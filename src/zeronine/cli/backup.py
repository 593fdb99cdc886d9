"""`zeronine backup` and `zeronine restore`."""

from pathlib import Path
from typing import Annotated

import typer

from zeronine.cli.errors import CommandError
from zeronine.cli.storage import Data, DatabaseUrl, chosen_sqlite_file, storage_errors_in_one_line


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make.")],
    data: Data = None,
    database: DatabaseUrl = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the SQLite database to one file. The site can keep running."""
    from zeronine.store.backup import back_up

    with storage_errors_in_one_line():
        if file.is_dir():
            example = file / "games.sqlite3"
            raise CommandError(f"{file} is a folder. Name a file, such as {example}.")
        if file.exists() and not file.is_file():
            raise CommandError(f"{file} is not a file. Name a file inside a folder.")
        if file.exists() and not force:
            raise CommandError(f"{file} is already there. Choose another name, or add --force.")
        back_up(chosen_sqlite_file(data, database), file)
    print(f"Saved {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A copy made by backup.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in place of the SQLite database. Stop the site first."""
    from zeronine.store import backup

    with storage_errors_in_one_line():
        aside = backup.restore(file, chosen_sqlite_file(data, database))
    print(f"Restored {file}." + (f" The database that it replaced is in {aside}." if aside else ""))
