"""A class of simulated pupils with some weeks of lessons behind it, for looking around."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.plan import Kind, Plan
from zeronine.classroom.lessons.unit_teaching import plan_for
from zeronine.classroom.simulated import Child, answer_hands, play_lesson
from zeronine.core.clock import A_DAY, Clock
from zeronine.core.ids import new_id
from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.games import GAMES
from zeronine.home.ports import Jobs
from zeronine.store import awards, classes, learners, lessons, pupils, teachers
from zeronine.store.classes import Class
from zeronine.store.lessons import StoredLesson
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.tutor.awards import Scores, awards_of
from zeronine.tutor.trail.courses import stage_before
from zeronine.tutor.trail.route import STAGES, region_of
from zeronine.tutor.trail.standing import MOST_STARS, PLAYED
from zeronine.tutor.units.catalogue import UNITS
from zeronine.tutor.units.steps import UNIT_STEPS

_CHILDREN = (
    Child("Amara O.", 0.9),
    Child("Ben T.", 0.45, ("turned-subtraction",)),
    Child("Chloé M.", 0.6, ("off-by-one",)),
    Child("Dev P.", 0.05, asks=0.05),
    Child("Elif K.", 0.7),
    Child("Finn R.", 0.5, ("ignored-sign", "turned-subtraction")),
    Child("Grace W.", 0.8, most_cards=2),
    Child("Hiro S.", 0.95),
    Child("Isla B.", 0.0, asks=0.95),
    Child("Jamal D.", 0.55, ("off-by-one",)),
    Child("Kasia N.", 0.65, ("other-operation",)),
    Child("Leo F.", 0.0, ("ignored-sign",), asks=0.1),
    Child("Mei L.", 0.75, most_cards=2),
    Child("Noah G.", 0.4, ("off-by-one", "ignored-sign")),
    Child("Olu A.", 0.6),
    Child("Priya V.", 0.5, ("turned-subtraction",)),
)
_GROWTH = 0.02  # Of strength, from one lesson to the next.
_GRADE = 4
_DAYS_AGO = (36, 34, 29, 27, 22, 20, 15, 13, 8, 6, 1)
_PUZZLE_LESSONS = (4, 7)
_UNIT = 3
# By step, its days ago. Of each lesson, only the warm-up and the exit ticket are simulated.
_UNIT_STEPS = {
    f"{_UNIT}:before": 14,
    **{
        f"{lesson.key}:{step}": days
        for lesson, days in zip(UNITS[_UNIT].lessons, (12, 9, 7, 5, 3), strict=True)
        for step in ("warm-up", "ticket")
    },
    f"{_UNIT}:after": 2,
}
_LESSON_SECONDS = 20 * 60
_MOST_STAGES, _FEWEST_STARS, _STARS_SPREAD = 24, 1.8, 0.5

LESSONS = range(len(_DAYS_AGO) + len(_UNIT_STEPS))


class Played(NamedTuple):
    plan: Plan
    turns: list[Json]  # With a child's name in place of a learner's id.


_PLAYED: dict[int, Played] = {}  # The lessons never differ, so a process plays them once.


def play(number: int) -> Played:
    """One of the `LESSONS`. Each is a short job of its own, and the same every time."""
    if number >= len(_DAYS_AGO):
        key, days = [*_UNIT_STEPS.items()][number - len(_DAYS_AGO)]
        step, away = UNIT_STEPS[key], _CHILDREN[days]
        present = [child for child in _CHILDREN if child is not away]
        return Played(plan_for(step), answer_hands(step.hands, present, f"demo {key}"))
    game = list(GAMES.values())[number % len(GAMES)]
    kind: Kind = "puzzles" if number in _PUZZLE_LESSONS else "pairs"
    # With the published target, plays use every operation, and so show every kind of slip.
    rules = game.menu.chosen_rules({**game.menu.choices_at(_GRADE), "target": "9"})
    plan = Plan(kind, game.name, game.rulebook.write_rules(rules), puzzles=5)
    children = [c._replace(strength=min(1.0, c.strength + _GROWTH * number)) for c in _CHILDREN]
    return Played(plan, play_lesson(plan, children, f"demo {number}"))


def demo_class_of(db: Connection, teacher_id: str) -> Class | None:
    return next((each for each in classes.of_teacher(db, teacher_id) if each.simulated), None)


def add_demo_class(db: Connection, teacher_id: str, played: Sequence[Played], now: float) -> Class:
    """Gives the one that she has already, if she has one."""
    # Holding her row makes a second request wait here, and then find the first one's class.
    teachers.hold(db, teacher_id)
    if existing := demo_class_of(db, teacher_id):
        return existing
    new = Class(new_id(), teacher_id, str(say("Demo class (simulated)")), new_id(), True, now)
    classes.add(db, new)
    listed = {
        child.id: Pupil(new_id(), new.id, child.id, animal)
        for child, animal in zip(_CHILDREN, cycle(PUPIL_ANIMALS))
    }
    pupils.add(db, list(listed.values()), now)
    ids, ago = [new_id() for _ in played], [*_DAYS_AGO, *_UNIT_STEPS.values()]
    for number, (days, (plan, turns)) in enumerate(zip(ago, played, strict=True)):
        following = ids[number + 1] if ago[number + 1 :][:1] == [days] else None
        lesson = Lesson(ids[number], plan, "ended", followed_by=following)
        start = now - days * A_DAY + _LESSON_SECONDS * (ago[number - 1] == days)
        end, pace = start + _LESSON_SECONDS, _LESSON_SECONDS / len(turns)
        lessons.add(db, StoredLesson(lesson.id, new.id, None, 1, start, end, end, lesson.to_json()))
        placed = [
            turn
            | {"learner": listed[turn["learner"]].id, "lesson": lesson.id, "at": start + n * pace}
            for n, turn in enumerate(turns)
        ]
        learners.add_turns(db, placed)
    for child in _CHILDREN:
        awards.add(db, awards_of(listed[child.id].id, _on_the_trail(child), now - A_DAY))
    return new


def _on_the_trail(child: Child) -> Scores:
    """Made up from their strength, and not played: the stronger are further, with more stars."""
    rng, scores = Random(child.id), {}
    for stage in islice(STAGES.values(), 2 + round(_MOST_STAGES * child.strength)):
        if region_of(stage).stages[0] is stage and (before := stage_before(stage)):
            scores[f"match:{region_of(before).key}"] = PLAYED
        stars = round(rng.gauss(_FEWEST_STARS + child.strength, _STARS_SPREAD))
        scores[f"stage:{stage.key}"] = min(MOST_STARS, max(1, stars))
    return scores


class Demos:
    def __init__(self, store: Store, jobs: Jobs, clock: Clock) -> None:
        self._store, self._jobs, self._clock = store, jobs, clock

    async def of_teacher(self, teacher_id: str) -> Class | None:
        return await self._store.read(lambda db: demo_class_of(db, teacher_id))

    async def add(self, teacher_id: str) -> Class:
        for number in LESSONS:  # One at a time, so that other jobs get their turn in between.
            if number not in _PLAYED:
                _PLAYED[number] = await self._jobs.run(play, number)
        played, now = [_PLAYED[number] for number in LESSONS], self._clock.now()
        return await self._store.write(lambda db: add_demo_class(db, teacher_id, played, now))
