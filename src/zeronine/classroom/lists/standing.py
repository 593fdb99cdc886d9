"""What a row's other columns say: whether it is a pupil, still here, and one already seen."""

import re
from typing import NamedTuple

from zeronine.classroom.lists import doubts
from zeronine.classroom.lists.columns import Heading
from zeronine.classroom.lists.names import key_of
from zeronine.classroom.lists.sheet import Row
from zeronine.core.phrase import Phrase

_PUPIL_ROLES = re.compile(
    "(?:student|pupil|learner|child|attendee|member|participante?|alumn[oa]|estudiante|asistente"
    "|miembro).*|"
)
_ADULT_ROLES = re.compile(
    "ta|aide|owner|.*(?:teach|organi[sz]|admin|staff|parent|guardian|relative|proctor|principal"
    "|observer|instructor|assistant|counsel|designer|manager|profesor|docente|maestr|tutor|padre"
    "|madre|director|propietari).*"
)
_GONE = re.compile(
    "[iw]|left|leaver|(?:tobe)?deleted|inactiv[eoa]|withdr[ae]wn?|transferred.*|dropped|graduated"
    "|exited|unenrolled|archived|offroll|(?:dad[oa])?(?:de)?baja(?!california).*|retirad[oa]|retiro"
    "|traslad(?:o|ad[oa]).*|(?:matricula)?(?:anulad|cancelad)[oa]|egresad[oa]|nomatriculad[oa]"
)
# These say so under any heading. "Left" may be a hand, and "Baja" a mark.
_PLAINLY_GONE = re.compile(
    "withdrawn|transferred(?:out)?|unenrolled|offroll|(?:dad[oa])?debaja|(?:traslad|anul)ad[oa]"
)
_NO = {"0", "n", "no", "false", "falso"}


class Standing(NamedTuple):
    is_pupil: bool = True
    doubt: Phrase | None = None


class Table:
    """The rows under one heading."""

    def __init__(self, heading: Heading, rows: list[Row]) -> None:
        self._heading = heading
        keys = set(map(key_of, heading.row.cells))
        # OneRoster 1.2 lists everyone at the school, and keeps their roles in another file.
        self.hides_roles = "sourcedid" in keys and not heading.all("role")
        grade, leaving = heading.column("grade"), heading.column("leaving")
        self._goes_by_grade = self.hides_roles and any(row.cell(grade) for row in rows)
        # Some systems give every child the last day of the year.
        self._few_leave = 2 * sum(bool(row.cell(leaving)) for row in rows) <= len(rows)

    def standing_of(self, row: Row) -> Standing:
        heading = self._heading
        role = row.cell(heading.column("role"))
        is_pupils_role = _PUPIL_ROLES.fullmatch(key_of(role))
        if _ADULT_ROLES.fullmatch(key_of(role)):
            return Standing(False, doubts.role(role))
        for column in heading.all("status", "active"):
            if self._has_left(column, row.cell(column)):
                return Standing(False, doubts.has_left(heading.row.cell(column), row.cell(column)))
        if self._goes_by_grade and not row.cell(heading.column("grade")):
            return Standing(False, doubts.NO_GRADE)
        says_gone = any(_PLAINLY_GONE.fullmatch(key_of(cell)) for cell in row.cells if cell)
        if says_gone or (self._few_leave and row.cell(heading.column("leaving"))):
            return Standing(True, doubts.MAY_HAVE_LEFT)
        return Standing(True, None if is_pupils_role else doubts.unknown_role(role))

    def marks_of(self, row: Row) -> list[str]:
        """What would show another row of the same name to be this child, such as an id."""
        heading = self._heading
        if ids := [cell for cell in map(row.cell, heading.all("id")) if cell]:
            return ids
        personal = [cell for cell in map(row.cell, heading.all("personal")) if cell]
        if heading.all("contact"):  # An address may be the contact's, and the name is enough.
            return [cell for cell in personal if "@" not in cell] or [""]
        return ["\n".join(personal)] if personal else []

    def _has_left(self, column: int, value: str) -> bool:
        key = key_of(value)
        if column in self._heading.all("active"):
            return key in _NO or bool(_GONE.fullmatch(key))
        # PowerSchool's 0 is active, -1 is to come, and the rest have gone.
        is_coded = key_of(self._heading.row.cell(column)).endswith("enrollstatus")
        return bool(_GONE.fullmatch(key)) or (is_coded and value in ("1", "2", "3", "4"))
