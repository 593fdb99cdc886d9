"""A whole lesson, as its teacher thinks of it. Each change of activity stores a part of its own."""

from collections.abc import Iterable, Sequence
from math import inf

from sqlalchemy import Connection

from zeronine.store import lessons
from zeronine.store.lessons import StoredLesson
from zeronine.tutor.units.shape import UnitLesson
from zeronine.tutor.units.steps import UNIT_STEPS, UnitStep

# A laptop that slept overnight may still be running yesterday's lesson when today's is opened.
_MOST_HOURS_BETWEEN_PARTS = 12


def whole_lessons(stored: Sequence[StoredLesson]) -> list[list[StoredLesson]]:
    """In the order of their first parts in `stored`, each with its parts from first to last."""
    by_id = {part.id: part for part in stored}
    following = {
        part.id: later
        for part in stored
        if (later := by_id.get(part.body.get("followed_by") or ""))
        and later.started_at - part.started_at <= _MOST_HOURS_BETWEEN_PARTS * 3600
    }
    later_ids = {part.id for part in following.values()}
    wholes = [[part] for part in stored if part.id not in later_ids]
    for parts in wholes:
        while parts[-1].id in following:
            parts.append(following[parts[-1].id])
    return wholes


def parts_of(db: Connection, class_id: str, lesson_id: str) -> list[StoredLesson]:
    """Those of the whole lesson that `lesson_id` is any part of. Empty if the class has none."""
    wholes = whole_lessons(lessons.of_class(db, class_id))
    return next((parts for parts in wholes if any(part.id == lesson_id for part in parts)), [])


def step_of(part: StoredLesson) -> UnitStep | None:
    return UNIT_STEPS.get(part.body["plan"].get("unit_step"))


def carried_on_from(
    stored: Iterable[StoredLesson], parts: Sequence[StoredLesson], taught: UnitLesson
) -> list[StoredLesson]:
    """The steps of a unit's lesson that came before these parts, and ended short of its ticket."""
    ours = {part.id for part in parts}
    before = [
        (part, step)
        for part in stored
        if part.id not in ours and part.started_at <= parts[0].started_at
        if (step := step_of(part)) and step.lesson is taught
    ]
    finished = max((part.started_at for part, step in before if step.questions), default=-inf)
    since = (part for part, _ in before if part.started_at > finished)
    return sorted(since, key=lambda part: part.started_at)
