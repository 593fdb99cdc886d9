"""What the headings of a class list say about its columns, in English or Spanish."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from zeronine.classroom.lists.names import key_of
from zeronine.classroom.lists.sheet import Row

_PUPIL = (
    "students?|stu|pupils?|child(?:ren|s)?|learners?|scholars?|alumn(?:[oa]s?|ado)|estudiantes?"
)
# Words that make no difference, as in "Student's legal first name" or "Nombre del alumno/a".
_FILLER = rf"(?:{_PUPIL}|legal|official|of|the|required|del?|la|el|s|a|\d)*"
_FIRST = (
    "(?:first|given)(?:names?)?|(?:fore|christian)names?|fname|firstnm"
    "|(?:primer)?nombres?(?:depila)?"
)
_LAST = "(?:last|family)(?:names?)?|surnames?|lname|lastnm|apellidos?"
_PREFERRED = "pref(?:erred)?|chosen|usual|nick|lived|affirmed|alias"
_ENROLMENT = "enrol+(?:ment)?|registration|admission|roll|roster"
_WHOSE = {
    "second_last": "apellido(?:2|materno)|(?:segundo|2o?|2do)apellido|second(?:sur|last)name"
    "|(?:surname|lastname)2|materno",
    "second_first": "nombre2|segundonombre|middle(?:names?|initial)?",
    "preferred_last": rf"(?:{_PREFERRED})(?:{_LAST})",
    "preferred": rf"(?:{_PREFERRED})(?:{_FIRST}|name)|preferred|alias|knownas|goesby|apodo"
    "|(?:firstname|name)preferred|preferrednamenickname|nombre(?:preferido|social|elegido|usual)",
    "first": rf"{_FIRST}|vorname|prenom",
    "last": rf"{_LAST}|(?:{_LAST}|l)initial|(?:primer|1er|1o)apellido|(?:apellido)?paterno"
    "|inicial(?:del)?apellido|nachname|nom",
    "last_first": rf"(?:full)?(?:name|nombre)?(?:{_LAST})(?:and|y)?(?:{_FIRST}|name)"
    "(?:mi?|middle(?:name|initial)?)?|sortablename|namelfm?",
    "whole": rf"(?:full|display|complete)?names?(?:firstlast)?|nombrecompleto"
    rf"|(?:{_FIRST}|name)(?:and|y)?(?:{_LAST})",
}
_OTHER = {
    # A weaker sign, since such a column may hold numbers.
    "pupil": rf"(?:{_PUPIL})(?:as?)?|participants?|participantes?",
    "role": "(?:user|class|course)?roles?|(?:user|account|member)type|rol|perfil|tipodeusuario",
    "status": rf"(?:{_PUPIL}|s|current)*(?:{_ENROLMENT})?status(?:code)?|(?:{_ENROLMENT})state"
    rf"|(?:estado|e?status|situacion|condicion)(?:{_PUPIL}|del?|la|el|a|matricula(?:cion)?"
    "|inscripcion|actual|escolar|academic[oa]|administrativ[oa])*",
    "active": "(?:is)?active|enrolled|onroll|activ[oa]|matriculad[oa]",
    "leaving": "(?:exit|leaving|leave|withdrawal|withdraw)date|dateofleaving|fecha(?:de)?baja",
    "id": rf"(?:{_PUPIL}|sis|sisuser|user|other|local|state|perm|sourced)?id|ssid|upn|nia|nie|dni"
    rf"|(?:{_PUPIL}|admission)(?:number|num|no)|curp|rut|matricula|(?:n?o?|numerode)expediente"
    rf"|id(?:del?)?(?:{_PUPIL})",
    "personal": rf"(?:{_PUPIL})?(?:email(?:address)?|username|dob|birthdate|dateofbirth)"
    "|(?:direccionde)?correo(?:electronico)?|fecha(?:de)?nacimiento",
    "grade": "grades",
    # A file with such a column may have a row for each.
    "contact": ".*(?:contact|guardian|parent|relationship|carer|tutor|familiar|apoderado|acudiente"
    "|responsable|subject|asignatura|materia).*|course(?:name)?|period",
    "secret": ".*(?:password|contrasena).*|pin|clave|ssn",
}
_KINDS = {kind: re.compile(f"{_FILLER}(?:{words}){_FILLER}") for kind, words in _WHOSE.items()}
_KINDS |= {kind: re.compile(words) for kind, words in _OTHER.items()}
# With words that we do not know around them, these count only if nothing better does.
_NOT_A_PUPILS = "(?!.*(?:teacher|staff|mother|father|emergency|previous|former|maiden|sibling))"
_KINDS["some_first"] = re.compile(f"{_NOT_A_PUPILS}.*(?:first|fore|given)name.*")
_KINDS["some_last"] = re.compile(f"{_NOT_A_PUPILS}.*(?:last|sur|family)name.*")
_ALSO_NAMES = {"given", "first", "last", "family", "child", "nom", "stu", "scholar"}
_ROWS_SEARCHED = 30
_LONGEST_HEADING = 50


class Columns(NamedTuple):
    """Counted from 0. A column of whole names is `first`, with no `last`."""

    first: int
    last: int | None = None
    preferred: int | None = None


class Heading(NamedTuple):
    row: Row
    named: Mapping[str, list[int]]  # The columns of each kind.

    def column(self, kind: str) -> int | None:
        return next(iter(self.all(kind)), None)

    def all(self, *kinds: str) -> list[int]:
        return [column for kind in kinds for column in self.named.get(kind, [])]

    @property
    def choices(self) -> list[Columns]:
        """Where the names may be. Unless there is just one, someone must be asked."""
        preferred = self.column("preferred")
        lasts = self._usual("last") or self.all("some_last") or self.all("preferred_last")
        firsts = self._usual("first") or self.all("some_first")
        wholes = self._usual("whole") or self.all("last_first") or self.all("pupil")
        if lasts and not firsts:  # Beside "Surname", a plain "Name" is the first name.
            firsts = self._usual("whole") or self.all("preferred") or self.all("pupil")
        pairs = [Columns(first, last, preferred) for first in firsts for last in lasts]
        alone = [Columns(each, None, preferred) for each in wholes or firsts]
        return pairs or alone or [Columns(each) for each in self.all("preferred")]

    @property
    def may_be_a_pupil(self) -> bool:
        keys = [key for cell in self.row.cells if (key := key_of(cell))]
        return len(self.named) < 2 and any(key in _ALSO_NAMES for key in keys)

    def _usual(self, kind: str) -> list[int]:
        """Beside "Legal first name", a plain "First name" is what the child is called."""
        keys = {column: key_of(self.row.cells[column]) for column in self.all(kind)}
        usual = [column for column, key in keys.items() if not re.search("legal|official", key)]
        return usual or list(keys)


def heading_of(row: Row) -> Heading:
    named = defaultdict(list)
    for column, cell in enumerate(row.cells):
        # "Name (original name)" and "Surname / Apellido" go by their first part.
        start = re.split(r"\(| / ", cell)[0] if re.match(_NOT_A_PUPILS, key_of(cell)) else ""
        if kind := _kind_of(cell) or (start != cell and _kind_of(start)):
            named[kind].append(column)
    return Heading(row, dict(named))


def find_heading(rows: list[Row]) -> Heading | None:
    """The row that names the columns. A title above it may look like one, so the fullest wins."""
    found = [
        heading
        for heading in map(heading_of, rows[:_ROWS_SEARCHED])
        if (heading.choices or heading.all("last"))
        and not (heading.may_be_a_pupil and heading.row is not rows[0])
        and not _is_a_role(heading, rows)
    ]
    return max(found, key=_fullness, default=None)


def _fullness(heading: Heading) -> tuple[bool, int]:
    says_name = bool(set(heading.named) & {*_WHOSE, "some_first"})
    return says_name, sum(map(bool, heading.row.cells))


def _is_a_role(heading: Heading, rows: list[Row]) -> bool:
    """Whether its "Student" is only what a list with no heading calls each child."""
    column = heading.column("pupil")
    if column is None or set(heading.named) & set(_WHOSE):
        return False
    word = heading.row.cell(column)
    return any(row.cell(column) == word and row.cells != heading.row.cells for row in rows)


def _kind_of(cell: str) -> str | None:
    key = key_of(cell)
    if not key or len(key) > _LONGEST_HEADING:
        return None
    if re.fullmatch(rf"(?:{_PUPIL})", key) and "#" in cell:
        return "id"
    return next((kind for kind, words in _KINDS.items() if words.fullmatch(key)), None)
