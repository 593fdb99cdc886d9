"""Queries on visits that ended in "That is not me"."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from zeronine.store.schema import mix_ups, pupils


class MixUp(NamedTuple):
    visit_id: str
    pupil_id: str  # Whose name the work is under.
    next_pupil: str | None  # Whose name was tapped next on that device.


def add(connection: Connection, visit_id: str, pupil_id: str, holder: str) -> None:
    """Unless it is there already."""
    if not connection.scalar(select(mix_ups.c.visit_id).where(mix_ups.c.visit_id == visit_id)):
        row = {"visit_id": visit_id, "pupil_id": pupil_id, "holder": holder}
        connection.execute(insert(mix_ups).values(row))


def note_next(connection: Connection, holder: str, pupil_ids: Sequence[str]) -> None:
    """These have come to a device. Of two, there is no telling which did the work."""
    alone = pupil_ids[0] if len(pupil_ids) == 1 else None
    there = update(mix_ups).where(mix_ups.c.holder == holder)
    connection.execute(there.values(holder=None, next_pupil=alone))


def in_class(connection: Connection, class_id: str) -> list[MixUp]:
    query = select(mix_ups.c.visit_id, mix_ups.c.pupil_id, mix_ups.c.next_pupil)
    query = query.join(pupils, pupils.c.id == mix_ups.c.pupil_id)
    query = query.where(pupils.c.class_id == class_id).order_by(pupils.c.name, mix_ups.c.visit_id)
    return [MixUp(*row) for row in connection.execute(query)]


def remove(connection: Connection, visit_id: str, pupil_id: str) -> None:
    theirs = (mix_ups.c.visit_id == visit_id, mix_ups.c.pupil_id == pupil_id)
    connection.execute(delete(mix_ups).where(*theirs))
