"""How each pupil did on an exit ticket or a check. It is all derived from their stored turns.

A pupil's answers to a question are taken together, however often it was given. Only the very
first can be "first time", so giving a ticket again can turn "not yet" only into "another try".
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.reports.past_lessons import Part
from zeronine.core.phrase import Phrase, say
from zeronine.store import evidence
from zeronine.store.evidence import ReadTurn
from zeronine.tutor.tallies import COUNTED
from zeronine.tutor.units.steps import UNIT_STEPS, UnitStep

Mark = Literal["first", "again", "not-yet", "none"]

MARK_NAMES: Mapping[Mark, Phrase] = {
    "first": say("Found first time"),
    "again": say("Found after another try"),
    "not-yet": say("Not yet"),
    "none": say("No answer"),
}


QUIZZES = {key: step for key, step in UNIT_STEPS.items() if step.questions}  # Tickets and checks.


class Paper(NamedTuple):
    """One pupil's marks, in the order of the questions."""

    marks: tuple[Mark, ...]
    at: float  # Of their first answer.
    in_doubt: bool


class Results(NamedTuple):
    quiz: UnitStep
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


def results_in(db: Connection, parts: Iterable[Part], pupils: Sequence[str]) -> dict[str, Results]:
    """By step, for each ticket and check among these parts, in the order first given."""
    given: dict[str, list[Part]] = {}
    for part in sorted(parts, key=lambda part: (part.stored.started_at, part.number)):
        if part.plan.unit_step and part.plan.unit_step in QUIZZES:
            given.setdefault(part.plan.unit_step, []).append(part)
    steps = {part.id: step for step, some in given.items() for part in some}
    theirs: dict[str, dict[str, list[ReadTurn]]] = {step: {} for step in given}
    for turn in evidence.puzzles_in(db, pupils, [*steps]):
        theirs[steps[turn.lesson or ""]].setdefault(turn.learner, []).append(turn)
    return {
        step: Results(
            QUIZZES[step],
            some,
            {pupil: _paper(QUIZZES[step], turns) for pupil, turns in theirs[step].items()},
        )
        for step, some in given.items()
    }


def _paper(quiz: UnitStep, turns: Sequence[ReadTurn]) -> Paper:
    placed = [(quiz.place_of(turn.details["position"]), turn) for turn in turns]
    marks = (
        _mark([turn for asked, turn in placed if asked == place])
        for place in range(len(quiz.questions))
    )
    return Paper(tuple(marks), turns[0].at, any(turn.in_doubt for turn in turns))


def _mark(turns: Sequence[ReadTurn]) -> Mark:
    tried = [turn for turn in turns if COUNTED["puzzles"](turn)]
    if not tried:
        return "none"
    if COUNTED["solved"](tried[0]) and not (tried[0].hints or tried[0].details["wrong"]):
        return "first"
    return "again" if any(map(COUNTED["solved"], tried)) else "not-yet"
