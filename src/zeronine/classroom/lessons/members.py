"""Keeps a running lesson in step with its class list, down to deleting a pupil or the class."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from zeronine.classroom.lessons.grouping import without
from zeronine.classroom.lessons.lesson import Lesson, Member
from zeronine.classroom.lessons.school import NoLessonError, School, ended
from zeronine.store import classes, learners, lessons, pupils, table_log
from zeronine.store.pupils import Pupil

_RECENT_TURNS = 40


def member_for(db: Connection, pupil: Pupil) -> Member:
    found, chances = learners.found_lately(db, pupil.id, _RECENT_TURNS)
    # One imagined find and one miss keep a pupil with few turns near the middle.
    return Member(pupil.animal, strength=(found + 1) / (chances + 2), **pupil.settings._asdict())


async def follow_class_list(school: School, class_id: str) -> None:
    """Supports apply at once. A level, or a pair to keep apart, applies from the next game."""
    room = await school.live_in(class_id)
    if room is None:
        return
    listed, apart = await school.runner.store.read(
        lambda db: (pupils.of_class(db, class_id), pupils.pairs_kept_apart(db, class_id))
    )

    def updated(lesson: Lesson) -> Lesson:
        if lesson.stage == "ended":
            return lesson
        changed = {
            pupil.id: member._replace(**pupil.settings._asdict())
            for pupil in listed
            if (member := lesson.members.get(pupil.id))
        }
        return lesson.with_members(changed)._replace(apart=frozenset(map(frozenset, apart)))

    await school.change(room.lesson.id, updated)


async def set_language(school: School, chosen_by: Sequence[Pupil], language: str) -> None:
    def keep(db: Connection) -> None:
        for each in chosen_by:
            if pupil := pupils.with_id(db, each.id):
                pupils.keep_settings(db, pupil.id, pupil.settings._replace(language=language))

    await school.runner.store.write(keep)
    await follow_class_list(school, chosen_by[0].class_id)


async def delete_pupil(school: School, pupil: Pupil) -> None:
    """With all their turns, and every game that they sat at."""
    runner = school.runner

    async def unseat() -> None:
        if room := await school.live_in(pupil.class_id):
            await school.change(room.lesson.id, lambda lesson: without(lesson, pupil.id))

    await unseat()
    runner.forget(await runner.store.write(partial(delete_learners, [pupil.id])))
    await unseat()  # Their name may have been tapped between those two steps.


async def delete_class(school: School, class_id: str) -> None:
    """With its pupils and its lessons."""

    runner = school.runner
    with suppress(NoLessonError):
        if room := await school.live_in(class_id):
            await school.change(room.lesson.id, ended)
    runner.forget(await runner.store.write(lambda db: erase_class(db, class_id)))
    for room in list(school.rooms.values()):
        if room.stored.class_id == class_id:
            del school.rooms[room.lesson.id]


def erase_class(db: Connection, class_id: str) -> list[str]:
    """Gives the tables that went with it."""
    classes.touch(db, class_id, 0.0)  # No pupil can be added between these steps.
    gone = delete_learners([pupil.id for pupil in pupils.of_class(db, class_id)], db)
    for lesson in lessons.of_class(db, class_id):
        gone += table_log.remove(db, table_log.played_by(db, lesson.id))
    classes.remove(db, class_id)
    return gone


def delete_learners(learner_ids: Sequence[str], db: Connection) -> list[str]:
    """Gives the tables that went with them."""
    gone = []
    for learner_id in learner_ids:
        gone += table_log.remove(db, table_log.played_by(db, learner_id))
        learners.remove(db, learner_id)
    return gone
