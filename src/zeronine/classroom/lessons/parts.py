"""A whole lesson, as its teacher thinks of it. Each change of activity stores a part of its own."""

from collections.abc import Sequence

from sqlalchemy import Connection

from zeronine.store import lessons
from zeronine.store.lessons import StoredLesson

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
