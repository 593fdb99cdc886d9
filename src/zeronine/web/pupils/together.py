"""A pupil's side of the class against the bot: the shared hand, and a way to send in a play."""

from fastapi import APIRouter, Request, Response

from zeronine.classroom.lessons.directions import class_holder
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.together import open_hand, send_in
from zeronine.home.live_tables import Room
from zeronine.tables.commands import StrangerError
from zeronine.tables.view import table_view
from zeronine.tables.view_shape import TableView
from zeronine.web.device import holder_asking
from zeronine.web.pages import go_to, json_response, render, url_for
from zeronine.web.play.messages import MoveMessage
from zeronine.web.pupils.destinations import destination, lesson_context
from zeronine.web.site import site_of
from zeronine.web.visitors import learners_here, visitor_of
from zeronine.web.waiting import wait_for_table

router = APIRouter(prefix="/l/{lesson_id}/together", include_in_schema=False)


@router.get("")
async def shared_hand(request: Request, lesson_id: str) -> Response:
    lesson = (await site_of(request).school.lessons.room(lesson_id)).lesson
    if destination(lesson, holder_asking(request)) != request.url.path:
        return go_to("lesson_page", lesson_id)
    table_id = lesson.groups[0].table
    room = await site_of(request).tables.room(table_id)
    whose = await learners_here(request)
    learner = next(iter(whose), None)
    links = {
        "page": url_for("lesson_page", lesson_id),
        "api": url_for("shared_view", lesson_id, table_id),
        "commands": url_for("send_in_play", lesson_id, table_id, who=learner and learner.tag),
    }
    given = {"links": links, "view": _view(request, room), "sends_in": True}
    context = await lesson_context(request, lesson)
    context |= {"whose": whose, "learner": learner}
    return render("board.html", game=lesson.plan.game, given=given, **context)


@router.get("/{table_id}")
async def shared_view(
    request: Request, lesson_id: str, table_id: str, after: int | None = None
) -> Response:
    _, room = await _shared_table(request, lesson_id, table_id)
    await wait_for_table(request, room, holder_asking(request), after)
    return json_response(_view(request, room))


@router.post("/{table_id}/commands")
async def send_in_play(
    request: Request, lesson_id: str, table_id: str, move: MoveMessage
) -> Response:
    """Nothing is played, so the answer is never `ok`. Its message says what became of it."""
    site, holder = site_of(request), holder_asking(request)
    site.limits.spend(request, holder, "coaching")
    lesson, room = await _shared_table(request, lesson_id, table_id)
    await visitor_of(request)  # It refuses a page that shows another pupil.
    text = move.text if move.action == "play" else None
    words = await send_in(
        site.school.lessons, room, lesson.on_device(holder), str(move.prompt), text
    )
    return json_response({"id": move.id, "ok": False, "reason": "sent", "message": str(words)})


async def _shared_table(request: Request, lesson_id: str, table_id: str) -> tuple[Lesson, Room]:
    site = site_of(request)
    lesson = (await site.school.lessons.room(lesson_id)).lesson
    is_theirs = lesson.plan.kind == "together" and lesson.group_at(table_id)
    if not (is_theirs and lesson.on_device(holder_asking(request))):
        raise StrangerError
    return lesson, await site.tables.room(table_id)


def _view(request: Request, room: Room) -> TableView:
    """Throwing, stealing and hints are done on the projector."""
    table = room.table
    seen = table_view(table, class_holder(table.setup.lesson or ""), site_of(request).clock.now())
    seen.pop("sharing", None)
    seen.pop("question", None)
    seen["coach"], seen["actions"] = False, seen["actions"] if open_hand(table) else ()
    return seen
