"""A pupil's rounds in a lesson on the trail. They are kept apart from any that she has at home."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.trail_places import TrailPlace
from zeronine.core.json_object import Json
from zeronine.core.stages import Stage
from zeronine.store import awards
from zeronine.tutor.rounds import Round
from zeronine.tutor.trail.courses import StageCourse
from zeronine.tutor.trail.route import STAGES
from zeronine.tutor.trail.standing import Standing

ROUND_KEY = "lesson:stage"  # A pupil has one such round at a time.


class LessonCourse(StageCourse):
    """Its look back stays until she chooses a way on, so that her teacher sees it too."""

    starts_again = False

    def __init__(self, lesson_id: str, stage: Stage, after: int = 0) -> None:
        """`after` is the number of the puzzle that ended her last round in this lesson."""
        super().__init__(stage)
        self.key, self._name = ROUND_KEY, f"{lesson_id} {stage.key} {after}"

    @property
    def name(self) -> str:
        return self._name


class LessonRound(NamedTuple):
    course: LessonCourse
    round: Round

    @classmethod
    def from_json(cls, lesson_id: str, stored: Json | None) -> "LessonRound | None":
        """None unless it is of this lesson."""
        match stored["name"].split() if stored else []:
            case [lesson, key, after] if lesson == lesson_id and key in STAGES:
                course = LessonCourse(lesson_id, STAGES[key], int(after))
                return cls(course, Round.from_json(course, stored))
        return None

    @property
    def is_over(self) -> bool:
        return self.course.is_over(self.round.past)

    @property
    def step(self) -> int:
        """From 1. An example is a step, though it is not her work."""
        return len(self.round.before_item) + 1


class Finished(NamedTuple):
    stage: Stage
    stars: int


def stage_for(lesson: Lesson, pupil: str, standing: Standing, after: Stage | None = None) -> Stage:
    """Her first, or the one to go on to. With nowhere further to go, that is `after` again."""
    plan = lesson.plan
    if after is None and (given := STAGES.get(plan.stages.get(pupil, ""))):
        return given
    if plan.trail_stage is None:
        grade = lesson.members[pupil].grade if plan.own_grades else None
        return TrailPlace(standing, grade).stage_to_set
    if after is None:
        return plan.trail_stage
    stages = [*STAGES.values()]
    return next(iter(stages[stages.index(after) + 1 :]), after)


def finished_in(db: Connection, lesson_ids: Sequence[str]) -> dict[str, list[Finished]]:
    """By pupil, each stage once with its best stars there, in the order of the trail."""
    return {
        pupil: finished
        for pupil, scores in awards.best_in_lessons(db, lesson_ids).items()
        if (finished := stages_among(Standing(scores)))
    }


def stages_among(earned: Standing) -> list[Finished]:
    return [Finished(stage, stars) for stage in STAGES.values() if (stars := earned.stars(stage))]
