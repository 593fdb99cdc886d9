"""The hands that a unit's step sets every pupil: a warm-up, or a ticket's or check's questions.

Each is a round of one puzzle, so they need not be of one game. How far a pupil has got follows
from her turns, so it is right on a new device, after her work is moved, and on going back a step.
"""

from collections.abc import Mapping, Sequence
from random import Random

from sqlalchemy import Connection

from zeronine.classroom.lessons.parts import step_of
from zeronine.core.json_object import Json
from zeronine.store import lesson_turns
from zeronine.store.lesson_turns import LessonTurn
from zeronine.store.lessons import StoredLesson
from zeronine.tutor.awards import Scores
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.practice import Run
from zeronine.tutor.rounds import Course, Item, Result
from zeronine.tutor.units.steps import UnitStep

HAND_KEY = "lesson:hand"  # A pupil has one such round at a time.

Done = Mapping[int, LessonTurn]  # By the place of each hand that she has solved or passed by.


class HandCourse(Course):
    """It earns nothing: the class has talked about a warm-up, and a question is not a contest."""

    length = 1
    may_skip = True
    earns_rank = False

    def __init__(self, lesson_id: str, step: UnitStep, place: int) -> None:
        self.hand, self.place = step.hands[place], place
        self.key, self.game, self._name = HAND_KEY, self.hand.game, f"{lesson_id} {place}"

    @property
    def name(self) -> str:
        return self._name

    def next_item(
        self, past: Sequence[Result], rng: Random, earned: Scores, due: Sequence[Comeback]
    ) -> Item:
        game, rules, puzzle = self.hand.single
        return Item(puzzle, game.rulebook.write_rules(rules))

    def scores(self, past: Sequence[Result]) -> Scores:
        return {}


def run_in(lesson_id: str, step: UnitStep, stored: Json) -> Run | None:
    """That of a stored round, if the round is of this part."""
    match stored["name"].split():
        case [lesson, place] if lesson == lesson_id:
            return Run.from_json(step.hands[int(place)].game, stored["run"])
    return None


def done_in(
    db: Connection, parts: Sequence[StoredLesson], step: UnitStep, pupil: str | None = None
) -> dict[str, Done]:
    """By pupil, in any of these parts that was this step."""
    ids = [part.id for part in parts if step_of(part) == step]
    done: dict[str, dict[int, LessonTurn]] = {}
    for turn in lesson_turns.of(db, ids, pupil):
        if turn.ending != "unfinished":
            theirs = done.setdefault(turn.pupil, {})
            if (place := step.place_of(turn.details["position"])) is not None:
                theirs.setdefault(place, turn)
    return dict(done)
