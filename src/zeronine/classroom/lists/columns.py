"""Which columns of a class list hold the pupils' names."""

import re
import unicodedata
from collections import defaultdict
from typing import NamedTuple

from zeronine.classroom.lists.sheet import Row

_WHOSE = "(?:student|pupil|child|learner)?s?(?:legal)?"
_HEADINGS = {
    "first": rf"{_WHOSE}(?:first|given|fore|f)(?:names?)?|nombres?|vorname|prenom",
    "last": rf"{_WHOSE}(?:last|family|sur|l)(?:name)?|apellidos?|nachname|nom",
    "last_first": rf"{_WHOSE}(?:name)?(?:last|sur)(?:name)?(?:first|fore)(?:name)?(?:mi|middle)?",
    "whole": rf"{_WHOSE}(?:full|display)?names?(?:firstlast)?|nombrecompleto|firstlast",
    # A weaker sign, since such a column may hold numbers.
    "pupil": "students?|pupils?|child|children|learners?|alumnos?|estudiantes?",
    "role": "role|usertype",
    "status": "(?:enrol+ment)?status",
}
_ROWS_SEARCHED = 30


class Columns(NamedTuple):
    """Counted from 0. A column of whole names is `first`, with no `last`."""

    first: int
    last: int | None = None
    last_first: bool = False


class Heading(NamedTuple):
    place: int  # Among the rows.
    choices: list[Columns]  # Unless there is just one, someone must be asked.
    role: int | None
    status: int | None


def key_of(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell).casefold()))


def find_heading(rows: list[Row]) -> Heading | None:
    """The row that names the columns. A title above it may look like one, so the widest wins."""
    found = [
        each for index, row in enumerate(rows[:_ROWS_SEARCHED]) if (each := _heading(index, row))
    ]
    return max(found, key=lambda each: sum(map(bool, rows[each.place].cells)), default=None)


def _heading(index: int, row: Row) -> Heading | None:
    named = defaultdict(list)
    for column, key in enumerate(map(key_of, row.cells)):
        if kind := next(
            (kind for kind, words in _HEADINGS.items() if re.fullmatch(words, key)), None
        ):
            named[kind].append(column)
    wholes = [Columns(each, last_first=True) for each in named["last_first"]]
    wholes = wholes or [Columns(each) for each in named["whole"] or named["pupil"]]
    # Beside "Surname", a plain "Name" is the first name.
    firsts = named["first"] or (named["whole"] if named["last"] else [])
    pairs = [Columns(first, last) for first in firsts for last in named["last"]]
    choices = pairs or wholes or [Columns(each) for each in firsts]
    if not (choices or named["last"]):
        return None
    return Heading(
        index, choices, next(iter(named["role"]), None), next(iter(named["status"]), None)
    )
