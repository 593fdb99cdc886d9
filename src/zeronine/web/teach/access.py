"""Who is teaching, and which of her things an address names."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request

from zeronine.core.phrase import say
from zeronine.store.classes import Class
from zeronine.store.lessons import StoredLesson
from zeronine.store.pupils import Pupil
from zeronine.store.teachers import Teacher
from zeronine.tables.seats import holder_of
from zeronine.web.pages import url_for
from zeronine.web.site import site_of

COOKIE = "zeronine_teacher"


async def teacher_here(request: Request) -> Teacher | None:
    token, accounts = request.cookies.get(COOKIE), site_of(request).school.accounts
    return await accounts.signed_in(holder_of(token)) if token else None


async def _signed_in(request: Request) -> Teacher:
    if teacher := await teacher_here(request):
        return teacher
    message = str(say("Sign in as a teacher first."))
    if "text/html" in request.headers.get("accept", ""):
        raise HTTPException(303, message, {"location": url_for("sign_in_form")})
    raise HTTPException(401, message)


SignedIn = Annotated[Teacher, Depends(_signed_in)]


async def _own_class(request: Request, teacher: SignedIn, class_id: str) -> Class:
    return await site_of(request).school.classes.own_class(teacher.id, class_id)


async def _own_pupil(request: Request, teacher: SignedIn, pupil_id: str) -> tuple[Class, Pupil]:
    return await site_of(request).school.classes.own_pupil(teacher.id, pupil_id)


async def _own_lesson(
    request: Request, teacher: SignedIn, lesson_id: str
) -> tuple[Class, StoredLesson]:
    return await site_of(request).school.classes.own_lesson(teacher.id, lesson_id)


# Each takes its id from the route's path: {class_id}, {pupil_id} or {lesson_id}.
OwnClass = Annotated[Class, Depends(_own_class)]
OwnPupil = Annotated[tuple[Class, Pupil], Depends(_own_pupil)]
OwnLesson = Annotated[tuple[Class, StoredLesson], Depends(_own_lesson)]
