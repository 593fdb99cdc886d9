"""Lists that have pupils in more than one column, such as boys beside girls."""

import re

from zeronine.classroom.lists.columns import Columns, Heading
from zeronine.classroom.lists.names import bare, key_of
from zeronine.classroom.lists.sheet import Row
from zeronine.classroom.lists.wording import could_be_a_name, is_adult, is_title

_GROUP = "table|group|team|row|class|room|grade|mesa|grupo|equipo|fila|clase|aula|grado"
_LABEL = re.compile(
    r"(?:boys|girls|niñ[oa]s|chic[oa]s|alumn[oa]s|hombres|mujeres|varones)(?: \(\d+\))?:?"
    rf"|(?:{_GROUP}) (?!(?:name|id|no|number|level|teacher)\b)\w+:?|\w+ (?:table|group|team):?",
    re.IGNORECASE,
)
_ROWS_SEARCHED = 30


def group_labels(rows: list[Row]) -> Row | None:
    """The row that names a group over each column of pupils."""
    for row in rows[:_ROWS_SEARCHED]:
        if len(labels := [row.cell(each).casefold() for each in _filled(row)]) > 1:
            # Groups are of one kind: "Grade 3, Room 12" is a title.
            kinds = {tuple(re.findall(rf"\b(?:{_GROUP})\b", label)) for label in labels}
            return row if len(kinds) == 1 and all(map(_LABEL.fullmatch, labels)) else None
    return None


def in_one_column(rows: list[Row], labels: Row) -> list[Row] | None:
    """The rows below the labels, one for each name. None if a name may run into another column."""
    groups, below = _filled(labels), [row for row in rows if row.line > labels.line]
    cells = [(row, column) for row in below for column in _filled(row)]
    names = [(row, column) for row, column in cells if could_be_a_name(row.cell(column))]
    if any(column not in groups for _, column in names):
        return None
    return [Row(row.line, [row.cells[column]]) for row, column in names]


def unread_name(
    rows: list[Row], heading: Heading | None, columns: Columns
) -> tuple[int, str] | None:
    """A column that is not read but may have more pupils, and the first of its names."""
    labels = group_labels(rows)
    top = heading.row if heading else labels
    below = [row for row in rows if not top or row.line > top.line]
    known = {column for each in heading.named.values() for column in each} if heading else set()
    for column in range(max((len(row.cells) for row in below), default=0)):
        if column in columns:
            continue
        word = key_of(top.cell(column)) if top else ""
        is_alike = top and word and (top == labels or word == key_of(top.cell(columns.first)))
        if not is_alike and known & {column, columns.first}:
            continue
        cells = [cell for row in below if could_be_a_name(cell := row.cell(column))]
        names = cells if is_alike else [cell for cell in cells if _is_a_whole_name(cell)]
        # The same few words on every row are a room or a teacher.
        if 2 * len(set(names)) > len(cells):
            return column, names[0]
    return None


def _filled(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if cell and row.cell(column)]


def _is_a_whole_name(cell: str) -> bool:
    words = bare(cell).split()
    is_capitalised = len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()
    return is_capitalised and not is_adult(cell) and not is_title(cell, early=True)
