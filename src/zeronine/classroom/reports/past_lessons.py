"""A class's lessons as a report lists them: each one whole, with its parts."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.class_games import ClassGame, class_games, counts_in
from zeronine.classroom.lessons.parts import whole_lessons
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.reports.span import Span
from zeronine.store import lessons, tallies
from zeronine.store.lessons import StoredLesson
from zeronine.store.tallies import Turns
from zeronine.tutor.tallies import Counts


class Part(NamedTuple):
    """One activity."""

    number: int  # From 1.
    when: datetime
    plan: Plan
    stored: StoredLesson

    @property
    def id(self) -> str:
        return self.stored.id


class PastLesson(NamedTuple):
    parts: list[Part]

    @property
    def id(self) -> str:
        return self.parts[0].id

    @property
    def when(self) -> datetime:
        return self.parts[0].when

    @property
    def is_running(self) -> bool:
        return self.parts[-1].stored.ended_at is None


class PartFigures(NamedTuple):
    part: Part
    counts: Counts  # The pupils' own.
    games: list[ClassGame]

    @property
    def together(self) -> Counts:
        return counts_in(self.games)

    @property
    def was_played(self) -> bool:
        return self.counts.took_part or bool(self.games)


def past_lessons(db: Connection, class_id: str, span: Span) -> list[PastLesson]:
    """The latest first."""
    return [
        PastLesson(
            [
                Part(number, span.moment(part.started_at), Plan.from_json(part.body["plan"]), part)
                for number, part in enumerate(parts, 1)
            ]
        )
        for parts in whole_lessons(lessons.of_class(db, class_id))
    ]


def lesson_in(past: Sequence[PastLesson], span: Span) -> PastLesson | None:
    """The id of any part names the whole lesson."""
    return next((each for each in past if span.lesson in [p.id for p in each.parts]), None)


def parts_in(past: Sequence[PastLesson], span: Span) -> list[Part]:
    if span.lesson is None:
        return [p for each in past for p in each.parts if span.holds_day(p.when.date())]
    lesson = lesson_in(past, span)
    return [part for part in lesson.parts if span.part in (None, part.number)] if lesson else []


def lesson_ids(past: Sequence[PastLesson], span: Span) -> tuple[str, ...] | None:
    """Those that the span's turns are stored under. `None` for a span of dates."""
    return tuple(part.id for part in parts_in(past, span)) if span.lesson else None


def figures_of(db: Connection, part: Part, learners: Sequence[str]) -> PartFigures:
    theirs = tallies.of(db, Turns(learners, (part.id,)))
    counts = Counts.total(tally.counts for tally in theirs)
    return PartFigures(part, counts, class_games(db, part.stored))
