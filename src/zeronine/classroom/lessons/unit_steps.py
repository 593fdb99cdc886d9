"""Every step that a class can be at in the units, in the order of teaching."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.tutor.units.catalogue import UNITS
from zeronine.tutor.units.shape import STEPS, Hand, Question, Unit, UnitLesson


class UnitStep(NamedTuple):
    """One of a lesson's four, or a check, which is a single step. Each is stored as one part."""

    unit: Unit
    lesson: UnitLesson | None
    name: str  # A `StepKey`, "before" or "after".
    title: Phrase
    minutes: int | None = None

    @property
    def key(self) -> str:
        """A stored format."""
        return f"{self.lesson.key if self.lesson else self.unit.number}:{self.name}"

    @property
    def subject(self) -> Phrase:
        if self.lesson:
            return say("Lesson {key}: {title}", key=self.lesson.key, title=self.lesson.title)
        return say("Unit {number}: {title}", number=self.unit.number, title=self.unit.title)

    @property
    def siblings(self) -> list["UnitStep"]:
        """All the steps of its lesson, with itself."""
        if self.lesson is None:
            return [self]
        return [each for each in UNIT_STEPS.values() if each.lesson is self.lesson]

    @property
    def first(self) -> "UnitStep":
        return self.siblings[0]

    @property
    def following(self) -> "UnitStep | None":
        """In the same lesson."""
        steps = self.siblings
        return next(iter(steps[steps.index(self) + 1 :]), None)

    @property
    def questions(self) -> Sequence[Question]:
        if self.lesson:
            return self.lesson.ticket if self.name == "ticket" else ()
        return self.unit.before if self.name == "before" else self.unit.after

    @property
    def hands(self) -> list[Hand]:
        """Those that each pupil works on alone, in order."""
        if self.lesson and self.name == "warm-up":
            return [self.lesson.warm_up.hand]
        return [question.hand for question in self.questions]


def _steps_of(unit: Unit) -> Iterator[UnitStep]:
    yield UnitStep(unit, None, "before", say("Check before the unit"))
    for lesson in unit.lessons:
        yield from (UnitStep(unit, lesson, *step) for step in STEPS)
    yield UnitStep(unit, None, "after", say("Check after the unit"))


UNIT_STEPS: Mapping[str, UnitStep] = {
    step.key: step for unit in UNITS.values() for step in _steps_of(unit)
}
