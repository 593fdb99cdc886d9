"""The teacher at one of her lesson's tables: watching a pair, or playing for the whole class."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom.lessons.directions import class_holder
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.together import open_hand, play_for_class, sent_in, suggestions
from zeronine.core.json_object import Json
from zeronine.tables.commands import StrangerError
from zeronine.tables.runner import Room
from zeronine.tables.view import table_view
from zeronine.web.hints import TableHint, hint_for
from zeronine.web.pages import json_response, render
from zeronine.web.play.messages import MoveMessage, answer_json
from zeronine.web.pupils.destinations import names_of
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnLesson
from zeronine.web.teach.live_board import ways_in
from zeronine.web.teach.refreshing import UNCHANGED, PageState, changed_state
from zeronine.web.waiting import wait_for_table

router = APIRouter(prefix="/teach/lessons/{lesson_id}/tables/{table_id}", include_in_schema=False)


class AtTable(NamedTuple):
    lesson: Lesson
    room: Room

    @property
    def holder(self) -> str:
        """At any table but the class's own it holds no seat, so it sees what a passer-by would."""
        return class_holder(self.lesson.id)


async def _at_table(request: Request, own: OwnLesson, table_id: str) -> AtTable:
    site = site_of(request)
    room = await site.runner.room(table_id)
    if room.table.setup.lesson != own[1].id:
        raise HTTPException(404)
    return AtTable((await site.school.room(own[1].id)).lesson, room)


OwnTable = Annotated[AtTable, Depends(_at_table)]


@router.get("")
async def table_page(request: Request, at: OwnTable, version: str | None = None) -> Response:
    """The class's table asks for this page again and again, for the answers that it lists."""
    site, room, base = site_of(request), at.room, f"/teach/lessons/{at.lesson.id}"
    lesson_room = await site.school.room(at.lesson.id)

    async def look(afresh: bool) -> PageState:
        await site.runner.room(room.id)  # Another server may have played on.
        table, shown = room.table, {"lesson": lesson_room.lesson, "table": room.table}
        stamp = [lesson_room.stored.version, table.seq]
        if at.lesson.plan.kind != "together":
            return PageState(shown, stamp)
        hand = open_hand(table)
        sent = await sent_in(site.runner, room) if hand else {}
        return PageState(shown | {"sent": sent}, [stamp, sorted(sent.items())])

    seen = await changed_state(request, lesson_room, version, look)
    if seen is None:
        return Response(status_code=UNCHANGED)
    lesson, table = seen.values["lesson"], seen.values["table"]
    group, together = lesson.group_at(room.id), lesson.plan.kind == "together"
    if group is None:
        return RedirectResponse(f"{base}/projector" if together else base, 303)
    page = f"{base}/tables/{room.id}"
    links = {"page": page, "api": f"{page}/view", "hint": f"{page}/hint"}
    values: Json = {"game": lesson.plan.game, "lesson": lesson, "group": group, "home": base}
    if not together:
        seated = {seat.animal: seat.learner for seat in room.table.seats if seat.learner}
        given = {"links": links, "view": _view(request, at)}
        return render(
            "teach/watch.html", given=given, names=await names_of(request, seated), **values
        )
    hand = open_hand(table)
    return render(
        "teach/together.html",
        given={"links": links, "view": _view(request, at)},
        supports=lesson.plan.supports,
        table=table,
        answers=hand and suggestions(hand, seen.values["sent"]),
        version=seen.version,
        **values,
        **ways_in(request, lesson_room),
    )


@router.get("/view")
async def view(request: Request, at: OwnTable, after: int | None = None) -> Response:
    await wait_for_table(request, at.room, at.holder, after)
    return json_response(_view(request, at))


@router.post("/view/commands")
async def play(request: Request, at: OwnTable, move: MoveMessage) -> Response:
    site = site_of(request)
    site.limits.count_command(at.room.id, at.holder)
    if not at.room.table.held_by(at.holder):
        raise StrangerError
    answer = await play_for_class(site.runner, at.room, move.command(at.holder))
    return json_response(answer_json(move.id, answer))


@router.post("/hint")
async def hint(request: Request, at: OwnTable, wanted: TableHint) -> Response:
    return await hint_for(request, at.room.id, at.holder, wanted)


def _view(request: Request, at: AtTable) -> Json:
    return table_view(at.room.table, at.holder, site_of(request).runner.now())
