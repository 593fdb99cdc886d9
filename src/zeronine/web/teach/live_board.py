"""A running lesson: the teacher's live board, her buttons, and the projector."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel
from starlette.responses import RedirectResponse

from zeronine.classroom.lessons.commands import Action, Order, obey
from zeronine.classroom.lessons.live import class_total, tiles
from zeronine.classroom.lessons.plan import KIND_NAMES
from zeronine.classroom.lessons.school import LessonRoom
from zeronine.classroom.lessons.sight import sight_of
from zeronine.store.classes import Class
from zeronine.web.pages import render
from zeronine.web.site import listening, site_of
from zeronine.web.teach.access import OwnLesson
from zeronine.web.waiting import wait_for_news
from zeronine.web.ways_in import ways_to

router = APIRouter(prefix="/teach/lessons/{lesson_id}", include_in_schema=False)

_REFRESH_SECONDS = 1.5


class OrderForm(BaseModel):
    action: Action
    target: str = ""
    round: int = 0
    on_projector: bool = False


@router.get("")
async def live_board(request: Request, own: OwnLesson, version: int | None = None) -> Response:
    room = await refreshed(request, own[1].id, version)
    if room.lesson.stage == "ended":
        return await _after_the_end(request, room, "")
    values = await _shown(request, own[0], room)
    return render("teach/live_board.html", tiles=tiles(values["sight"]), kinds=KIND_NAMES, **values)


@router.post("")
async def give_order(
    request: Request, own: OwnLesson, form: Annotated[OrderForm, Form()]
) -> Response:
    site, lesson_id = site_of(request), own[1].id
    site.limits.count_command(lesson_id, own[0].teacher_id)
    await obey(site.school, lesson_id, Order(form.action, form.target, form.round))
    return RedirectResponse(f"/teach/lessons/{lesson_id}{'/projector' * form.on_projector}", 303)


@router.get("/projector")
async def projector(request: Request, own: OwnLesson, version: int | None = None) -> Response:
    """It never shows a score, a status or a level beside a name."""
    room = await refreshed(request, own[1].id, version)
    lesson = room.lesson
    if lesson.followed_by:
        return await _after_the_end(request, room, "/projector")
    if lesson.plan.kind == "together" and lesson.groups:
        return RedirectResponse(f"/teach/lessons/{lesson.id}/tables/{lesson.groups[0].table}", 303)
    return render("teach/projector.html", **await _shown(request, own[0], room))


async def refreshed(request: Request, lesson_id: str, version: int | None) -> LessonRoom:
    """A page that asks again, with the `version` that it shows, is kept waiting a moment."""
    school = site_of(request).school
    room = await school.room(lesson_id)
    if version is not None:
        listen = partial(listening, room.listeners)
        await wait_for_news(
            request, listen, lambda: room.stored.version != version, _REFRESH_SECONDS
        )
    return room


def ways_in(request: Request, room: LessonRoom) -> dict[str, Any]:
    return ways_to(request, f"/l/{room.lesson.id}") | {"code": room.stored.code}


async def _shown(request: Request, own: Class, room: LessonRoom) -> dict[str, Any]:
    version, sight = room.stored.version, await sight_of(site_of(request).school, room)
    shown = {"own": own, "lesson": sight.lesson, "sight": sight, "total": class_total(sight)}
    return shown | {"version": version} | ways_in(request, room)


async def _after_the_end(request: Request, room: LessonRoom, page: str) -> Response:
    lesson = room.lesson
    if lesson.followed_by:
        latest = await site_of(request).school.latest_from(lesson.id)
        return RedirectResponse(f"/teach/lessons/{latest.lesson.id}{page}", 303)
    return RedirectResponse(f"/teach/classes/{room.stored.class_id}/report?lesson={lesson.id}", 303)
