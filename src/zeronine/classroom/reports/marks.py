"""How each pupil did on an exit ticket or a check. It is all derived from their stored turns.

A pupil's answers to a question are taken together, however often it was given. Only the very
first can be "first time", so giving a ticket again can turn "not yet" only into "another try".
"""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.unit_steps import UNIT_STEPS
from zeronine.classroom.reports.past_lessons import Part
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.store import evidence
from zeronine.store.evidence import ReadTurn
from zeronine.tutor.tallies import COUNTED
from zeronine.tutor.units.shape import Question, Unit, UnitLesson

Mark = Literal["first", "again", "not-yet", "none"]

MARK_NAMES: Mapping[Mark, Phrase] = {
    "first": say("Found first time"),
    "again": say("Found after another try"),
    "not-yet": say("Not yet"),
    "none": say("No answer"),
}


class Quiz(NamedTuple):
    """An exit ticket, or a unit's check."""

    step: str  # As a plan names it.
    unit: Unit
    lesson: UnitLesson | None  # None for a check.
    questions: Sequence[Question]


class Paper(NamedTuple):
    """One pupil's marks, in the order of the questions."""

    marks: tuple[Mark, ...]
    at: float  # Of their first answer.
    in_doubt: bool


class Results(NamedTuple):
    quiz: Quiz
    parts: list[Part]  # Each time that it was given, the earliest first.
    papers: dict[str, Paper]  # Of each pupil who answered a question or passed one by.

    @property
    def in_doubt(self) -> list[str]:
        """The pupils whose work the teacher has been asked to check."""
        return [pupil for pupil, paper in self.papers.items() if paper.in_doubt]

    def counts(self, place: int, pupils: Iterable[str]) -> Counter[Mark]:
        return Counter(self.marks_of(pupil)[place] for pupil in pupils)

    def marks_of(self, pupil: str) -> tuple[Mark, ...]:
        paper = self.papers.get(pupil)
        return paper.marks if paper else tuple("none" for _ in self.quiz.questions)


@cache
def quizzes() -> Mapping[str, Quiz]:
    return {
        key: Quiz(key, step.unit, step.lesson, step.questions)
        for key, step in UNIT_STEPS.items()
        if step.questions
    }


def results_in(db: Connection, parts: Iterable[Part], pupils: Sequence[str]) -> dict[str, Results]:
    """By step, for each ticket and check among these parts, in the order first given."""
    given: dict[str, list[Part]] = {}
    for part in sorted(parts, key=lambda part: (part.stored.started_at, part.number)):
        if part.plan.unit_step and part.plan.unit_step in quizzes():
            given.setdefault(part.plan.unit_step, []).append(part)
    steps = {part.id: step for step, some in given.items() for part in some}
    theirs: dict[str, dict[str, list[ReadTurn]]] = {step: {} for step in given}
    for turn in evidence.puzzles_in(db, pupils, [*steps]):
        theirs[steps[turn.lesson or ""]].setdefault(turn.learner, []).append(turn)
    return {
        step: Results(
            quizzes()[step],
            some,
            {pupil: _paper(step, turns) for pupil, turns in theirs[step].items()},
        )
        for step, some in given.items()
    }


@cache
def positions_of(step: str) -> list[Json]:
    """As they are stored. They tell a quiz's questions apart."""
    questions = quizzes()[step].questions
    return [json.loads(json.dumps(question.hand.view.position())) for question in questions]


def _paper(step: str, turns: Sequence[ReadTurn]) -> Paper:
    marks = (
        _mark([turn for turn in turns if turn.details["position"] == position])
        for position in positions_of(step)
    )
    return Paper(tuple(marks), turns[0].at, any(turn.in_doubt for turn in turns))


def _mark(turns: Sequence[ReadTurn]) -> Mark:
    tried = [turn for turn in turns if COUNTED["puzzles"](turn)]
    if not tried:
        return "none"
    if COUNTED["solved"](tried[0]) and not (tried[0].hints or tried[0].details["wrong"]):
        return "first"
    return "again" if any(map(COUNTED["solved"], tried)) else "not-yet"
