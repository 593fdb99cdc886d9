"""Turns added up in SQL. What each figure counts is said here, and nowhere else."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, case, cast, func, literal, or_, select

from zeronine.store.schema import learners, turns

_IDS_AT_ONCE = 500


class Counts(NamedTuple):
    goes: int = 0  # Turns, steals, plays grown and puzzles, with a play to find or without.
    chances: int = 0  # Their own turns that had a play.
    found: int = 0
    biggest: int = 0
    hints: int = 0  # Goes with any hint.
    puzzles: int = 0
    puzzles_found: int = 0
    grown: int = 0

    @classmethod
    def total(cls, some: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*some, strict=True)))


_is_turn, _is_puzzle, _has_play = (
    turns.c.kind == "turn",
    turns.c.kind == "puzzle",
    turns.c.found > 0,
)
_COUNTED = {
    "chances": _is_turn & or_(turns.c.best > 0, _has_play),
    "found": _is_turn & _has_play,
    "biggest": _is_turn & _has_play & (turns.c.found >= turns.c.best),
    "hints": turns.c.hints > 0,
    "puzzles": _is_puzzle,
    "puzzles_found": _is_puzzle & _has_play,
    "grown": (turns.c.kind == "grow") & _has_play,
}


class Turns(NamedTuple):
    """Which turns to add up."""

    learners: Collection[str]
    lesson: str | None = None
    since: float | None = None
    before: float | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        return [turns.c.learner_id.in_(self.learners), *self.whoever_played()]

    def whoever_played(self) -> list[ColumnElement[bool]]:
        conditions = [] if self.lesson is None else [turns.c.lesson_id == self.lesson]
        if self.since is not None:
            conditions.append(turns.c.at >= self.since)
        if self.before is not None:
            conditions.append(turns.c.at < self.before)
        return conditions


class Tally(NamedTuple):
    """One learner's turns at one game in one period."""

    learner: str
    game: str
    period: int
    counts: Counts
    facts: str  # As the column has them, with repeats.
    hinted_facts: str
    slips: list[tuple[str, int]]  # Each with the id of its turn.
    last_turn: int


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
        func.count(),
        *(func.count().filter(_COUNTED[name]) for name in Counts._fields[1:]),
    ).where(*which.conditions())
    rows = connection.execute(query.group_by(turns.c.learner_id, turns.c.game, "period"))
    return [
        Tally(learner, game, number, Counts(*counts), used or "", hinted or "", _read(slips), last)
        for learner, game, number, used, hinted, slips, last, *counts in rows
    ]


def first_and_last(connection: Connection, which: Turns) -> tuple[float, float] | None:
    """When these turns began and ended. Asked learner by learner, each is one step in an index."""
    theirs = (turns.c.learner_id == learners.c.id, *which.whoever_played())
    if which.lesson is None:
        ends = (select(end(turns.c.at)).where(*theirs) for end in (func.min, func.max))
        query = select(*(end.scalar_subquery() for end in ends))
        query = query.where(learners.c.id.in_(which.learners))
    else:
        query = select(func.min(turns.c.at), func.max(turns.c.at)).where(*which.conditions())
    times = [at for row in connection.execute(query) for at in row if at is not None]
    return (min(times), max(times)) if times else None


def lessons_with(connection: Connection, which: Turns) -> set[str]:
    query = select(turns.c.lesson_id).where(*which.conditions(), turns.c.lesson_id.is_not(None))
    return set(connection.scalars(query.distinct()))


def turns_with_ids(connection: Connection, turn_ids: Iterable[int]) -> dict[int, Turn]:
    ids, query = list(turn_ids), select(turns.c.id, turns.c.at, turns.c.details)
    return {
        row.id: Turn(row.at, json.loads(row.details))
        for start in range(0, len(ids), _IDS_AT_ONCE)
        for row in connection.execute(
            query.where(turns.c.id.in_(ids[start : start + _IDS_AT_ONCE]))
        )
    }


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
