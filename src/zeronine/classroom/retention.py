"""Deleting for good: when a teacher asks, and when a class has lain idle."""

from contextlib import suppress

from zeronine.classroom.accounts import erase_teacher
from zeronine.classroom.lessons import members
from zeronine.classroom.lessons.school import School
from zeronine.store import classes, teachers
from zeronine.store.database import StorageError
from zeronine.store.learners import A_DAY
from zeronine.store.pupils import Pupil
from zeronine.store.sqlite import wipe_deleted


async def delete_pupil(school: School, pupil: Pupil) -> None:
    await members.delete_pupil(school, pupil)
    await _wipe(school)


async def delete_class(school: School, class_id: str) -> None:
    await members.delete_class(school, class_id)
    await _wipe(school)


async def delete_account(school: School, teacher_id: str) -> None:
    runner = school.runner
    for each in await runner.store.read(lambda db: classes.of_teacher(db, teacher_id)):
        await members.delete_class(school, each.id)
    runner.forget(await runner.store.write(lambda db: erase_teacher(db, teacher_id)))
    await _wipe(school)


async def expire_idle(school: School, keep_days: float) -> None:
    store, now = school.runner.store, school.runner.now()
    cutoff = now - keep_days * A_DAY
    idle = await store.read(lambda db: classes.idle_since(db, cutoff))
    for each in idle:
        await members.delete_class(school, each.id)
    if await store.write(lambda db: teachers.expire(db, now, cutoff)) or idle:
        await _wipe(school)


async def _wipe(school: School) -> None:
    with suppress(StorageError):  # The rows have gone, and the store has logged the cause.
        await school.runner.store.read(wipe_deleted)
