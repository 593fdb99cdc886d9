"""What goes on each child's family sheet."""

from collections.abc import Sequence

from sqlalchemy import Connection

from zeronine.classroom.reports.home_games import game_for
from zeronine.classroom.reports.marks import results_in
from zeronine.classroom.reports.past_lessons import parts_in, past_lessons
from zeronine.classroom.reports.portrait import portraits
from zeronine.classroom.reports.span import Span
from zeronine.core.phrase import say
from zeronine.printables.family_sheet import FamilySheet, Point
from zeronine.store import tallies
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.store.tallies import Turns
from zeronine.tables.animals import ANIMAL_NAMES

_USUAL_GRADE = 2


def family_sheets(
    db: Connection, class_: Class, pupils: Sequence[Pupil], span: Span, now: float
) -> list[FamilySheet]:
    """One lesson is too little to write home about, so only a span's dates count."""
    span, ids = span._replace(lesson=None, part=None), [pupil.id for pupil in pupils]
    past, which = past_lessons(db, class_.id, span), Turns(ids, None, span.since, span.before)
    parts = sorted(parts_in(past, span), key=lambda part: part.when)
    every = [part for each in past for part in each.parts]
    drawn = portraits(db, which, span, every, results_in(db, parts, ids).values())
    unit = next((part.plan.step.unit for part in reversed(parts) if part.plan.step), None)
    with_class = [Point(unit.about, say("The class’s latest topic."))] if unit else []
    grade = unit.grades[-1] if unit else parts[-1].plan.grade if parts else _USUAL_GRADE
    return [
        FamilySheet(
            pupil.name,
            ANIMAL_NAMES[pupil.animal],
            pupil.settings.language,
            span.moment(now).date(),
            span.first,
            span.last,
            drawn[pupil.id].can,
            drawn[pupil.id].working or with_class,
            drawn[pupil.id].plays,
            game_for(drawn[pupil.id].skills, pupil.settings.grade or grade),
            tallies.first_and_last(db, which._replace(learners=[pupil.id])) is not None,
            class_.simulated,
        )
        for pupil in pupils
    ]
