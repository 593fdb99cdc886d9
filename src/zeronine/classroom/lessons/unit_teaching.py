"""Teaching the units: where a class has got to, and taking it to a step."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.classroom.lessons.parts import carried_on_from, step_of, whole_lessons
from zeronine.classroom.lessons.plan import Kind, Plan
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.set_hands import Done, done_in
from zeronine.classroom.lessons.showing import PlayGroup, plays_to_pick_from
from zeronine.classroom.lessons.snapshot import parts_up_to
from zeronine.core.ids import id_for
from zeronine.core.phrase import ChoiceError, say
from zeronine.store import lessons, pupils
from zeronine.store.lessons import StoredLesson
from zeronine.tutor.units.steps import UNIT_STEPS, UnitStep

FIRST_STEPS = [step for step in UNIT_STEPS.values() if step == step.first]


class ClassPlace(NamedTuple):
    """Nothing of it is stored: it follows from the class's lessons."""

    step: UnitStep | None  # In progress, or to teach next. None once all have been taught.
    then: UnitStep | None  # The first step of the lesson or check after that one.
    taught: frozenset[UnitStep]  # The first steps of those that were taken to their last.
    running: str | None = None  # The id of the live part, if `step` is in progress.


def step_with_key(key: str) -> UnitStep:
    """Raises `ChoiceError`."""
    if key not in UNIT_STEPS:
        raise ChoiceError(say("Choose a lesson from the list."))
    return UNIT_STEPS[key]


def plan_for(step: UnitStep) -> Plan:
    """Everyone has the lesson's own rules, whatever their saved level."""
    kind: Kind
    if step.hands:
        kind = "questions" if step.questions else "warm-up"
        game, rules = step.hands[0].game, step.hands[0].rules
    else:
        assert step.lesson
        kind = "pairs" if step.name == "play" else "discussion"
        game, rules = step.lesson.play.game, step.lesson.play.rules
    written = game.rulebook.write_rules(game.rulebook.read_rules(rules))
    plan = Plan(kind, game.name, written, own_grades=False, unit_step=step.key)
    return plan._replace(supports=()) if step.questions else plan


def last_step_in(parts: Sequence[StoredLesson]) -> UnitStep | None:
    """Of parts from first to last. A free activity may have come after it."""
    return next(filter(None, map(step_of, reversed(parts))), None)


async def place_of(live: LiveLessons, class_id: str) -> ClassPlace:
    return await live.store.read(lambda db: _place_of(db, class_id))


async def hands_done(live: LiveLessons, room: LessonRoom, step: UnitStep, pupil: str) -> Done:
    parts = await parts_up_to(live, room)
    return (await live.store.read(lambda db: done_in(db, parts, step, pupil))).get(pupil, {})


async def play_groups(live: LiveLessons, room: LessonRoom) -> list[PlayGroup]:
    """What she can pick from. There is nothing but in a discussion."""
    plan = room.lesson.plan
    if plan.kind != "discussion" or not (plan.step and (taught := plan.step.lesson)):
        return []
    parts = await parts_up_to(live, room)

    def read(db: Connection) -> list[PlayGroup]:
        earlier = carried_on_from(lessons.of_class(db, room.stored.class_id), parts, taught)
        return plays_to_pick_from(db, [*earlier, *parts], taught)

    return await live.store.read(read)


async def last_free_plan(live: LiveLessons, class_id: str) -> Plan | None:
    """Of the running activity, or else of the last, leaving out the steps of units."""
    latest = await live.latest_in(class_id)
    if latest and step_of(latest):
        parts = await live.store.read(lambda db: lessons.of_class(db, class_id))
        latest = next((part for part in parts if not step_of(part)), None)
    return latest and Plan.from_json(latest.body["plan"])


async def teach(live: LiveLessons, class_id: str, step: UnitStep, once: str) -> str:
    """Gives the id of the part to show. A lesson that is in progress is not begun again."""
    place = await place_of(live, class_id)
    if place.running and place.step and place.step.first == step.first:
        return place.running
    lesson_id = id_for(once, class_id, step.key)
    await live.begin(class_id, plan_for(step), lesson_id, started=True)
    return lesson_id


async def go_to_step(live: LiveLessons, part: StoredLesson, step: UnitStep) -> None:
    """From the `part` that she was looking at, so a double tap or a stale tab changes nothing."""
    if step_of(part) != step:
        lesson_id = id_for(part.id, step.key)
        await live.begin(part.class_id, plan_for(step), lesson_id, started=True, after=part.id)


def _place_of(db: Connection, class_id: str) -> ClassPlace:
    wholes = whole_lessons(lessons.of_class(db, class_id))
    wholes.sort(key=lambda parts: (parts[-1].ended_at is None, parts[0].started_at))
    reached = [step for parts in wholes for step in map(step_of, parts) if step]
    taught = frozenset(step.first for step in reached if step.following is None)
    if not reached:
        grades = (pupil.settings.grade for pupil in pupils.of_class(db, class_id))
        first = _start_for(grade for grade in grades if grade)
        return ClassPlace(first, _after(first, taught), taught)
    last, latest = reached[-1], wholes[-1]
    if latest[-1].ended_at is None and last_step_in(latest):
        return ClassPlace(last, _after(last, taught), taught, latest[-1].id)
    step = _after(last, taught) if last.first in taught else last
    return ClassPlace(step, step and _after(step, taught), taught)


def _after(step: UnitStep, taught: frozenset[UnitStep]) -> UnitStep | None:
    """A lesson that is taught again does not send the class back over those that followed it."""
    later = FIRST_STEPS[FIRST_STEPS.index(step.first) + 1 :]
    return next((each for each in later if each not in taught), None)


def _start_for(grades: Iterable[int]) -> UnitStep:
    """The first unit that reaches the commonest of the levels saved for pupils."""
    usual = next((grade for grade, _ in Counter(grades).most_common(1)), 0)
    return next((step for step in FIRST_STEPS if step.unit.grades[1] >= usual), FIRST_STEPS[0])
