"""Who is teaching, and what is hers. Another teacher's things are simply not there."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from sqlalchemy import Connection

from zeronine.core.phrase import say
from zeronine.store import classes, lessons, pupils, teachers
from zeronine.store.classes import Class
from zeronine.store.ids import is_an_id
from zeronine.store.learners import A_DAY
from zeronine.store.lessons import StoredLesson
from zeronine.store.pupils import Pupil
from zeronine.store.teachers import Teacher
from zeronine.tables.seats import holder_of
from zeronine.web.site import site_of

T = TypeVar("T")

COOKIE = "zeronine_teacher"


async def teacher_here(request: Request) -> Teacher | None:
    runner, token = site_of(request).runner, request.cookies.get(COOKIE)
    if not token:
        return None
    return await runner.store.read(
        lambda db: teachers.signed_in(db, holder_of(token), runner.now())
    )


async def _signed_in(request: Request) -> Teacher:
    if teacher := await teacher_here(request):
        return teacher
    message = str(say("Sign in as a teacher first."))
    if "text/html" in request.headers.get("accept", ""):
        raise HTTPException(303, message, {"location": "/teach/sign-in"})
    raise HTTPException(401, message)


SignedIn = Annotated[Teacher, Depends(_signed_in)]


async def _own_class(request: Request, teacher: SignedIn, class_id: str) -> Class:
    found = await _found(request, classes.with_id, class_id)
    if found.teacher_id != teacher.id:
        raise HTTPException(404)
    runner = site_of(request).runner
    if found.touched_at < (now := runner.now()) - A_DAY:  # Looking at a class keeps it.
        await runner.store.write(lambda db: classes.touch(db, class_id, now))
        return found._replace(touched_at=now)
    return found


async def _own_pupil(request: Request, teacher: SignedIn, pupil_id: str) -> tuple[Class, Pupil]:
    pupil = await _found(request, pupils.with_id, pupil_id)
    return await _own_class(request, teacher, pupil.class_id), pupil


async def _own_lesson(
    request: Request, teacher: SignedIn, lesson_id: str
) -> tuple[Class, StoredLesson]:
    lesson = await _found(request, lessons.with_id, lesson_id)
    return await _own_class(request, teacher, lesson.class_id), lesson


async def _found(request: Request, query: Callable[[Connection, str], T | None], key: str) -> T:
    store = site_of(request).runner.store
    found = await store.read(lambda db: query(db, key)) if is_an_id(key) else None
    if found is None:
        raise HTTPException(404)
    return found


# Each takes its id from the route's path: {class_id}, {pupil_id} or {lesson_id}.
OwnClass = Annotated[Class, Depends(_own_class)]
OwnPupil = Annotated[tuple[Class, Pupil], Depends(_own_pupil)]
OwnLesson = Annotated[tuple[Class, StoredLesson], Depends(_own_lesson)]
