"""Everything that is stored about a pupil, a class or an account, but for the hashes."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from zeronine.store import schema

Json = dict[str, Any]

_HASHES = {"password", "holder", "host", "device", "asking"}
_HOLDING_JSON = {"body", "details", "settings"}


def of_pupil(connection: Connection, pupil_id: str) -> Json:
    return _pupil(connection, pupil_id) | {"games": _games(connection, [pupil_id])}


def of_class(connection: Connection, class_id: str) -> Json:
    query = select(schema.pupils.c.id).where(schema.pupils.c.class_id == class_id)
    pupil_ids = list(connection.scalars(query.order_by(schema.pupils.c.name)))
    lessons = _rows(connection, schema.lessons.c.class_id, class_id)
    return _row(connection, schema.classes.c.id, class_id) | {
        "pupils": [_pupil(connection, each) for each in pupil_ids],
        "lessons": lessons,
        # When the whole class plays the bot, it is the lesson that sits at the table.
        "games": _games(connection, [*pupil_ids, *(each["id"] for each in lessons)]),
    }


def of_teacher(connection: Connection, teacher_id: str) -> Json:
    hers = _rows(connection, schema.classes.c.teacher_id, teacher_id)
    return _row(connection, schema.teachers.c.id, teacher_id) | {
        "sign_ins": _rows(connection, schema.sign_ins.c.teacher_id, teacher_id),
        "classes": [of_class(connection, each["id"]) for each in hers],
    }


def _pupil(connection: Connection, pupil_id: str) -> Json:
    about = _row(connection, schema.pupils.c.id, pupil_id)
    about |= _row(connection, schema.learners.c.id, pupil_id)
    # Found from the schema, so that a new table about pupils is never left out.
    for table in schema.metadata.sorted_tables:
        for key in sorted(table.foreign_keys, key=lambda key: key.parent.name):
            if key.column.table in (schema.learners, schema.pupils) and table is not schema.pupils:
                rows = _rows(connection, key.parent, pupil_id)
                about.setdefault(str(table.name), []).extend(rows)
    return about


def _games(connection: Connection, sitters: Collection[str]) -> list[Json]:
    theirs = select(schema.sitters.c.table_id).where(schema.sitters.c.learner_id.in_(sitters))
    query = select(schema.entries).where(schema.entries.c.table_id.in_(theirs))
    games: dict[str, list[Json]] = {}
    for row in connection.execute(query.order_by(*schema.entries.primary_key)):
        games.setdefault(row.table_id, []).append(_decoded(row.body))
    return [{"id": table_id, "entries": entries} for table_id, entries in games.items()]


def _row(connection: Connection, key: ColumnElement[str], wanted: str) -> Json:
    return next(iter(_rows(connection, key, wanted)), {})


def _rows(connection: Connection, key: ColumnElement[str], wanted: str) -> list[Json]:
    query = select(key.table).where(key == wanted).order_by(*key.table.primary_key)
    return [
        {
            str(name): _decoded(value) if name in _HOLDING_JSON else value
            for name, value in _without_hashes(dict(row)).items()
        }
        for row in connection.execute(query).mappings()
    ]


def _decoded(text: str) -> Any:
    return json.loads(text, object_hook=_without_hashes)


def _without_hashes(stored: Json) -> Json:
    return {name: value for name, value in stored.items() if name not in _HASHES}
