"""Finds what has lain idle, marks it, and counts down to when it may be deleted.

The clock may be wrong, so age alone deletes nothing. A mark counts down by one whenever the clock
has gone on a day or more, however much more. So one jump of the clock uses up one day at most.
"""

import logging
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Subquery, delete, func, insert, select, update

from zeronine.core.clock import A_DAY
from zeronine.store.schema import classes, learners, marks, pupils, sign_ins, tables, teachers
from zeronine.store.stamps import later_of
from zeronine.store.store import Store

_AT_ONCE = 100  # So that moves are stored in between.

logger = logging.getLogger(__name__)


class Expirable(NamedTuple):
    kind: str  # Stored with each mark.
    grace_days: int
    stamps: Subquery  # The `id` and `stamp` of each one that can expire.


_last_play = (
    select(func.max(learners.c.touched_at))
    .select_from(learners.join(pupils))
    .where(pupils.c.class_id == classes.c.id)
    .scalar_subquery()
)
GAMES = Expirable("games", 7, select(tables.c.id, tables.c.touched_at.label("stamp")).subquery())
CLASSES = Expirable(
    "classes",
    30,
    select(classes.c.id, later_of(classes.c.touched_at, _last_play).label("stamp")).subquery(),
)
# Pupils are left alone: they go when their class does.
ANIMALS = Expirable(
    "animals",
    30,
    select(learners.c.id, learners.c.touched_at.label("stamp"))
    .where(~select(pupils).where(pupils.c.id == learners.c.id).exists())
    .subquery(),
)
SIGN_INS = Expirable(
    "sign-ins", 7, select(sign_ins.c.holder.label("id"), sign_ins.c.until.label("stamp")).subquery()
)
ACCOUNTS = Expirable(
    "accounts",
    30,
    select(teachers.c.id, teachers.c.touched_at.label("stamp"))
    .where(teachers.c.id.not_in(select(classes.c.teacher_id)))
    .where(teachers.c.id.not_in(select(sign_ins.c.teacher_id)))
    .subquery(),
)


async def overdue(
    store: Store, what: Expirable, keep_days: float, now: float
) -> AsyncIterator[list[str]]:
    """Bring the marks up to date, and give a few at a time the ids whose grace has run out."""
    cutoff, after, marked, spared, given = now - keep_days * A_DAY, "", 0, 0, 0
    while count := await store.write(partial(_unmark_some, what=what, cutoff=cutoff)):
        spared += count
    while idle := await store.read(partial(_idle_after, what=what, cutoff=cutoff, after=after)):
        after, marked = idle[-1].id, marked + sum(row.days_left is None for row in idle)
        if ids := await store.write(partial(_count_down, what=what, idle=idle, now=now)):
            given += len(ids)
            yield ids
            await store.write(partial(unmark, what=what, ids=ids))
    if marked:
        logger.warning(
            "Idle %s marked for deletion: %s. Unless used, they go after %s more days of running. "
            "If that is a surprise, check this computer's date.",
            *(what.kind, marked, what.grace_days),
        )
    if spared:
        logger.warning("Marks taken off %s: %s.", what.kind, spared)
    if given:
        logger.warning("Idle %s deleted: %s.", what.kind, given)


def days_left(connection: Connection, what: Expirable, ids: Sequence[str]) -> dict[str, int]:
    """For those of `ids` that are marked, and have not been used since."""
    stamps = what.stamps
    query = select(marks.c.id, marks.c.days_left).join(stamps, stamps.c.id == marks.c.id)
    query = query.where(marks.c.kind == what.kind, marks.c.stamp == stamps.c.stamp)
    return {row.id: row.days_left for row in connection.execute(query.where(marks.c.id.in_(ids)))}


def unmark(connection: Connection, what: Expirable, ids: Sequence[str]) -> int:
    theirs = delete(marks).where(marks.c.kind == what.kind, marks.c.id.in_(ids))
    return connection.execute(theirs).rowcount


def _unmark_some(connection: Connection, what: Expirable, cutoff: float) -> int:
    """Those that have been used, or that were idle only by a clock that has been put right."""
    stamps = what.stamps
    still_idle = select(stamps).where(
        stamps.c.id == marks.c.id, stamps.c.stamp == marks.c.stamp, stamps.c.stamp < cutoff
    )
    void = select(marks.c.id).where(marks.c.kind == what.kind, ~still_idle.exists())
    ids = list(connection.scalars(void.limit(10 * _AT_ONCE - 1)))
    return unmark(connection, what, ids) if ids else 0


def _idle_after(
    connection: Connection, what: Expirable, cutoff: float, after: str
) -> Sequence[Row[Any]]:
    stamps = what.stamps
    query = select(stamps, marks.c.days_left).select_from(
        stamps.outerjoin(marks, (marks.c.kind == what.kind) & (marks.c.id == stamps.c.id))
    )
    query = query.where(stamps.c.stamp < cutoff, stamps.c.id > after)
    return connection.execute(query.order_by(stamps.c.id).limit(_AT_ONCE)).all()


def _count_down(
    connection: Connection, what: Expirable, idle: Sequence[Row[Any]], now: float
) -> list[str]:
    ids, mark = [row.id for row in idle], {"kind": what.kind, "days_left": what.grace_days}
    if new := [{"id": row.id, "stamp": row.stamp} for row in idle if row.days_left is None]:
        connection.execute(insert(marks).values(counted_at=now, **mark), new)
    theirs = update(marks).where(marks.c.kind == what.kind, marks.c.id.in_(ids))
    connection.execute(theirs.where(marks.c.counted_at > now).values(counted_at=now))
    connection.execute(
        theirs.where(marks.c.counted_at <= now - A_DAY).values(
            counted_at=now, days_left=marks.c.days_left - 1
        )
    )
    return [each for each, days in days_left(connection, what, ids).items() if days <= 0]
