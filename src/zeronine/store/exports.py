"""Everything that is stored about a child, a class or an account, but for the hashes.

Each list in an export is an iterator, which reads a page of rows whenever it runs out. No
connection is held in between, so a slow download keeps nothing waiting. In a teacher's exports,
`{"damaged": true}` stands for whatever cannot be read.
"""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Select, select, tuple_
from sqlalchemy.exc import DBAPIError

from zeronine.core.json_object import Json
from zeronine.store import schema
from zeronine.store.damage import is_damage
from zeronine.store.database import Database
from zeronine.tutor.awards import as_saved, best_of
from zeronine.tutor.turns import TURN_KEYS

_ROWS_AT_ONCE = 200
_DAMAGED: Json = {"damaged": True}
_HASHES = {"password", "holder", "host", "device", "last_device", "asking", "let_in"}
_HOLDING_JSON = {"body", "details", "settings"}


def of_learner(database: Database, learner_id: str) -> Json:
    """The lists of a learner's saved file."""

    def with_bodies(key: ColumnElement[str], *names: str) -> Iterator[Json]:
        for row in _rows(database, key, learner_id):
            yield {name: row[name] for name in names} | row["body"]

    earned = _rows(database, schema.awards.c.learner_id, learner_id)
    runs = with_bodies(schema.practice.c.learner_id, "game")
    return {
        "turns": (
            {name: row[name] for name in (*TURN_KEYS, "details")}
            for row in _rows(database, schema.turns.c.learner_id, learner_id)
        ),
        "coming_back": with_bodies(schema.comebacks.c.learner_id, "game", "due_at", "visits"),
        "puzzles": (run for run in runs if ":" not in run["game"]),
        **as_saved(best_of((row["key"], row["score"]) for row in earned)),
    }


def of_pupil(database: Database, pupil_id: str) -> Json:
    games = _games(database, schema.sitters.c.learner_id == pupil_id)
    return _pupil(database, pupil_id) | {"games": games}


def of_class(database: Database, class_id: str) -> Json:
    pupils, lessons, sitter = schema.pupils.c, schema.lessons.c, schema.sitters.c.learner_id
    theirs = pupils.class_id == class_id
    by_name = _paged(database, select(pupils.name, pupils.id).where(theirs), pupils.name, pupils.id)
    # When the whole class plays the bot, it is the lesson that sits at the table.
    sitters = select(pupils.id).where(theirs)
    with_lessons = sitters.union_all(select(lessons.id).where(lessons.class_id == class_id))
    return _row(database, schema.classes.c.id, class_id) | {
        "pupils": _until_damage(_pupil(database, each["id"]) for each in by_name),
        "lessons": _readable_rows(database, lessons.class_id, class_id),
        "games": _games(database, sitter.in_(with_lessons)),
    }


def of_teacher(database: Database, teacher_id: str) -> Json:
    hers = _rows(database, schema.classes.c.teacher_id, teacher_id)
    return _row(database, schema.teachers.c.id, teacher_id) | {
        "sign_ins": _readable_rows(database, schema.sign_ins.c.teacher_id, teacher_id),
        "classes": _until_damage(of_class(database, each["id"]) for each in hers),
    }


def _pupil(database: Database, pupil_id: str) -> Json:
    about = _row(database, schema.pupils.c.id, pupil_id)
    about = about | _row(database, schema.learners.c.id, pupil_id)
    # Found from the schema, so that a new table about pupils is never left out.
    for table in schema.metadata.sorted_tables:
        for key in sorted(table.foreign_keys, key=lambda key: key.parent.name):
            if key.column.table in (schema.learners, schema.pupils) and table is not schema.pupils:
                rows = _readable_rows(database, key.parent, pupil_id)
                about[str(table.name)] = chain(about.get(table.name, ()), rows)
    return about


def _games(database: Database, sat_at: ColumnElement[bool]) -> Iterator[Json]:
    table_id = schema.sitters.c.table_id
    theirs = select(table_id).where(sat_at).distinct()
    # Each page sorts all their games again, so the pages are long. An id is small.
    ids = (each["table_id"] for each in _paged(database, theirs, table_id, most=50 * _ROWS_AT_ONCE))
    return _until_damage({"id": each} | _moves(database, each) for each in ids)


def _moves(database: Database, table_id: str) -> Json:
    """Damage to a game must not keep the pupils' work from being saved."""
    try:
        entries = [each["body"] for each in _rows(database, schema.entries.c.table_id, table_id)]
    except DBAPIError as error:
        if not is_damage(error.orig):
            raise
        return {"entries": [], "damaged": True}
    return {"entries": iter(entries)}


def _row(database: Database, key: ColumnElement[str], wanted: str) -> Json:
    return next(_until_damage(_rows(database, key, wanted)), {})


def _until_damage(items: Iterator[Json]) -> Iterator[Json]:
    try:
        yield from items
    except DBAPIError as error:
        if not is_damage(error.orig):
            raise
        yield _DAMAGED


def _readable_rows(database: Database, key: ColumnElement[str], wanted: str) -> Iterator[Json]:
    """From the first damage on, rows are read one by one, so that only the damaged are lost."""

    def one_by_one(start: int) -> Iterator[Json]:
        order = _order(key)
        for place in islice(
            _paged(database, select(*order).where(key == wanted), *order), start, None
        ):
            only = [column == place[column] for column in order]
            yield from _until_damage(_rows(database, key, wanted, *only))

    for number, row in enumerate(_until_damage(_rows(database, key, wanted))):
        yield from _until_damage(one_by_one(number)) if row is _DAMAGED else [row]


def _order(key: ColumnElement[str]) -> list[ColumnElement[Any]]:
    """That of an index, so that finding the next page costs nothing."""
    table = key.table
    order = [table.c.at, table.c.id] if table is schema.turns else [*table.primary_key]
    return [each for each in order if each is not key] or order


def _rows(
    database: Database, key: ColumnElement[str], wanted: str, *only: ColumnElement[bool]
) -> Iterator[Json]:
    for row in _paged(database, select(key.table).where(key == wanted, *only), *_order(key)):
        yield {
            str(name): json.loads(value, object_hook=_without_hashes)
            if name in _HOLDING_JSON
            else value
            for name, value in row.items()
            if name not in _HASHES
        }


def _paged(
    database: Database, query: Select[Any], *order: ColumnElement[Any], most: int = _ROWS_AT_ONCE
) -> Iterator[RowMapping]:
    """No two rows may be alike in all the columns of `order`."""
    page = first = query.order_by(*order).limit(most)
    while True:
        with database.reading() as connection:
            rows = connection.execute(page).mappings().all()
        yield from rows
        if len(rows) < most:
            return
        page = first.where(tuple_(*order) > tuple(rows[-1][each] for each in order))


def _without_hashes(stored: Json) -> Json:
    return {name: value for name, value in stored.items() if name not in _HASHES}
