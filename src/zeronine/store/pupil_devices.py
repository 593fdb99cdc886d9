"""Queries on which pupils are using a device."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from zeronine.store import pupils
from zeronine.store.pupils import Pupil
from zeronine.store.schema import pupil_devices

Way = Literal["card", "station", "lesson"]


class Visit(NamedTuple):
    """The one or two pupils on a device, and how they came to it."""

    pupils: list[Pupil]
    way: Way
    lesson_id: str | None


def visit_at(connection: Connection, holder: str) -> Visit | None:
    rows = connection.execute(select(pupil_devices).where(pupil_devices.c.holder == holder)).all()
    found = rows and pupils.with_ids(connection, [row.pupil_id for row in rows])
    return Visit(sorted(found), rows[0].way, rows[0].lesson_id) if found else None


def begin_visit(
    connection: Connection,
    holder: str,
    pupil_ids: Sequence[str],
    way: Way,
    now: float,
    lesson_id: str | None = None,
) -> None:
    """They take the place of whoever was using the device."""
    end_visit(connection, holder)
    row = {"holder": holder, "way": way, "lesson_id": lesson_id, "since": now}
    connection.execute(insert(pupil_devices), [row | {"pupil_id": each} for each in pupil_ids])


def end_visit(connection: Connection, holder: str) -> None:
    connection.execute(delete(pupil_devices).where(pupil_devices.c.holder == holder))


def end_visits_by(connection: Connection, way: Way, pupil_ids: Sequence[str]) -> None:
    theirs = (pupil_devices.c.pupil_id.in_(pupil_ids), pupil_devices.c.way == way)
    connection.execute(delete(pupil_devices).where(*theirs))
