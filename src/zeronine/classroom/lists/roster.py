"""Reads a class list, and keeps nothing from it but short names."""

import re
from typing import NamedTuple

from zeronine.classroom.lists.columns import Columns, Heading, find_heading, key_of
from zeronine.classroom.lists.names import (
    Name,
    from_parts,
    from_whole,
    plain,
    shortened,
    usual_width,
)
from zeronine.classroom.lists.sheet import MOST_PUPILS, TOO_MANY, Row, readings
from zeronine.core.phrase import ChoiceError, say

_BULLET = re.compile(r"^(?:\(?#?\d[\d/-]*\s*[.):-]?|[-*•·–—▪◦‣])\s*")
# Some of these are names too, so they count only above the first pupil, or beside a number.
_TITLE_WORDS = re.compile(
    r"\b(?:class|list|roster|register|grade|room|period|school|teacher|total|exported|students"
    r"|pupils|mr|mrs|ms|miss)\b",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"\S+@\S+")
_FOOTERS = {"total", "totals", "average", "classaverage", "date", "points", "pointspossible"}
_PUPIL_ROLES = {"", "student", "pupil", "learner"}
_LEAVERS = {"tobedeleted", "deleted", "inactive", "withdrawn"}
_LONGEST_FIRST_NAME = 40


class Roster(NamedTuple):
    names: list[str]
    left_out: list[int]  # Lines that held something, but no pupil. Whoever imports should be told.


class UnclearColumnsError(ChoiceError):
    """The names could be in more than one place. `sample` is the first row, to choose from."""

    def __init__(self, sample: list[str]) -> None:
        super().__init__(say("It is not clear which columns hold the pupils’ names."))
        self.sample = [plain(cell) for cell in sample]


def read_roster(content: bytes, columns: Columns | None = None) -> Roster:
    """`columns` is the answer to an `UnclearColumnsError`. Raises `ChoiceError`."""
    if columns and columns.last == columns.first:
        columns = columns._replace(last=None)
    rows, heading = _best_reading(readings(content))
    if heading and columns is None and len(heading.choices) != 1:
        raise UnclearColumnsError(rows[heading.place].cells)
    if heading:
        found = _under_heading(rows, heading, columns or heading.choices[0])
    elif columns:
        found = [(row, _name_in(row, columns)) for row in rows]
    else:
        found = _without_heading(rows)
    # The same row twice is one child, if it has more than a name to go by.
    pupils = {(name, *map(plain, row.cells)): name for row, name in found if name}
    has_more = heading and _has_more_than_names(rows[heading.place], columns or heading.choices[0])
    names = list(pupils.values()) if has_more else [name for _, name in found if name]
    if not names:
        raise ChoiceError(say("There are no pupils’ names in that list."))
    if len(names) > MOST_PUPILS:
        raise ChoiceError(TOO_MANY)
    for row, name in found:
        if name and len(name.first) > _LONGEST_FIRST_NAME:
            raise ChoiceError(say("Line {line} is too long to be a name.", line=row.line))
    return Roster(shortened(names), [row.line for row, name in found if name is None])


def _best_reading(ways: list[list[Row]]) -> tuple[list[Row], Heading | None]:
    headed = [(rows, heading) for rows in ways if (heading := find_heading(rows))]
    if headed:
        return max(headed, key=lambda way: (len(way[1].choices) == 1, _is_split(way[0])))
    return next((rows for rows in ways if _is_split(rows)), ways[-1] if ways else []), None


def _has_more_than_names(titles: Row, columns: Columns) -> bool:
    named = {place for place, title in enumerate(titles.cells) if plain(title)}
    return bool(named - {columns.first, columns.last})


def _is_split(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def _under_heading(
    rows: list[Row], heading: Heading, columns: Columns
) -> list[tuple[Row, Name | None]]:
    titles = rows[heading.place].cells
    found = []
    for row in rows[heading.place + 1 :]:
        if len(titles) == 1:  # An unquoted "Rivera, Maya" is still one cell.
            row = Row(row.line, [",".join(row.cells)])
        is_pupil = (
            key_of(_cell(row, heading.role)) in _PUPIL_ROLES
            and key_of(_cell(row, heading.status)) not in _LEAVERS
            and key_of(_cell(row, columns.first))
            != key_of(_cell(rows[heading.place], columns.first))
        )
        found.append((row, _name_in(row, columns) if is_pupil else None))
    return found


def _without_heading(rows: list[Row]) -> list[tuple[Row, Name | None]]:
    """A plain list. Numbers and addresses may stand beside it, but no second column of words."""
    found: list[tuple[Row, Name | None]] = []
    for row in rows:
        words = [cell for cell in row.cells if _could_be_a_name(cell)]
        if len(words) > 2 and len(rows) == 1:  # The whole class on one line.
            return [(row, from_whole(cell)) for cell in words]
        if len(words) == 2 and words[1].startswith(" "):  # As people type "Rivera, Maya".
            words = [",".join(words)]
        if len(words) > 1:
            raise UnclearColumnsError(row.cells)
        is_title = bool(_TITLE_WORDS.search(_EMAIL.sub("", " ".join(words)))) and not any(
            n for _, n in found
        )
        found.append((row, _name_in(Row(row.line, words), Columns(0)) if not is_title else None))
    return found


def _name_in(row: Row, columns: Columns) -> Name | None:
    words = 2 if columns.last is None else 1
    row = row._replace(cells=[_without_lines_after(words, cell) for cell in row.cells])
    first, last = (_BULLET.sub("", _cell(row, each)) for each in (columns.first, columns.last))
    if (
        not first
        and last
        and not _is_a_footer(last, "")
        and _could_be_a_name(last)
        and len(row.cells) > 1
    ):
        raise ChoiceError(say("Line {line} has a last name but no first name.", line=row.line))
    if not any(map(str.isalpha, first)) or _is_a_footer(first, last):
        return None
    name = (
        from_whole(first, last_first=columns.last_first)
        if columns.last is None
        else from_parts(first, last)
    )
    return name if name.first else None


def _without_lines_after(words: int, cell: str) -> str:
    """Once a name is whole, a further line in its cell is a note, and must not be kept."""
    kept: list[str] = []
    for line in cell.splitlines():
        if len(kept) < words:
            kept += line.split()
    return " ".join(kept)


def _is_a_footer(first: str, last: str) -> bool:
    if any(map(str.isalpha, last)):
        return False
    return key_of(first) in _FOOTERS or bool(
        _TITLE_WORDS.search(_EMAIL.sub("", first)) and re.search(r"[:\d]", first)
    )


def _could_be_a_name(cell: str) -> bool:
    text = _EMAIL.sub("", _BULLET.sub("", plain(usual_width(cell))))
    return any(map(str.isalpha, text)) and not re.fullmatch(r"\S*\d\S*", text)


def _cell(row: Row, column: int | None) -> str:
    if column is None or column >= len(row.cells):
        return ""
    return plain(usual_width(row.cells[column]))
