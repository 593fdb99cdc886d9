"""The units, and their lessons in order."""

from collections.abc import Mapping

from zeronine.core.phrase import say
from zeronine.tutor.units import making_ten
from zeronine.tutor.units.shape import Unit, UnitLesson

UNITS: Mapping[int, Unit] = {unit.number: unit for unit in (making_ten.UNIT,)}
LESSONS: Mapping[str, UnitLesson] = {
    lesson.key: lesson for unit in UNITS.values() for lesson in unit.lessons
}

PROVENANCE = say(
    "These lessons are model-written, and have not been tried with children. "
    "The solver has checked every hand and answer."
)


def unit_of(lesson: UnitLesson) -> Unit:
    return next(unit for unit in UNITS.values() if lesson in unit.lessons)
