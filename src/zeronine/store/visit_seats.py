"""Queries on the seats that pupils have outside lessons, against where they are signed in."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from zeronine.store.schema import holders, lessons, pupil_devices, sitters, tables
from zeronine.tables.signing_out import KEPT


def left_behind(
    connection: Connection, pupil_ids: Collection[str]
) -> dict[tuple[str, str], set[str]]:
    """By table and holder, those of these pupils who sat there and are not on that device."""
    lesson = sitters.alias()
    in_a_lesson = select(lesson).join(lessons, lessons.c.id == lesson.c.learner_id)
    signed_in = select(pupil_devices).where(
        pupil_devices.c.holder == holders.c.holder, pupil_devices.c.pupil_id == sitters.c.learner_id
    )
    query = (
        select(sitters.c.table_id, holders.c.holder, sitters.c.learner_id)
        .join(holders, holders.c.table_id == sitters.c.table_id)
        .where(sitters.c.learner_id.in_(pupil_ids), ~holders.c.holder.startswith(KEPT))
        .where(~in_a_lesson.where(lesson.c.table_id == sitters.c.table_id).exists())
        .where(~signed_in.exists())
    )
    found: dict[tuple[str, str], set[str]] = {}
    for table_id, holder, pupil_id in connection.execute(query):
        found.setdefault((table_id, holder), set()).add(pupil_id)
    return found


def kept_for(connection: Connection, holder: str, pupil_ids: Collection[str]) -> list[str]:
    """The unfinished tables at which these pupils were signed out of this device."""
    query = select(tables.c.id).join(holders).join(sitters).where(~tables.c.finished)
    theirs = (holders.c.holder == KEPT + holder, sitters.c.learner_id.in_(pupil_ids))
    return list(connection.scalars(query.where(*theirs).distinct()))
