"""Queries on lessons."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    RowMapping,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from zeronine.home.errors import ConflictError
from zeronine.store import pupil_devices
from zeronine.store.schema import learners, lessons, practice, turns
from zeronine.store.schema import pupil_devices as device_rows
from zeronine.tutor.tallies import COUNTED

# Built once, since every live board asks them whenever a table has moved.
_WITH_ID = select(lessons).where(lessons.c.id == bindparam("lesson"))
_SUMS = (
    select(
        turns.c.lesson_id,
        turns.c.learner_id,
        func.count(),
        func.count().filter(COUNTED["plays"](turns.c)),
        func.coalesce(func.sum(turns.c.found).filter(COUNTED["plays"](turns.c)), 0),
        func.count().filter(COUNTED["solved"](turns.c)),
        func.count().filter(COUNTED["skipped"](turns.c)),
    )
    .where(turns.c.lesson_id.in_(bindparam("lessons", expanding=True)))
    .group_by(turns.c.lesson_id, turns.c.learner_id)
)
_ATTEMPTS_AFTER = (
    select(*turns.c["id", "learner_id", "kind", "found", "best", "ending"])
    .where(turns.c.lesson_id == bindparam("lesson"))
    .where(turns.c.id > bindparam("last", type_=turns.c.id.type))
    .order_by(turns.c.id)
)


class StoredLesson(NamedTuple):
    id: str
    class_id: str
    code: str | None  # Given up when the lesson ends.
    version: int
    started_at: float
    touched_at: float
    ended_at: float | None
    body: dict[str, Any]


class Attempt(NamedTuple):
    """The sizes of the play that a pupil found, and of the biggest that was there."""

    id: int
    pupil: str
    kind: str
    found: int
    best: int
    ending: str


class Sums(NamedTuple):
    """One pupil's turns in one lesson."""

    lesson: str
    pupil: str
    turns: int
    plays: int
    cards: int  # In those plays.
    solved: int
    skipped: int


def add(connection: Connection, lesson: StoredLesson) -> None:
    connection.execute(insert(lessons).values(_row(lesson)))


def replace(connection: Connection, lesson: StoredLesson) -> None:
    """Raises `ConflictError` unless the version before this one is what is stored."""
    last = (lessons.c.id == lesson.id, lessons.c.version == lesson.version - 1)
    if not connection.execute(update(lessons).where(*last).values(_row(lesson))).rowcount:
        raise ConflictError


def place_pupils(
    connection: Connection, lesson_id: str, devices: Mapping[str, Sequence[str]], now: float
) -> None:
    """Say who is now on each of these devices. One with nobody on it has left this lesson."""
    if left := [holder for holder, pupils in devices.items() if not pupils]:
        theirs = (device_rows.c.holder.in_(left), device_rows.c.lesson_id == lesson_id)
        connection.execute(delete(device_rows).where(*theirs))
    for holder, pupils in devices.items():
        if pupils:
            pupil_devices.begin_visit(connection, holder, pupils, "lesson", now, lesson_id)


def with_id(connection: Connection, lesson_id: str) -> StoredLesson | None:
    row = connection.execute(_WITH_ID, {"lesson": lesson_id}).mappings().first()
    return _lesson(row) if row else None


def with_code(connection: Connection, code: str) -> StoredLesson | None:
    return next(iter(_where(connection, lessons.c.code == code)), None)


def of_class(connection: Connection, class_id: str) -> list[StoredLesson]:
    """The latest first."""
    return _where(connection, lessons.c.class_id == class_id)


def latest_in(connection: Connection, class_id: str) -> StoredLesson | None:
    latest = select(lessons.c.id).where(lessons.c.class_id == class_id)
    # One that takes over from another may begin in the same instant.
    order = (lessons.c.ended_at.is_(None).desc(), lessons.c.started_at.desc())
    return with_id(connection, connection.scalar(latest.order_by(*order).limit(1)) or "")


def live_in(connection: Connection, class_id: str) -> StoredLesson | None:
    live = _where(connection, lessons.c.class_id == class_id, lessons.c.ended_at.is_(None))
    return next(iter(live), None)


def live_stamps(connection: Connection) -> dict[str, tuple[int, float]]:
    """The version of each lesson that has not ended, and when that was stored."""
    query = select(lessons.c.id, lessons.c.version, lessons.c.touched_at)
    rows = connection.execute(query.where(lessons.c.ended_at.is_(None)))
    return {row.id: (row.version, row.touched_at) for row in rows}


def versions(connection: Connection, lesson_ids: Collection[str]) -> dict[str, int]:
    query = select(lessons.c.id, lessons.c.version).where(lessons.c.id.in_(lesson_ids))
    return {row.id: row.version for row in connection.execute(query)}


def attempts_in(connection: Connection, lesson_id: str, last: int = 0) -> list[Attempt]:
    """Those whose id is above `last`, the oldest first."""
    return [
        Attempt(*row)
        for row in connection.execute(_ATTEMPTS_AFTER, {"lesson": lesson_id, "last": last})
    ]


def sums_in(connection: Connection, lesson_ids: Sequence[str]) -> list[Sums]:
    return [Sums(*row) for row in connection.execute(_SUMS, {"lessons": lesson_ids})]


def practice_in(
    connection: Connection, pupil_ids: Collection[str], game: str
) -> dict[str, tuple[str, float]]:
    """Each pupil's run of puzzles as JSON text, and when they last did anything."""
    query = select(practice.c.learner_id, practice.c.body, learners.c.touched_at).join(learners)
    rows = connection.execute(query.where(learners.c.id.in_(pupil_ids), practice.c.game == game))
    return {pupil: (body, touched_at) for pupil, body, touched_at in rows}


def _row(lesson: StoredLesson) -> dict[str, Any]:
    return lesson._asdict() | {"body": orjson.dumps(lesson.body).decode()}


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[StoredLesson]:
    query = select(lessons).where(*conditions).order_by(lessons.c.started_at.desc(), lessons.c.id)
    return [_lesson(row) for row in connection.execute(query).mappings()]


def _lesson(row: RowMapping) -> StoredLesson:
    return StoredLesson(**{**row, "body": orjson.loads(row["body"])})
