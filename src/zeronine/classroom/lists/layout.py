"""Where in a file the names are: its sheet, its heading row and its columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from zeronine.classroom.lists.columns import Columns, Heading, find_heading, heading_of
from zeronine.classroom.lists.names import key_of
from zeronine.classroom.lists.sheet import MOST_ROWS, TOO_MANY, Row, Way
from zeronine.classroom.lists.side_by_side import group_labels, in_one_column
from zeronine.classroom.lists.wording import could_be_a_name, is_adult, is_title
from zeronine.core.phrase import ChoiceError

NO_HEADING = 0

# What a column beside the names may hold.
_CODES = {
    *("m", "f", "x", "h", "b", "g", "y", "n", "male", "female", "boy", "girl", "yes", "no", "si"),
    *("hombre", "mujer", "nino", "nina", "masculino", "femenino", "true", "false", "present"),
    *("absent", "student", "pupil", "teacher", "alumno", "alumna", "estudiante"),
}


class Choices(NamedTuple):
    """What the teacher has said about a list. Whatever is None is worked out from the file."""

    columns: Columns | None = None
    heading: int | None = None  # Its line, or `NO_HEADING`.
    family_first: bool | None = None
    sheet: int | None = None  # Counted from 0, among those with anything on them.
    encoding: str | None = None


class Layout(NamedTuple):
    rows: list[Row]
    heading: Heading | None
    columns: Columns | None  # None if someone must be asked.
    heading_is_a_guess: bool = False


def best_way(ways: Sequence[Way]) -> int:
    def merit(place: int) -> tuple[bool, ...]:
        rows, sheet, _ = ways[place]
        if heading := find_heading(rows):
            return True, len(heading.choices) == 1, sheet is not None or _is_split(rows)
        # Of separators that split few lines, only a comma may be within a name.
        return False, sheet is not None or _is_split(rows), ways[place].separator != ","

    return max(range(len(ways)), key=merit)


def layout_of(way: Way, choices: Choices) -> Layout:
    rows, columns = way.rows, choices.columns
    if choices.heading is None:
        heading = find_heading(rows)
    else:
        heading = next((heading_of(row) for row in rows if row.line == choices.heading), None)
    if not columns and (grouped := _by_groups(rows, heading, choices)):
        return grouped
    if columns and columns.last == columns.first:
        columns = columns._replace(last=None)
    is_a_guess = bool(heading and choices.heading is None and heading.may_be_a_pupil)
    body = [row for row in rows if not heading or row.line > heading.row.line]
    is_one_column = _is_one_cell(heading.row) if heading else _has_typed_commas(rows)
    if way.separator == "," and is_one_column and columns in (None, Columns(0)):
        # An unquoted "Rivera, Maya" is still one cell.
        heading = heading and heading_of(_joined(heading.row))
        return Layout(_as_typed(rows), heading, Columns(0), is_a_guess)
    if not heading and len(rows) == 1 and not columns and _is_whole_class(rows[0]):
        return Layout(_one_each(rows[0]), None, Columns(0))
    if heading and not columns and (heading.choices or heading.all("last")):
        columns = _only_choice(heading, body)
    elif not columns:
        columns = _by_content(body)
    if not heading and choices.heading is None and (top := _unknown_heading(rows)):
        heading, is_a_guess = heading_of(top), True
    return Layout(rows, heading, columns, is_a_guess)


def _by_groups(rows: list[Row], heading: Heading | None, choices: Choices) -> Layout | None:
    labels = group_labels(rows)
    if not labels or choices.heading not in (None, labels.line):
        return None
    if (heading and heading.row.line > labels.line) or not (names := in_one_column(rows, labels)):
        return None
    if len(names) > MOST_ROWS:
        raise ChoiceError(TOO_MANY)
    top = Row(labels.line, [" · ".join(filter(None, labels.cells))])
    above = [row for row in rows if row.line < labels.line]
    return Layout([*above, top, *names], Heading(top, {}), Columns(0))


def _only_choice(heading: Heading, body: list[Row]) -> Columns | None:
    filled = [each for each in heading.choices if any(row.cell(each.first) for row in body)]
    choices = filled or heading.choices
    if len(choices) != 1:
        return None
    [columns], first = choices, heading.column("first")
    if first is None or first == columns.first or columns.last is not None:
        return columns
    # Beside "First name", a plain "Name" may be the whole name, the last name or a number.
    pairs = [(row.cell(first), row.cell(columns.first)) for row in body]
    if 2 * sum(bool(given) and given in name for given, name in pairs) > len(pairs):
        return columns
    has_words = any(could_be_a_name(name) for _, name in pairs)
    return Columns(first, columns.first if has_words else None, columns.preferred)


def _is_split(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def _names_in(row: Row) -> list[str]:
    return [cell for cell in row.cells if could_be_a_name(cell)]


def _has_typed_commas(rows: list[Row]) -> bool:
    """People put a space after a comma, and programs do not."""
    if not _is_split(rows):
        return True
    seconds = [row.cells[1] for row in rows if len(row.cells) > 1 and row.cells[1]]
    return 2 * sum(cell.startswith(" ") for cell in seconds) > len(seconds)


def _as_typed(rows: list[Row]) -> list[Row]:
    typed = []
    for row in rows:
        names = _names_in(row)
        are_whole = all(" " in name.strip() for name in names)
        if len(names) > 2 and (are_whole or len(rows) == 1) and not _ends_in_suffix(names):
            typed += _one_each(row)
        else:
            typed.append(_joined(row))
    return typed


def _joined(row: Row) -> Row:
    return Row(row.line, [",".join(row.cells)])


def _is_one_cell(row: Row) -> bool:
    """A comma may have cut "Name (last, first)" in two."""
    rest = row.cells[1:]
    return not rest or (len(rest) == 1 and ")" in rest[0] and "(" not in rest[0])


def _is_whole_class(row: Row) -> bool:
    """Two cells are more likely one child's two names, unless each has an address."""
    names = _names_in(row)
    return len(names) > 2 or (len(names) == 2 and all("@" in name for name in names))


def _ends_in_suffix(names: list[str]) -> bool:
    return len(names) == 3 and bool(re.fullmatch("[js]n?r|i{2,3}|iv", key_of(names[2])))


def _one_each(row: Row) -> list[Row]:
    """A whole class, or several children, on one line."""
    return [Row(row.line, [cell]) for cell in _names_in(row)]


def _by_content(rows: list[Row]) -> Columns | None:
    """The one column that could hold the names, if no other could hold a part of them."""
    rows = [row for row in rows if not is_title(" ".join(_names_in(row)[:1]), early=True)] or rows
    width = max((len(row.cells) for row in rows), default=1)
    words = [
        [cell for row in rows if could_be_a_name(cell := row.cell(column))]
        for column in range(width)
    ]
    fullest = max(map(len, words))
    found = [column for column in range(width) if 2 * len(words[column]) > fullest]
    if len(found) > 1:
        found = [column for column in found if not _is_a_category(words[column])]
        # Beside single words, M and F may be last initials.
        if found and 2 * sum(" " in cell for cell in words[found[0]]) <= len(words[found[0]]):
            return None
    return Columns(found[0]) if len(found) == 1 else None if fullest else Columns(0)


def _is_a_category(cells: list[str]) -> bool:
    """Such as a sex, a room or a teacher. The first cell may be a heading."""
    keys = [key_of(cell) for cell in cells[len(cells) > 2 :]]
    return (
        all(key in _CODES for key in keys)
        or all(map(is_adult, cells))
        or all(re.search(r"\d", key) and len(key) < 8 for key in keys)
        or 2 * len(set(keys)) <= len(keys)
    )


def _unknown_heading(rows: list[Row]) -> Row | None:
    """A first row that has a word above a column of numbers or addresses."""
    if len(rows) < 3:
        return None
    top, *rest = rows
    for column in range(len(top.cells)):
        below = [row.cell(column) for row in rest]
        is_data = all(cell and not could_be_a_name(cell) for cell in below)
        if is_data and could_be_a_name(top.cell(column)) and len(_names_in(top)) > 1:
            return top
    return None
