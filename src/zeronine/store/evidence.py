"""Queries that read pupils' turns one by one. Each is bounded, by its lessons or by a count."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Select, bindparam, select

from zeronine.core.json_object import Json
from zeronine.store.schema import mix_ups, turns
from zeronine.store.tallies import Turns


class ReadTurn(NamedTuple):
    learner: str
    lesson: str | None
    table: str | None
    at: float
    game: str
    kind: str
    found: int
    best: int
    hints: int
    ending: str
    in_doubt: bool  # The teacher has been asked to check whose it is.
    details: Json


_IN_DOUBT = select(mix_ups).where(
    mix_ups.c.visit_id == turns.c.visit_id,
    mix_ups.c.pupil_id == turns.c.learner_id,
    mix_ups.c.raised,
)
_READ = select(
    *turns.c["learner_id", "lesson_id", "table_id", "at", "game", "kind"],
    *turns.c["found", "best", "hints", "ending"],
    _IN_DOUBT.exists(),
    turns.c.details,
)


def puzzles_in(
    connection: Connection, learners: Collection[str], lesson_ids: Collection[str]
) -> list[ReadTurn]:
    """The oldest first."""
    if not lesson_ids:
        return []
    # Asked about learners too, SQLite would go through all their turns.
    query = _READ.where(turns.c.lesson_id.in_(lesson_ids), turns.c.kind == "puzzle")
    read, wanted = _read(connection, query.order_by(turns.c.at, turns.c.id)), set(learners)
    return [turn for turn in read if turn.learner in wanted]


def with_plays(
    connection: Connection, which: Turns, most: int, *, earliest: bool = False
) -> dict[str, list[ReadTurn]]:
    """For each learner, the `most` latest or earliest turns with a play found, the oldest first."""
    theirs = (turns.c.learner_id == bindparam("learner"), *which.whoever_played())
    order = (turns.c.at, turns.c.id) if earliest else (turns.c.at.desc(), turns.c.id.desc())
    query = _READ.where(*theirs, turns.c.found > 0).order_by(*order).limit(most)
    return {
        learner: _read(connection, query, learner=learner)[:: 1 if earliest else -1]
        for learner in which.learners
    }


def _read(connection: Connection, query: Select[Any], **values: str) -> list[ReadTurn]:
    rows = connection.execute(query, values)
    return [ReadTurn._make((*row[:-1], _parsed(row.details))) for row in rows]


def _parsed(details: str) -> Json:
    try:
        parsed: Json = orjson.loads(details)
    except orjson.JSONDecodeError:  # A wrong answer can hold half a character.
        parsed = json.loads(details)
    return parsed
