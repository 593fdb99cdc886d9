"""Queries on which pupils are using a device."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from zeronine.core.ids import new_id
from zeronine.store import mix_ups, pupils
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


def pupils_on(connection: Connection, holder: str) -> set[str]:
    query = select(pupil_devices.c.pupil_id).where(pupil_devices.c.holder == holder)
    return set(connection.scalars(query))


def begin_visit(
    connection: Connection,
    holder: str,
    pupil_ids: Sequence[str],
    way: Way,
    now: float,
    lesson_id: str | None = None,
) -> None:
    """They take the place of whoever was using the device. For one who was, the visit goes on."""
    same_way = select(pupil_devices.c.pupil_id, pupil_devices.c.visit_id).where(
        pupil_devices.c.holder == holder, pupil_devices.c.way == way
    )
    going_on = {row.pupil_id: row.visit_id for row in connection.execute(same_way)}
    end_visit(connection, holder)
    row = {"holder": holder, "way": way, "lesson_id": lesson_id, "since": now}
    rows = [
        row | {"pupil_id": each, "visit_id": going_on.get(each) or f"{way}-{new_id()}"}
        for each in pupil_ids
    ]
    connection.execute(insert(pupil_devices), rows)
    mix_ups.note_next(connection, holder, pupil_ids)


def visits_of(connection: Connection, pupil_id: str) -> dict[str, str]:
    """The id of each visit that a pupil is in the middle of, by its device."""
    query = select(pupil_devices.c.holder, pupil_devices.c.visit_id)
    rows = connection.execute(query.where(pupil_devices.c.pupil_id == pupil_id))
    return {row.holder: row.visit_id for row in rows}


def end_visit(connection: Connection, holder: str) -> None:
    connection.execute(delete(pupil_devices).where(pupil_devices.c.holder == holder))


def end_visits_by(connection: Connection, way: Way, pupil_ids: Sequence[str]) -> None:
    theirs = (pupil_devices.c.pupil_id.in_(pupil_ids), pupil_devices.c.way == way)
    connection.execute(delete(pupil_devices).where(*theirs))
