"""Joining a table from another device, and the page of its seats: first a lobby, later controls."""

import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel
from starlette.responses import JSONResponse

from zeronine.core.phrase import Phrase, say
from zeronine.core.verdict import Refusal
from zeronine.home.live_tables import Room
from zeronine.tables.characters import CHARACTERS
from zeronine.tables.codes import read_code
from zeronine.tables.commands import StrangerError
from zeronine.tables.seating import SEAT_IS_EMPTY, Action, SeatCommand
from zeronine.tables.view import answer_json
from zeronine.web.device import holder_asking, keep_device, seated_room
from zeronine.web.pages import go_to, render, url_for
from zeronine.web.play.messages import CommandId
from zeronine.web.site import site_of
from zeronine.web.visitors import visitor_of
from zeronine.web.ways_in import ways_to

router = APIRouter(include_in_schema=False)

LobbyBot = Literal["buddy", "easy", "medium", "hard", "expert"]


class SeatForm(BaseModel):
    id: CommandId
    action: Action
    animal: str | None = None
    bot: LobbyBot | None = None
    anyway: bool = False  # Start, though a seat is empty.


@router.get("/join")
async def code_form(request: Request) -> Response:
    return _code_form(request)


@router.post("/join")
async def join_by_code(request: Request, code: Annotated[str, Form()] = "") -> Response:
    site, holder = site_of(request), holder_asking(request)
    wanted = read_code(code)
    if wanted is None:
        return _code_form(request, code, str(say("A code has 6 letters and numbers. Try again.")))
    await site.limits.before_guess(request, holder)
    if lesson_id := await site.school.lessons.id_with_code(wanted):
        return go_to("lesson_page", lesson_id)
    table_id = await site.log.with_code(wanted)
    if table_id is None:
        site.limits.count_wrong_guess(request, holder)
        return _code_form(request, code, str(say("No game has that code. Check it and try again.")))
    sit = SeatCommand(holder, _command_id(), "sit", learner=await _sitter(request))
    answer = await site.tables.submit_seats(table_id, sit)
    if isinstance(answer, Refusal):
        return _code_form(request, code, str(answer.phrase))
    return _to_the_table(request, table_id)


@router.get("/t/{table_id}/seats")
async def seats(request: Request, table_id: str) -> Response:
    room, _ = await seated_room(request, table_id)
    if room.table.over or room.table.setup.code is None:
        return _to_the_table(request, table_id)
    return seats_page(request, room)


@router.post("/t/{table_id}/seats")
async def change_seats(
    request: Request, table_id: str, form: Annotated[SeatForm, Form()]
) -> Response:
    site, holder = site_of(request), holder_asking(request)
    site.limits.count_command(table_id, holder)
    bot = form.bot or ("buddy" if form.action == "to-bot" else None)
    learner = await _sitter(request) if form.action == "sit" else None
    command = SeatCommand(holder, form.id, form.action, form.animal, bot, learner=learner)
    from_board = request.headers.get("accept") == "application/json"  # It has no form.
    command = command._replace(wait_for_all=not (form.anyway or from_board))
    answer = await site.tables.submit_seats(table_id, command)
    if from_board:
        return JSONResponse(answer_json(form.id, answer))
    room = await site.tables.room(table_id)
    if not room.table.held_by(holder):
        return invitation(request, room) if form.action == "sit" else go_to("home")
    if isinstance(answer, Refusal) and not room.table.over:
        return seats_page(request, room, answer.phrase)
    if room.table.state and any(seat.is_empty for seat in room.table.seats) and form.animal:
        return go_to("seats", table_id)  # That is where the code is.
    return _to_the_table(request, table_id)


def invitation(request: Request, room: Room) -> Response:
    """What a link or QR code opens. Sitting down takes a tap, so that a link preview cannot."""
    table = room.table
    if table.setup.code is None:
        raise StrangerError
    free = None if table.over else next((seat for seat in table.seats if seat.is_empty), None)
    unseated = table.unseated.get(holder_asking(request))
    page = render(
        "invitation.html",
        table=table,
        table_id=room.id,
        free=free,
        unseated=unseated,
        nonce=_command_id(),
    )
    keep_device(request, page)
    return page


def seats_page(request: Request, room: Room, problem: Phrase | None = None) -> Response:
    site, holder, table = site_of(request), holder_asking(request), room.table
    return render(
        "seats.html",
        table=table,
        table_id=room.id,
        view=site.tables.view(room, holder),
        is_host=holder == table.setup.host,
        has_room=len(table.seats) < table.setup.game.rulebook.most_players(table.setup.rules),
        characters=CHARACTERS,
        nonce=_command_id(),
        problem=problem and str(problem),
        can_start_anyway=problem == SEAT_IS_EMPTY,
        **ways_to(request, url_for("board", room.id)),
    )


async def _sitter(request: Request) -> tuple[str, str] | None:
    learner = (await visitor_of(request)).learner
    return (learner.id, learner.animal) if learner else None


def _code_form(request: Request, typed: str = "", problem: str | None = None) -> Response:
    page = render(
        "join.html", typed=typed[:20], problem=problem, tag=request.query_params.get("who")
    )
    keep_device(request, page)
    return page


def _to_the_table(request: Request, table_id: str) -> Response:
    response = go_to("board", table_id)
    keep_device(request, response)
    return response


def _command_id() -> str:
    return secrets.token_hex(6)
