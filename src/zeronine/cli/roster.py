"""`zeronine roster`: the names that importing a class list would keep."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.layout import Choices
from zeronine.classroom.lists.roster import Roster, UnclearColumnsError, draft_roster, read_roster
from zeronine.classroom.lists.sheet import LARGEST_FILE
from zeronine.classroom.lists.text import ENCODINGS
from zeronine.cli.errors import CommandError, UsageError
from zeronine.core.phrase import ChoiceError


def roster(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV, TSV, text, .xlsx, .xls or .ods.")
    ],
    names: Annotated[
        int | None, typer.Option(min=1, help="The column of whole or first names, from 1.")
    ] = None,
    last_names: Annotated[int | None, typer.Option(min=1, help="The column of last names.")] = None,
    preferred_names: Annotated[
        int | None, typer.Option(min=1, help="The column of preferred names.")
    ] = None,
    heading: Annotated[
        int | None, typer.Option(min=0, help="The line of the heading, or 0 for none.")
    ] = None,
    family_first: Annotated[
        bool, typer.Option("--family-first", help="Whole names begin with the family name.")
    ] = False,
    sheet: Annotated[str | None, typer.Option(help="The name of the sheet to read.")] = None,
    encoding: Annotated[
        str | None, typer.Option(help=f"If it is not Unicode: {', '.join(ENCODINGS)}.")
    ] = None,
) -> None:
    """Print the short names that a class list gives, one a line, and any doubts."""
    for flag, column in (("--last-names", last_names), ("--preferred-names", preferred_names)):
        if column and not names:
            raise UsageError(f"With {flag}, give the column of first names as --names.")
    if encoding not in (None, *ENCODINGS):
        raise UsageError(f"--encoding must be one of {', '.join(ENCODINGS)}.")
    last, preferred = (column and column - 1 for column in (last_names, preferred_names))
    columns = Columns(names - 1, last, preferred) if names else None
    choices = Choices(columns, heading, family_first or None, encoding=encoding)
    try:
        with file.open("rb") as stream:
            content = stream.read(LARGEST_FILE + 1)
        if sheet is not None:
            choices = choices._replace(sheet=_place_of(sheet, content))
        read = read_roster(content, choices)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    except UnclearColumnsError as error:
        cells = ", ".join(f"{n} is {cell[:20]!r}" for n, cell in enumerate(error.sample[:8], 1))
        raise CommandError(f"{error} Say with --names N, and --last-names N: {cells}.") from None
    except ChoiceError as error:
        raise CommandError(str(error)) from None
    if heading and read.used.heading != heading:
        raise CommandError(f"Line {heading} is empty, so it cannot be the heading.")
    print("\n".join(read.names), flush=True)
    for doubt in _doubts(read):
        print(doubt, file=sys.stderr)


def _place_of(sheet: str, content: bytes) -> int:
    sheets = draft_roster(content).sheets
    if sheet not in sheets:
        raise CommandError(f"No sheet is called {sheet!r}. It has: {', '.join(sheets) or 'none'}.")
    return sheets.index(sheet)


def _doubts(read: Roster) -> Iterator[str]:
    yield from map(str, read.doubts)
    for line in read.lines:
        cells = [cell for cell in line.cells if cell.is_name] or line.cells[:3]
        written = " | ".join(cell.text for cell in cells)
        for doubt in line.doubts:
            yield f"Line {line.number} ({written}): {doubt}"
