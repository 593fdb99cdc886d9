"""Turns added up in SQL, as `tutor/tallies.py` defines each figure."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, case, cast, func, literal, select

from zeronine.core.json_object import Json
from zeronine.store.schema import learners, turns
from zeronine.tutor.tallies import COUNTED, Counts, Tally

_IDS_AT_ONCE = 500


class Turns(NamedTuple):
    """Which turns to add up."""

    learners: Collection[str]
    lessons: tuple[str, ...] | None = None  # Such as the parts of one whole lesson.
    since: float | None = None
    before: float | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        return [turns.c.learner_id.in_(self.learners), *self.whoever_played()]

    def whoever_played(self) -> list[ColumnElement[bool]]:
        conditions: list[ColumnElement[bool]] = []
        if self.lessons is not None:
            conditions.append(turns.c.lesson_id.in_(self.lessons))
        if self.since is not None:
            conditions.append(turns.c.at >= self.since)
        if self.before is not None:
            conditions.append(turns.c.at < self.before)
        return conditions


class Turn(NamedTuple):
    at: float
    details: dict[str, Any]


def of(connection: Connection, which: Turns, dividers: Sequence[float] = ()) -> list[Tally]:
    """Period 0 is before the first of the rising times in `dividers`, and so on."""
    period = _period(dividers, 0, len(dividers)).label("period")
    query = select(
        turns.c.learner_id,
        turns.c.game,
        period,
        func.aggregate_strings(case((turns.c.hints == 0, turns.c.facts)), " "),
        func.aggregate_strings(case((turns.c.hints > 0, turns.c.facts)), " "),
        func.aggregate_strings(cast(turns.c.id, Text) + ":" + turns.c.slips, " "),
        func.max(turns.c.id),
        *(func.count().filter(COUNTED[name](turns.c)) for name in Counts._fields),
    ).where(*which.conditions())
    rows = connection.execute(query.group_by(turns.c.learner_id, turns.c.game, "period"))
    return [
        Tally(learner, game, number, Counts(*counts), used or "", hinted or "", _read(slips), last)
        for learner, game, number, used, hinted, slips, last, *counts in rows
    ]


def first_and_last(connection: Connection, which: Turns) -> tuple[float, float] | None:
    """When these turns began and ended. Asked learner by learner, each is one step in an index."""
    theirs = (turns.c.learner_id == learners.c.id, *which.whoever_played())
    if which.lessons is None:
        ends = (select(end(turns.c.at)).where(*theirs) for end in (func.min, func.max))
        query = select(*(end.scalar_subquery() for end in ends))
        query = query.where(learners.c.id.in_(which.learners))
    else:
        query = select(func.min(turns.c.at), func.max(turns.c.at)).where(*which.conditions())
    times = [at for row in connection.execute(query) for at in row if at is not None]
    return (min(times), max(times)) if times else None


def turns_with_ids(connection: Connection, turn_ids: Iterable[int]) -> dict[int, Turn]:
    ids, query = list(turn_ids), select(turns.c.id, turns.c.at, turns.c.details)
    return {
        row.id: Turn(row.at, json.loads(row.details))
        for start in range(0, len(ids), _IDS_AT_ONCE)
        for row in connection.execute(
            query.where(turns.c.id.in_(ids[start : start + _IDS_AT_ONCE]))
        )
    }


def last_rules(connection: Connection, some: Iterable[Tally]) -> dict[str, dict[str, Json]]:
    """For each learner and game, the rules that they last played by: their level in it."""
    last: dict[tuple[str, str], int] = {}
    for tally in some:
        key = tally.learner, tally.game
        last[key] = max(last.get(key, 0), tally.last_turn)
    found = turns_with_ids(connection, last.values())
    rules: dict[str, dict[str, Json]] = {}
    for (learner, game), turn_id in last.items():
        if turn_id in found:  # Unless the learner has just been deleted.
            rules.setdefault(learner, {})[game] = found[turn_id].details["rules"]
    return rules


def _period(dividers: Sequence[float], low: int, high: int) -> ColumnElement[int]:
    """A binary search, since a change of clocks makes weeks unequal and dividing would be wrong."""
    if low == high:
        return literal(low)
    middle = (low + high) // 2
    earlier, later = _period(dividers, low, middle), _period(dividers, middle + 1, high)
    return case((turns.c.at < dividers[middle], earlier), else_=later)


def _read(slips: str | None) -> list[tuple[str, int]]:
    of_turns = (each.partition(":") for each in (slips or "").split())
    return [(name, int(turn_id)) for turn_id, _, names in of_turns for name in names.split(",")]
