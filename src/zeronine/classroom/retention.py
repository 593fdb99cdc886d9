"""Deleting for good: when a teacher or a parent asks, and when a class has lain idle."""

from contextlib import suppress

from sqlalchemy import Connection

from zeronine.classroom.lessons.grouping import without
from zeronine.classroom.lessons.lesson import ended
from zeronine.classroom.lessons.school import NoLessonError, School
from zeronine.store import classes, learners, lessons, pupils, table_log, teachers
from zeronine.store.database import StorageError
from zeronine.store.learners import A_DAY
from zeronine.store.pupils import Pupil
from zeronine.store.sqlite import wipe_deleted


async def delete_pupil(school: School, pupil: Pupil) -> None:
    """With all their turns, and every game that they sat at."""
    runner = school.runner

    async def unseat() -> None:
        if room := await school.live_in(pupil.class_id):
            await school.change(room.lesson.id, lambda lesson: without(lesson, pupil.id))

    await unseat()
    runner.forget(await runner.store.write(lambda db: erase_pupil(db, pupil.id)))
    await unseat()  # Their name may have been tapped between those two steps.
    await _wipe(school)


async def delete_class(school: School, class_id: str) -> None:
    await _delete_class(school, class_id)
    await _wipe(school)


async def delete_account(school: School, teacher_id: str) -> None:
    runner = school.runner
    for each in await runner.store.read(lambda db: classes.of_teacher(db, teacher_id)):
        await _delete_class(school, each.id)
    runner.forget(await runner.store.write(lambda db: erase_teacher(db, teacher_id)))
    await _wipe(school)


async def delete_progress(school: School, learner_id: str) -> None:
    """Of a child at home. Their games are the other players' too, so those wait to expire."""
    await school.runner.store.write(lambda db: learners.remove(db, learner_id))
    await _wipe(school)


async def expire_idle(school: School, keep_days: float) -> None:
    store, now = school.runner.store, school.runner.now()
    cutoff = now - keep_days * A_DAY
    idle = await store.read(lambda db: classes.idle_since(db, cutoff))
    for each in idle:
        await _delete_class(school, each.id)
    if await store.write(lambda db: teachers.expire(db, now, cutoff)) or idle:
        await _wipe(school)


def erase_pupil(db: Connection, pupil_id: str) -> list[str]:
    """This and the next two give the tables that went too."""
    gone = table_log.remove(db, table_log.played_by(db, pupil_id))
    learners.remove(db, pupil_id)
    return gone


def erase_class(db: Connection, class_id: str) -> list[str]:
    classes.touch(db, class_id, 0.0)  # No pupil can be added between these steps.
    gone = []
    for pupil in pupils.of_class(db, class_id):
        gone += erase_pupil(db, pupil.id)
    for lesson in lessons.of_class(db, class_id):
        gone += table_log.remove(db, table_log.played_by(db, lesson.id))
    classes.remove(db, class_id)
    return gone


def erase_teacher(db: Connection, teacher_id: str) -> list[str]:
    gone = []
    for each in classes.of_teacher(db, teacher_id):
        gone += erase_class(db, each.id)
    teachers.remove(db, teacher_id)
    return gone


async def _delete_class(school: School, class_id: str) -> None:
    runner = school.runner
    with suppress(NoLessonError):
        if room := await school.live_in(class_id):
            await school.change(room.lesson.id, ended)
    runner.forget(await runner.store.write(lambda db: erase_class(db, class_id)))
    for room in list(school.rooms.values()):
        if room.stored.class_id == class_id:
            del school.rooms[room.lesson.id]


async def _wipe(school: School) -> None:
    with suppress(StorageError):  # The rows have gone, and the store has logged the cause.
        await school.runner.store.read(wipe_deleted)
