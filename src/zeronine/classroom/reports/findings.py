"""The parts of a report that rest on single turns: tickets, checks, standards and plain words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.parts import carried_on_from
from zeronine.classroom.reports.checks import Checks, checks_in
from zeronine.classroom.reports.marks import QUIZZES, Results, results_in
from zeronine.classroom.reports.past_lessons import (
    Part,
    PastLesson,
    lesson_ids,
    lesson_in,
    parts_in,
)
from zeronine.classroom.reports.portrait import Portrait, portraits
from zeronine.classroom.reports.span import Span
from zeronine.classroom.reports.standard_results import (
    LATEST_PLAYS,
    StandardResult,
    standard_results,
)
from zeronine.classroom.reports.tickets import Ticket, ticket_of
from zeronine.core.stages import Stage
from zeronine.store import evidence, lessons
from zeronine.store.pupils import Pupil
from zeronine.store.tallies import Turns


class Findings(NamedTuple):
    tickets: list[Ticket]  # Of a lesson's report.
    past_tickets: list[Results]  # Of any other, the latest first.
    checks: list[Checks]
    standards: list[StandardResult]
    portrait: Portrait | None  # Of a child's report.


def findings_on(
    db: Connection,
    pupils: Sequence[Pupil],
    span: Span,
    past: Sequence[PastLesson],
    stages: Iterable[Stage],
    *,
    of_a_child: bool,
) -> Findings:
    ids, every = [pupil.id for pupil in pupils], [part for each in past for part in each.parts]
    which = Turns(ids, lesson_ids(past, span), span.since, span.before)
    lesson, within = lesson_in(past, span), parts_in(past, span)
    steps = {part.plan.unit_step for part in within}
    # A check is compared with its twin whenever that was, and a ticket is counted in all its parts.
    units = {quiz.unit for step, quiz in QUIZZES.items() if step in steps and not quiz.lesson}
    twins = {step for step, quiz in QUIZZES.items() if quiz.unit in units and not quiz.lesson}
    parts = [part for part in every if part.plan.unit_step in twins] + [
        part
        for part in (lesson.parts if lesson else within)
        if part.plan.unit_step in steps - twins
    ]
    read = results_in(db, parts, ids)
    results = [each for step, each in read.items() if step in steps]
    plays = evidence.with_plays(db, which, LATEST_PLAYS).values()
    return Findings(
        [_ticket(db, lesson, every, each, pupils) for each in results if each.quiz.lesson]
        if lesson
        else [],
        [] if lesson else [each for each in results[::-1] if each.quiz.lesson and each.papers],
        checks_in(read),
        standard_results(results, (turn for theirs in plays for turn in theirs), stages),
        portraits(db, which, span, every, results)[ids[0]] if of_a_child else None,
    )


def _ticket(
    db: Connection,
    lesson: PastLesson,
    every: Sequence[Part],
    results: Results,
    pupils: Sequence[Pupil],
) -> Ticket:
    """An ended lesson keeps no register, so a pupil with no work in any part counts as absent."""
    taught, parts = results.quiz.lesson, [part.stored for part in lesson.parts]
    assert taught
    earlier = carried_on_from((part.stored for part in every), parts, taught)
    present = {sums.pupil for sums in lessons.sums_in(db, [p.id for p in (*earlier, *parts)])}
    present.update(parts[-1].body["members"])
    begun = next((part for part in every if earlier and part.id == earlier[0].id), None)
    return ticket_of(taught, results, pupils, present)._replace(begun=begun)
