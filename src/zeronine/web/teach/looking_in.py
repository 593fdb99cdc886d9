"""The teacher at one of her lesson's tables: watching a pair, or playing for the whole class."""

from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from zeronine.classroom.lessons.directions import class_holder
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.together import open_hand, play_for_class, sent_in, suggestions
from zeronine.core.json_object import Json
from zeronine.home.live_tables import Room
from zeronine.pages import playing
from zeronine.pages import request as pages
from zeronine.tables.commands import StrangerError
from zeronine.tables.view import answer_json, table_view
from zeronine.tables.view_shape import TableView
from zeronine.web.pages import ADDRESSES, go_to, json_response, render, respond, url_for
from zeronine.web.play.messages import MoveMessage
from zeronine.web.pupils.destinations import names_of
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnLesson
from zeronine.web.teach.live_board import ways_in
from zeronine.web.teach.refreshing import UNCHANGED, PageState, changed_state
from zeronine.web.visitors import device_of
from zeronine.web.waiting import wait_for_table

router = APIRouter(prefix="/teach/lessons/{lesson_id}/tables/{table_id}", include_in_schema=False)

_LINKS = {
    "page": "lesson_table",
    "api": "lesson_table_view",
    "commands": "lesson_table_command",
    "hint": "lesson_table_hint",
}


class AtTable(NamedTuple):
    lesson: Lesson
    room: Room

    @property
    def holder(self) -> str:
        """At any table but the class's own it holds no seat, so it sees what a passer-by would."""
        return class_holder(self.lesson.id)


async def _at_table(request: Request, own: OwnLesson, table_id: str) -> AtTable:
    site = site_of(request)
    room = await site.tables.room(table_id)
    if room.table.setup.lesson != own[1].id:
        raise HTTPException(404)
    return AtTable((await site.school.lessons.room(own[1].id)).lesson, room)


OwnTable = Annotated[AtTable, Depends(_at_table)]


@router.get("")
async def lesson_table(request: Request, at: OwnTable, version: str | None = None) -> Response:
    """The class's table asks for this page again and again, for the answers that it lists."""
    site, room = site_of(request), at.room
    lesson_room = await site.school.lessons.room(at.lesson.id)

    async def look(afresh: bool) -> PageState:
        await site.tables.room(room.id)  # Another server may have played on.
        table, shown = room.table, {"lesson": lesson_room.lesson, "table": room.table}
        stamp = [lesson_room.stored.version, table.seq]
        if at.lesson.plan.kind != "together":
            return PageState(shown, stamp)
        hand = open_hand(table)
        sent = await sent_in(site.school.lessons, room) if hand else {}
        return PageState(shown | {"sent": sent}, [stamp, sorted(sent.items())])

    seen = await changed_state(request, lesson_room, version, look)
    if seen is None:
        return Response(status_code=UNCHANGED)
    lesson, table = seen.values["lesson"], seen.values["table"]
    group, together = lesson.group_at(room.id), lesson.plan.kind == "together"
    if group is None:
        return go_to("projector" if together else "live_board", lesson.id)
    links = {link: url_for(route, lesson.id, room.id) for link, route in _LINKS.items()}
    board = url_for("live_board", lesson.id)
    values: Json = {"game": lesson.plan.game, "lesson": lesson, "group": group, "live_board": board}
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
async def lesson_table_view(request: Request, at: OwnTable, after: int | None = None) -> Response:
    await wait_for_table(request, at.room, at.holder, after)
    return json_response(_view(request, at))


@router.post("/view/commands")
async def lesson_table_command(request: Request, at: OwnTable, move: MoveMessage) -> Response:
    site = site_of(request)
    site.limits.count_command(at.room.id, at.holder)
    if not at.room.table.held_by(at.holder):
        raise StrangerError
    answer = await play_for_class(site.school.lessons, at.room, move.command(at.holder))
    return json_response(answer_json(move.id, answer))


@router.post("/hint")
async def lesson_table_hint(request: Request, at: OwnTable) -> Response:
    site = site_of(request)
    spend = partial(site.limits.spend, request, at.holder)
    the_class = replace(device_of(request), holder=at.holder, spend=spend)
    asked = pages.Request(ADDRESSES, body=await request.body())
    return await respond(await playing.hint(site.home, the_class, asked, at.room.id))


def _view(request: Request, at: AtTable) -> TableView:
    return table_view(at.room.table, at.holder, site_of(request).clock.now())
