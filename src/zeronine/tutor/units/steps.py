"""Every step that a class can be at in the units, in the order of teaching."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from zeronine.core.json_object import Json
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
        return f"{self.subject_key}:{self.name}"

    @property
    def subject_key(self) -> str:
        """That of its lesson, or for a check its unit's number."""
        return self.lesson.key if self.lesson else str(self.unit.number)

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
    def next_in_unit(self) -> "UnitStep | None":
        """None at the end of its unit, since the next unit is for older children."""
        steps = [*_steps_of(self.unit), None]
        return steps[steps.index(self) + 1]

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

    def place_of(self, position: Json) -> int | None:
        """Which of its hands a stored turn was about. No two have the same cards."""
        return _places_in(self.key).get(json.dumps(position, sort_keys=True))


def _steps_of(unit: Unit) -> Iterator[UnitStep]:
    yield UnitStep(unit, None, "before", say("Check before the unit"))
    for lesson in unit.lessons:
        yield from (UnitStep(unit, lesson, *step) for step in STEPS)
    yield UnitStep(unit, None, "after", say("Check after the unit"))


UNIT_STEPS: Mapping[str, UnitStep] = {
    step.key: step for unit in UNITS.values() for step in _steps_of(unit)
}


def step_named(subject_key: str, name: str) -> UnitStep | None:
    return UNIT_STEPS.get(f"{subject_key}:{name}")


@cache
def _places_in(key: str) -> dict[str, int]:
    positions = (hand.view.position() for hand in UNIT_STEPS[key].hands)
    return {json.dumps(each, sort_keys=True): place for place, each in enumerate(positions)}
