"""Queries on pupils' sign-in cards. Only a hash of each card's token is kept."""

import math
from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, insert, select

from zeronine.store import pupil_devices, pupils
from zeronine.store.pupils import Pupil
from zeronine.store.schema import cards

MOST_CARDS = 5


def add(connection: Connection, pupil_id: str, holder: str, now: float) -> None:
    """A pupil's oldest card makes way, once they have `MOST_CARDS`."""
    theirs = cards.c.pupil_id == pupil_id
    newest = select(cards.c.holder).where(theirs).order_by(cards.c.made_at.desc())
    kept = cards.c.holder.in_(newest.limit(MOST_CARDS - 1))
    connection.execute(delete(cards).where(theirs, ~kept))
    # By a slow clock, the card just printed would be the next to make way.
    latest = connection.scalar(select(func.max(cards.c.made_at)).where(theirs)) or 0.0
    made_at = max(now, math.nextafter(latest, math.inf))
    connection.execute(insert(cards).values(holder=holder, pupil_id=pupil_id, made_at=made_at))


def owner(connection: Connection, holder: str) -> Pupil | None:
    pupil_id = connection.scalar(select(cards.c.pupil_id).where(cards.c.holder == holder))
    return pupils.with_id(connection, pupil_id) if pupil_id else None


def cancel(connection: Connection, pupil_ids: Sequence[str]) -> None:
    """Devices that came by card are signed out too."""
    connection.execute(delete(cards).where(cards.c.pupil_id.in_(pupil_ids)))
    pupil_devices.end_visits_by(connection, "card", pupil_ids)
