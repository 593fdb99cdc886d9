"""Queries on awards. Each earning has a row, so that it can follow the work that earned it."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, func, insert, select

from zeronine.store.schema import awards, learners
from zeronine.tutor.awards import Award

_ROWS_AT_ONCE = 1000


def add(connection: Connection, new: Sequence[Award]) -> None:
    """A learner who has been deleted is passed over."""
    if not new:
        return
    theirs = select(learners.c.id).where(learners.c.id.in_({each.learner for each in new}))
    there = set(connection.scalars(theirs.with_for_update()))
    rows = [
        {"learner_id": learner, "key": key, "score": score, "at": at, "table_id": table}
        for learner, key, score, at, table in new
        if learner in there
    ]
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        connection.execute(insert(awards), rows[start : start + _ROWS_AT_ONCE])


def best(connection: Connection, learner_ids: Collection[str]) -> dict[str, dict[str, int]]:
    """For each of these learners, their best score for each key."""
    whose_and_what = (awards.c.learner_id, awards.c.key)
    query = select(*whose_and_what, func.max(awards.c.score)).group_by(*whose_and_what)
    found: dict[str, dict[str, int]] = {each: {} for each in learner_ids}
    for learner, key, score in connection.execute(query.where(awards.c.learner_id.in_(found))):
        found[learner][key] = score
    return found
