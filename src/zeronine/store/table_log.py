"""Queries on tables and their entries."""

import json
from collections.abc import Collection, Sequence
from itertools import chain

from sqlalchemy import Connection, delete, func, insert, select

from zeronine.core.json_object import Json
from zeronine.home.ports import Append
from zeronine.store import awards
from zeronine.store.learners import add_turns
from zeronine.store.schema import codes, entries, holders, sightings, sitters, tables

_MOST_DUE_AT_ONCE = 200


# Every move runs these, so they are plain SQL that takes many rows. Run once for each row, they
# would queue for the interpreter's lock behind a busy event loop several times a row.
_INSERT_TABLES = "INSERT INTO tables (id, entries, due_at, touched_at, finished) VALUES {rows}"
_UPDATE_TABLES = f"""{_INSERT_TABLES} ON CONFLICT (id) DO UPDATE SET entries = excluded.entries,
    due_at = excluded.due_at, finished = excluded.finished, touched_at = CASE
    WHEN tables.touched_at < excluded.touched_at THEN excluded.touched_at
    ELSE tables.touched_at END"""
_INSERT_ENTRIES = "INSERT INTO entries (table_id, number, body) VALUES {rows}"
_INSERT_HOLDERS = "INSERT INTO holders (table_id, holder) VALUES {rows}"
_INSERT_SITTERS = "INSERT INTO sitters (table_id, learner_id) VALUES {rows} ON CONFLICT DO NOTHING"
_ROWS_AT_ONCE = 100  # Older SQLite takes at most 999 values.
# The standard encoder escapes everything, so no typed text can upset a database.
_encode = json.JSONEncoder(separators=(",", ":")).encode


def write(connection: Connection, appends: Sequence[Append]) -> None:
    """Raises `IntegrityError` if any of them conflicts."""
    _run(connection, _INSERT_TABLES, [_summary(each) for each in appends if each.start == 0])
    rows = [
        (append.table_id, number, _encode(entry))
        for append in appends
        for number, entry in enumerate(append.entries, append.start)
    ]
    # Entries go first: their foreign key is what keeps an expired table from being made again.
    _run(connection, _INSERT_ENTRIES, rows)
    _run(connection, _UPDATE_TABLES, [_summary(each) for each in appends if each.start > 0])
    _write_holders(connection, [append for append in appends if append.holders is not None])
    sat = [(append.table_id, learner) for append in appends for learner in append.sitters]
    _run(connection, _INSERT_SITTERS, sat)
    _write_codes(connection, [append for append in appends if append.code])
    add_turns(
        connection,
        [turn for append in appends for turn in append.turns],
        [each for append in appends for each in append.comebacks],
    )
    awards.add(connection, [each for append in appends for each in append.awards])


def _run(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        marks = ",".join([f"({','.join([mark] * len(some[0]))})"] * len(some))
        connection.exec_driver_sql(statement.format(rows=marks), tuple(chain.from_iterable(some)))


def _summary(append: Append) -> tuple[object, ...]:
    length = append.start + len(append.entries)
    return append.table_id, length, append.due_at, append.touched_at, append.finished


def _write_holders(connection: Connection, appends: Sequence[Append]) -> None:
    if reseated := [append.table_id for append in appends if append.start > 0]:
        connection.execute(delete(holders).where(holders.c.table_id.in_(reseated)))
    rows = [(append.table_id, holder) for append in appends for holder in append.holders or ()]
    _run(connection, _INSERT_HOLDERS, rows)


def _write_codes(connection: Connection, appends: Sequence[Append]) -> None:
    if new := [
        {"table_id": each.table_id, "code": each.code} for each in appends if not each.start
    ]:
        connection.execute(insert(codes), new)
    if finished := [append.table_id for append in appends if append.finished]:
        connection.execute(delete(codes).where(codes.c.table_id.in_(finished)))


def read_entries(connection: Connection, table_id: str, start: int) -> list[Json]:
    query = select(entries.c.body).where(entries.c.table_id == table_id, entries.c.number >= start)
    return [json.loads(body) for body in connection.scalars(query.order_by(entries.c.number))]


def due_tables(connection: Connection, now: float, skipping: Collection[str]) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now, tables.c.id.not_in(skipping))
    return list(connection.scalars(query.order_by(tables.c.due_at).limit(_MOST_DUE_AT_ONCE)))


def soonest_due(connection: Connection) -> float | None:
    timed = select(func.min(tables.c.due_at)).where(tables.c.due_at.is_not(None))
    soonest: float | None = connection.scalar(timed)
    return soonest


def timed_since(connection: Connection, moment: float) -> list[str]:
    """Tables that have something due, and were last changed after `moment`."""
    timed = select(tables.c.id).where(tables.c.due_at.is_not(None))
    return list(connection.scalars(timed.where(tables.c.touched_at > moment)))


def unfinished_tables(connection: Connection, holder: str, most: int) -> list[str]:
    """Where this holder has a game going, the latest first."""
    query = select(tables.c.id).join(holders).where(holders.c.holder == holder, ~tables.c.finished)
    return list(connection.scalars(query.order_by(tables.c.touched_at.desc()).limit(most)))


def finished_tables(connection: Connection, holder: str, most: int) -> dict[str, Json]:
    """The first entry of each game that this holder has finished, the latest first."""
    query = (
        select(tables.c.id, entries.c.body)
        .select_from(tables.join(holders).join(entries, entries.c.table_id == tables.c.id))
        .where(holders.c.holder == holder, tables.c.finished, entries.c.number == 0)
        .order_by(tables.c.touched_at.desc())
    )
    return {row.id: json.loads(row.body) for row in connection.execute(query.limit(most))}


def table_with_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(codes.c.table_id).where(codes.c.code == code))
    return table_id


def lengths(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    query = select(tables.c.id, tables.c.entries).where(tables.c.id.in_(table_ids))
    return {row.id: row.entries for row in connection.execute(query)}


def played_by(connection: Connection, learner_id: str) -> list[str]:
    query = select(sitters.c.table_id).where(sitters.c.learner_id == learner_id)
    return list(connection.scalars(query))


def remove(connection: Connection, gone: list[str]) -> list[str]:
    connection.execute(delete(tables).where(tables.c.id.in_(gone)))
    connection.execute(delete(sightings).where(sightings.c.table_id.in_(gone)))
    return gone
