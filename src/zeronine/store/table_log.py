"""Queries on tables and their entries."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from zeronine.store.learners import add_turns
from zeronine.store.schema import codes, entries, holders, sightings, tables

Entry = dict[str, Any]

_MOST_DUE_AT_ONCE = 200
_MOST_EXPIRED_AT_ONCE = 100


class ConflictError(Exception):
    """Another writer stored an entry at that number first."""


class Append(NamedTuple):
    table_id: str
    start: int  # The number of the first entry; 0 makes the table.
    entries: Sequence[Entry]
    due_at: float | None
    touched_at: float
    finished: bool
    code: str | None
    turns: Sequence[Entry]
    holders: Collection[str] | None  # None leaves them as they are.


_INSERT_TABLE = insert(tables).values(id=bindparam("key"))
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("key"))
_INSERT_ENTRY = insert(entries)
# The standard encoder escapes everything, so no typed text can upset a database.
_encode = json.JSONEncoder(separators=(",", ":")).encode


def write(connection: Connection, appends: Sequence[Append]) -> None:
    """Raises `IntegrityError` if any of them conflicts."""
    if new := [_summary(append) for append in appends if append.start == 0]:
        connection.execute(_INSERT_TABLE, new)
    if changed := [_summary(append) for append in appends if append.start > 0]:
        connection.execute(_UPDATE_TABLE, changed)
    connection.execute(
        _INSERT_ENTRY,
        [
            {"table_id": append.table_id, "number": number, "body": _encode(entry)}
            for append in appends
            for number, entry in enumerate(append.entries, append.start)
        ],
    )
    _write_holders(connection, [append for append in appends if append.holders is not None])
    _write_codes(connection, [append for append in appends if append.code])
    add_turns(connection, [turn for append in appends for turn in append.turns])


def _summary(append: Append) -> dict[str, object]:
    return {
        "key": append.table_id,
        "entries": append.start + len(append.entries),
        "due_at": append.due_at,
        "touched_at": append.touched_at,
        "finished": append.finished,
    }


def _write_holders(connection: Connection, appends: Sequence[Append]) -> None:
    if reseated := [append.table_id for append in appends if append.start > 0]:
        connection.execute(delete(holders).where(holders.c.table_id.in_(reseated)))
    rows = [
        {"table_id": append.table_id, "holder": holder}
        for append in appends
        for holder in append.holders or ()
    ]
    if rows:
        connection.execute(insert(holders), rows)


def _write_codes(connection: Connection, appends: Sequence[Append]) -> None:
    if new := [
        {"table_id": each.table_id, "code": each.code} for each in appends if not each.start
    ]:
        connection.execute(insert(codes), new)
    if finished := [append.table_id for append in appends if append.finished]:
        connection.execute(delete(codes).where(codes.c.table_id.in_(finished)))


def read_entries(connection: Connection, table_id: str, start: int) -> list[Entry]:
    query = select(entries.c.body).where(entries.c.table_id == table_id, entries.c.number >= start)
    return [json.loads(body) for body in connection.scalars(query.order_by(entries.c.number))]


def due_tables(connection: Connection, now: float, skipping: Collection[str]) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now, tables.c.id.not_in(skipping))
    return list(connection.scalars(query.order_by(tables.c.due_at).limit(_MOST_DUE_AT_ONCE)))


def unfinished_tables(connection: Connection, holder: str, most: int) -> list[str]:
    """Where this holder has a game going, the latest first."""
    query = select(tables.c.id).join(holders).where(holders.c.holder == holder, ~tables.c.finished)
    return list(connection.scalars(query.order_by(tables.c.touched_at.desc()).limit(most)))


def table_with_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(codes.c.table_id).where(codes.c.code == code))
    return table_id


def lengths(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    query = select(tables.c.id, tables.c.entries).where(tables.c.id.in_(table_ids))
    return {row.id: row.entries for row in connection.execute(query)}


def expire(connection: Connection, cutoff: float) -> list[str]:
    """Delete some of the tables that nothing has happened at since `cutoff`."""
    old = select(tables.c.id).where(tables.c.touched_at < cutoff).limit(_MOST_EXPIRED_AT_ONCE)
    gone = list(connection.scalars(old.with_for_update(skip_locked=True)))
    connection.execute(delete(tables).where(tables.c.id.in_(gone)))
    connection.execute(delete(sightings).where(sightings.c.table_id.in_(gone)))
    return gone
