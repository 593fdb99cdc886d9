"""Queries on awards. Each earning has a row, so that it can follow the work that earned it."""

from collections.abc import Callable, Collection, Sequence

from sqlalchemy import Connection, delete, func, insert, select, update

from zeronine.store.schema import awards, learners, turns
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


def best(
    connection: Connection,
    learner_ids: Collection[str],
    since: float | None = None,
    before: float | None = None,
) -> dict[str, dict[str, int]]:
    """For each of these learners, their best score for each key."""
    whose_and_what = (awards.c.learner_id, awards.c.key)
    query = select(*whose_and_what, func.max(awards.c.score)).group_by(*whose_and_what)
    if since is not None:
        query = query.where(awards.c.at >= since)
    if before is not None:
        query = query.where(awards.c.at < before)
    found: dict[str, dict[str, int]] = {each: {} for each in learner_ids}
    for learner, key, score in connection.execute(query.where(awards.c.learner_id.in_(found))):
        found[learner][key] = score
    return found


def best_in_lessons(connection: Connection, lesson_ids: Sequence[str]) -> dict[str, dict[str, int]]:
    """By pupil, the best score for each key that a turn of these lessons earned."""
    whose_and_what = (awards.c.learner_id, awards.c.key)
    earned_it = (turns.c.learner_id == awards.c.learner_id) & (turns.c.at == awards.c.at)
    query = select(*whose_and_what, func.max(awards.c.score)).join(turns, earned_it)
    query = query.where(turns.c.lesson_id.in_(lesson_ids)).group_by(*whose_and_what)
    found: dict[str, dict[str, int]] = {}
    for learner, key, score in connection.execute(query):
        found.setdefault(learner, {})[key] = score
    return found


def hand_over(
    connection: Connection,
    source: str,
    target: str | None,
    goes: Callable[[float], bool],
    table_ids: Collection[str],
) -> None:
    """Those earned at these tables, or at none at a time that `goes`. No `target` deletes them."""
    is_earned = ~awards.c.key.startswith("looked:")  # That is the album's note of a device.
    theirs = select(*awards.c["id", "at", "table_id"])
    theirs = theirs.where(awards.c.learner_id == source, is_earned)
    ids = [
        award_id
        for award_id, at, table_id in connection.execute(theirs)
        if (table_id in table_ids if table_id else goes(at))
    ]
    change = update(awards).values(learner_id=target) if target else delete(awards)
    for start in range(0, len(ids), _ROWS_AT_ONCE):
        connection.execute(change.where(awards.c.id.in_(ids[start : start + _ROWS_AT_ONCE])))
