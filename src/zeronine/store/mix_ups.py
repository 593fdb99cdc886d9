"""Queries on visits that may have been under the wrong name."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from zeronine.store.schema import mix_ups, pupils, turns


class MixUp(NamedTuple):
    visit_id: str
    pupil_id: str  # Whose name the work is under.
    next_pupil: str | None  # Whose name was tapped next on that device.


def add(connection: Connection, visit_id: str, pupil_id: str, holder: str) -> None:
    """Ask the teacher to check it."""
    watch(connection, visit_id, pupil_id, holder)
    connection.execute(update(mix_ups).where(mix_ups.c.visit_id == visit_id).values(raised=True))


def watch(connection: Connection, visit_id: str, pupil_id: str, holder: str) -> None:
    """A visit has ended in mid-lesson. It is raised only if its device takes another name."""
    if not connection.scalar(select(mix_ups.c.visit_id).where(mix_ups.c.visit_id == visit_id)):
        row = {"visit_id": visit_id, "pupil_id": pupil_id, "holder": holder, "raised": False}
        connection.execute(insert(mix_ups).values(row))


def stop_watching(connection: Connection, class_id: str) -> None:
    """The lesson is over, so its devices may go to anyone."""
    listed = select(pupils.c.id).where(pupils.c.class_id == class_id)
    connection.execute(delete(mix_ups).where(~mix_ups.c.raised, mix_ups.c.pupil_id.in_(listed)))


def resume(connection: Connection, holder: str, pupil_ids: Sequence[str]) -> dict[str, str]:
    """By pupil, the watched visits of those who have come back to this device."""
    theirs = (mix_ups.c.holder == holder, mix_ups.c.pupil_id.in_(pupil_ids), ~mix_ups.c.raised)
    found = {
        row.pupil_id: row.visit_id for row in connection.execute(select(mix_ups).where(*theirs))
    }
    if found:
        connection.execute(delete(mix_ups).where(*theirs))
    return found


def last_on(connection: Connection, holder: str, pupil_id: str) -> str | None:
    """The pupil's visit that has just ended on this device."""
    theirs = (mix_ups.c.holder == holder, mix_ups.c.pupil_id == pupil_id)
    found: str | None = connection.scalar(select(mix_ups.c.visit_id).where(*theirs))
    return found


def note_next(connection: Connection, holder: str, pupil_ids: Sequence[str]) -> None:
    """These are new to a device. Of two, there is no telling which did the work."""
    there = mix_ups.c.holder == holder
    if not connection.scalar(select(mix_ups.c.visit_id).where(there)):
        return
    their_class = select(pupils.c.class_id).where(pupils.c.id.in_(pupil_ids))
    classmates = select(pupils.c.id).where(pupils.c.class_id.in_(their_class.correlate(None)))
    done = select(turns.c.id).where(
        turns.c.learner_id == mix_ups.c.pupil_id, turns.c.visit_id == mix_ups.c.visit_id
    )
    is_doubtful = (
        done.correlate(mix_ups).exists()
        & mix_ups.c.pupil_id.in_(classmates)
        & mix_ups.c.pupil_id.not_in(pupil_ids)
    )
    connection.execute(delete(mix_ups).where(there, ~mix_ups.c.raised, ~is_doubtful))
    alone = pupil_ids[0] if len(pupil_ids) == 1 else None
    noted = {"holder": None, "next_pupil": alone, "raised": True}
    connection.execute(update(mix_ups).where(there).values(noted))


def in_class(connection: Connection, class_id: str) -> list[MixUp]:
    query = select(mix_ups.c.visit_id, mix_ups.c.pupil_id, mix_ups.c.next_pupil)
    query = query.join(pupils, pupils.c.id == mix_ups.c.pupil_id)
    query = query.where(pupils.c.class_id == class_id, mix_ups.c.raised)
    query = query.order_by(pupils.c.name, mix_ups.c.visit_id)
    return [MixUp(*row) for row in connection.execute(query)]


def remove(connection: Connection, visit_id: str, pupil_id: str) -> None:
    theirs = (mix_ups.c.visit_id == visit_id, mix_ups.c.pupil_id == pupil_id)
    connection.execute(delete(mix_ups).where(*theirs))
