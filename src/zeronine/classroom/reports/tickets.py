"""A lesson's exit ticket, and who needs what tomorrow."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from zeronine.classroom.reports.marks import MARK_NAMES, Mark, Results
from zeronine.classroom.reports.past_lessons import Part
from zeronine.core.phrase import Phrase, say
from zeronine.core.stages import Stage
from zeronine.store.pupils import Pupil
from zeronine.tutor.units.shape import UnitLesson

_ORDER = ("easier", "1", "2", "harder", "unanswered", "absent")


class TicketGroup(NamedTuple):
    key: str
    title: Phrase
    advice: Phrase
    stage: Stage
    pupils: list[Pupil]


class Ticket(NamedTuple):
    lesson: UnitLesson
    results: Results
    present: list[Pupil]  # Those who took any part in the whole lesson.
    groups: list[TicketGroup]  # Empty if nobody answered, since it may have been done on paper.
    begun: Part | None = None  # Its first step, if it was ended and then carried on.

    def counts(self, place: int) -> Counter[Mark]:
        return self.results.counts(place, (pupil.id for pupil in self.present))


def ticket_of(
    lesson: UnitLesson, results: Results, pupils: Sequence[Pupil], present: Collection[str]
) -> Ticket:
    members: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        key = _group_for(results.marks_of(pupil.id)) if pupil.id in present else "absent"
        members.setdefault(key, []).append(pupil)
    groups = [_group(lesson, key, members[key]) for key in _ORDER if key in members]
    # One child's report cannot tell whether the others answered, so it always has her group.
    is_on_paper = not results.papers and len(pupils) > 1
    here = [pupil for pupil in pupils if pupil.id in present]
    return Ticket(lesson, results, here, [] if is_on_paper else groups)


def _group_for(marks: Sequence[Mark]) -> str:
    if set(marks) == {"first"}:
        return "harder"
    if set(marks) == {"none"}:
        return "unanswered"
    if not {"first", "again"} & set(marks):
        return "easier"
    return str(marks.index(max(marks, key=[*MARK_NAMES].index)) + 1)


def _group(lesson: UnitLesson, key: str, pupils: list[Pupil]) -> TicketGroup:
    match key:
        case "easier":
            title, advice = say("Found neither yet"), lesson.easier.how
            stage = lesson.easier.stage
        case "harder":
            title, advice = say("Found both first time"), lesson.harder.how
            stage = lesson.harder.stage
        case "unanswered":
            title, stage = say("Took part, but gave no answer"), lesson.ticket[0].stage
            advice = say("Ask them the two questions with paper cards, to see where they are.")
        case "absent":
            # An ended lesson keeps no register, so she may have been there and touched nothing.
            title, stage = say("Absent, or no work saved"), lesson.ticket[0].stage
            advice = say("Do this lesson’s warm-up hand with them first.")
        case _:
            question = lesson.ticket[int(key) - 1]
            title = say("Question {number}: {skill}", number=int(key), skill=question.skill)
            advice = say("Go over its hand together. {idea}", idea=question.stage.idea)
            stage = question.stage
    return TicketGroup(key, title, advice, stage, pupils)
