"""Queries that add a saved file's work to a learner."""

import json
from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select

from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError
from zeronine.home.ports import Merge
from zeronine.store import awards, learners, practice
from zeronine.store.schema import turns
from zeronine.tutor.turns import TURN_KEYS, digest_of

_ROWS_AT_ONCE = 1000


def turn_digests(connection: Connection, learner_id: str) -> Counter[bytes]:
    query = select(*(turns.c[name] for name in TURN_KEYS), turns.c.details)
    rows = connection.execute(query.where(turns.c.learner_id == learner_id)).mappings()
    return Counter(digest_of({**row, "details": json.loads(row["details"])}) for row in rows)


def rows_of(merge: Merge) -> list[Json]:
    """Made before the transaction, since every table's moves wait behind that."""
    theirs = {"learner": merge.learner.id}
    return [learners.turn_row(json.loads(text) | theirs) for text in merge.turns]


def write(connection: Connection, merge: Merge, rows: Sequence[Json]) -> None:
    learner_id = merge.learner.id
    if merge.turns_before is None:
        learners.add(connection, merge.learner, merge.holder, merge.at)
    elif not learners.touch(connection, learner_id, merge.at):
        raise ConflictError
    theirs = select(func.count()).where(turns.c.learner_id == learner_id)
    if connection.scalar(theirs) != (merge.turns_before or 0):
        raise ConflictError
    for game, before, after in merge.runs:
        if practice.practice_of(connection, learner_id, game) != before:
            raise ConflictError
        practice.keep_practice(connection, learner_id, game, after)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        connection.execute(insert(turns), rows[start : start + _ROWS_AT_ONCE])
    for comeback in merge.comebacks:
        practice.add_comeback(connection, comeback)
    awards.add(connection, merge.awards)
