"""Queries on which pupils are using a device."""

from collections.abc import Mapping, Sequence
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
    """They take the place of whoever was using the device. For one who was, the visit goes on.

    So it does for one who comes back to the device that they left earlier in a lesson.
    """
    same_way = select(pupil_devices.c.pupil_id, pupil_devices.c.visit_id).where(
        pupil_devices.c.holder == holder, pupil_devices.c.way == way
    )
    going_on = {row.pupil_id: row.visit_id for row in connection.execute(same_way)}
    if way == "lesson":
        going_on |= mix_ups.resume(connection, holder, pupil_ids)
    end_visit(connection, holder)
    row = {"holder": holder, "way": way, "lesson_id": lesson_id, "since": now}
    rows = [
        row | {"pupil_id": each, "visit_id": going_on.get(each) or f"{way}-{new_id()}"}
        for each in pupil_ids
    ]
    connection.execute(insert(pupil_devices), rows)
    if new := [each for each in pupil_ids if each not in going_on]:
        mix_ups.note_next(connection, holder, new)


def watch_leavers(
    connection: Connection, lesson_id: str, devices: Mapping[str, Sequence[str]]
) -> None:
    """Note each visit that is about to end, because its device is to have only these pupils."""
    there = (pupil_devices.c.lesson_id == lesson_id, pupil_devices.c.holder.in_(devices))
    for row in connection.execute(select(pupil_devices).where(*there)).all():
        if row.visit_id and row.pupil_id not in devices[row.holder]:
            mix_ups.watch(connection, row.visit_id, row.pupil_id, row.holder)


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
