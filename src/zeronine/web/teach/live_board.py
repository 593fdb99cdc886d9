"""A running lesson: the teacher's live board, her buttons, and the projector."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

from zeronine.classroom.lessons.commands import Action, Order, obey
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.snapshot import snapshot_of
from zeronine.classroom.lessons.tiles import Snapshot, Tile, at_each_step, finished_hands, tiles
from zeronine.core.phrase import reader
from zeronine.store.classes import Class
from zeronine.tutor.trail.courses import STAGE_LENGTH
from zeronine.web.pages import go_to, render, url_for
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnLesson
from zeronine.web.teach.refreshing import UNCHANGED, PageState, changed_state
from zeronine.web.teach.unit_board import for_the_teacher, on_both
from zeronine.web.ways_in import ways_to

router = APIRouter(prefix="/teach/lessons/{lesson_id}", include_in_schema=False)


class OrderForm(BaseModel):
    action: Action
    target: str = ""
    round: int = 0
    on_projector: bool = False


@router.get("")
async def live_board(request: Request, own: OwnLesson, version: str | None = None) -> Response:
    live = site_of(request).school.lessons
    room = await live.room(own[1].id)

    async def look(afresh: bool) -> PageState:
        snapshot = await snapshot_of(live, room, afresh=afresh)
        shown = tiles(snapshot)
        fingerprint = [
            _on_the_projector(snapshot),
            own[0].name,
            [tile.fingerprint for tile in shown],
        ]
        return PageState({"snapshot": snapshot, "tiles": shown}, fingerprint)

    seen = await changed_state(request, room, version, look)
    if room.lesson.stage == "ended":
        return await _after_the_end(request, room, "live_board")
    if seen is None:
        return Response(status_code=UNCHANGED)
    values = _shown(request, own[0], room, seen)
    values["mix_ups"] = await site_of(request).school.corrections.mix_ups_in(own[0].id)
    values |= await for_the_teacher(request, room, values["snapshot"])
    drawer = _tile_drawer(room, values["snapshot"])
    return render("teach/live_board.html", unless_drawn=drawer, **values)


@router.post("")
async def give_order(
    request: Request, own: OwnLesson, form: Annotated[OrderForm, Form()]
) -> Response:
    site, lesson_id = site_of(request), own[1].id
    site.limits.count_command(lesson_id, own[0].teacher_id)
    await obey(site.school.lessons, lesson_id, Order(form.action, form.target, form.round))
    return go_to("projector" if form.on_projector else "live_board", lesson_id)


@router.get("/projector")
async def projector(request: Request, own: OwnLesson, version: str | None = None) -> Response:
    """It never shows a score, a status or a level beside a name."""
    live = site_of(request).school.lessons
    room = await live.room(own[1].id)

    async def look(afresh: bool) -> PageState:
        snapshot = await snapshot_of(live, room, afresh=afresh)
        return PageState({"snapshot": snapshot}, _on_the_projector(snapshot))

    seen = await changed_state(request, room, version, look)
    lesson = room.lesson
    if lesson.followed_by:
        return await _after_the_end(request, room, "projector")
    if lesson.plan.kind == "together" and lesson.groups:
        return go_to("lesson_table", lesson.id, lesson.groups[0].table)
    if seen is None:
        return Response(status_code=UNCHANGED)
    return render("teach/projector.html", **_shown(request, own[0], room, seen))


def ways_in(request: Request, room: LessonRoom) -> dict[str, Any]:
    return ways_to(request, url_for("lesson_page", room.lesson.id)) | {"code": room.stored.code}


def _shown(request: Request, own: Class, room: LessonRoom, seen: PageState) -> dict[str, Any]:
    snapshot = seen.values["snapshot"]
    shown: dict[str, Any] = {"own": own, "lesson": snapshot.lesson, "total": snapshot.tally.total}
    shown |= {"stage_length": STAGE_LENGTH, "at_each_step": at_each_step(snapshot)}
    shown |= on_both(snapshot)
    return shown | seen.values | {"version": seen.version} | ways_in(request, room)


def _on_the_projector(snapshot: Snapshot) -> list[object]:
    return [
        snapshot.version,
        snapshot.tally.total,
        at_each_step(snapshot),
        finished_hands(snapshot),
        [pupil.name for pupil in snapshot.pupils.values()],
    ]


def _tile_drawer(room: LessonRoom, snapshot: Snapshot) -> Callable[..., str]:
    """For the template to call. A move changes one tile, so the others are not drawn again."""
    before, drawn = room.drawn_tiles, dict[object, str]()
    room.drawn_tiles = drawn

    def draw(tile: Tile, caller: Callable[[], str]) -> str:
        key = (reader.get().language, snapshot.version, tile.fingerprint)
        drawn[key] = before.get(key) or caller()
        return drawn[key]

    return draw


async def _after_the_end(request: Request, room: LessonRoom, route: str) -> Response:
    lesson = room.lesson
    if lesson.followed_by:
        latest = await site_of(request).school.lessons.latest_from(lesson.id)
        return go_to(route, latest.lesson.id)
    return go_to("class_report", room.stored.class_id, lesson=lesson.id)
