"""`zeronine roster`: the names that importing a class list would keep."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.roster import UnclearColumnsError, read_roster
from zeronine.classroom.lists.sheet import LARGEST_FILE
from zeronine.cli.errors import CommandError, UsageError
from zeronine.core.phrase import ChoiceError


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, TSV, text or .xlsx.")],
    names: Annotated[
        int | None, typer.Option(min=1, help="The column of whole or first names, from 1.")
    ] = None,
    last_names: Annotated[int | None, typer.Option(min=1, help="The column of last names.")] = None,
) -> None:
    """Print the short names that a class list gives, one a line."""
    if last_names and not names:
        raise UsageError("With --last-names, give the column of first names as --names.")
    columns = Columns(names - 1, last_names and last_names - 1) if names else None
    try:
        with file.open("rb") as stream:
            pupils, left_out = read_roster(stream.read(LARGEST_FILE + 1), columns)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    except UnclearColumnsError as error:
        cells = ", ".join(f"{n} is {cell[:20]!r}" for n, cell in enumerate(error.sample[:8], 1))
        raise CommandError(f"{error} Say with --names N, and --last-names N: {cells}.") from None
    except ChoiceError as error:
        raise CommandError(str(error)) from None
    print("\n".join(pupils), flush=True)
    if left_out:
        lines = ", ".join(map(str, left_out[:10])) + (" and more" if len(left_out) > 10 else "")
        print(f"Lines left out, as they name no pupil: {lines}.", file=sys.stderr)
