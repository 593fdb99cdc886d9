"""Queries that give a pupil's turns to another pupil, or discard them."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from zeronine.core.json_object import Json
from zeronine.store.schema import entries, sitters, tables, turns
from zeronine.tutor.turns import TURN_KEYS

_IDS_AT_ONCE = 500


class Row(NamedTuple):
    """A turn without its details."""

    id: int
    at: float
    game: str
    kind: str
    found: int
    best: int
    hints: int
    ending: str
    lesson_id: str | None
    visit_id: str | None
    table_id: str | None
    came_back: str | None


def rows_of(connection: Connection, pupil_id: str) -> list[Row]:
    """The oldest first."""
    query = select(*turns.c[Row._fields]).where(turns.c.learner_id == pupil_id)
    return [Row(*row) for row in connection.execute(query.order_by(turns.c.at, turns.c.id))]


def misses_and_revisits(connection: Connection, pupil_id: str) -> list[Json]:
    """The turns that a pupil's comebacks can follow from, the oldest first."""
    is_a_miss = (turns.c.kind != "puzzle") & (turns.c.found == 0) & (turns.c.best > 0)
    query = select(*turns.c[("id", *TURN_KEYS, "details", "came_back")]).where(
        turns.c.learner_id == pupil_id, is_a_miss | turns.c.came_back.is_not(None)
    )
    rows = connection.execute(query.order_by(turns.c.at, turns.c.id)).mappings()
    return [{**row, "learner": pupil_id, "details": json.loads(row["details"])} for row in rows]


def give(connection: Connection, turn_ids: Sequence[int], pupil_id: str, visit_id: str) -> None:
    for some in _in_batches(turn_ids):
        connection.execute(update(turns).where(some).values(learner_id=pupil_id, visit_id=visit_id))


def add_to_visit(connection: Connection, pupil_id: str, visit_id: str, since: float) -> None:
    """A pupil's turns at tables, stored since then, that belong to no visit."""
    theirs = (turns.c.learner_id == pupil_id, turns.c.at >= since, turns.c.table_id.is_not(None))
    strays = update(turns).where(*theirs, turns.c.visit_id.is_(None))
    connection.execute(strays.values(visit_id=visit_id))


def discard(connection: Connection, turn_ids: Sequence[int]) -> None:
    for some in _in_batches(turn_ids):
        connection.execute(delete(turns).where(some))


def add_sitter(connection: Connection, table_id: str, pupil_id: str) -> None:
    """Unless the table has expired."""
    sat = select(sitters).where(sitters.c.table_id == table_id, sitters.c.learner_id == pupil_id)
    is_new = select(tables.c.id).where(tables.c.id == table_id, ~sat.exists())
    if connection.scalar(is_new):
        connection.execute(insert(sitters).values(table_id=table_id, learner_id=pupil_id))


def replace_sitter(connection: Connection, table_id: str, old: str, new: str | None) -> None:
    """In the log too, so that nothing of `old` is left where deleting them would not look."""
    body = func.replace(entries.c.body, json.dumps(old), json.dumps(new))
    body = func.replace(body, old, new or "")  # The holder of a seat that was kept for them.
    theirs = (entries.c.table_id == table_id, entries.c.body.contains(old))
    connection.execute(update(entries).where(*theirs).values(body=body))
    sat = (sitters.c.table_id == table_id, sitters.c.learner_id == old)
    connection.execute(delete(sitters).where(*sat))


def tables_of(rows: Collection[Row]) -> set[str]:
    return {row.table_id for row in rows if row.table_id}


def _in_batches(turn_ids: Sequence[int]) -> Iterator[ColumnElement[bool]]:
    for start in range(0, len(turn_ids), _IDS_AT_ONCE):
        yield turns.c.id.in_(turn_ids[start : start + _IDS_AT_ONCE])
