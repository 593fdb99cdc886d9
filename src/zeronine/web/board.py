"""The board's page, and the private routes that only it uses."""

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.bots.moves import easiest_play
from zeronine.tables.view import seat_in_view, table_view
from zeronine.web.device import seated_room
from zeronine.web.pages import render
from zeronine.web.site import site_of
from zeronine.web.table_api import json_response

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


@router.get("")
async def board(request: Request, table_id: str) -> Response:
    room, holder = await seated_room(request, table_id)
    view = table_view(room.table, holder, site_of(request).runner.now())
    return render("board.html", game=room.table.setup.game, table_id=table_id, view=view)


@router.get("/example")
async def example(request: Request, table_id: str) -> Response:
    """The easiest play, for the guided first turn to point at."""
    room, holder = await seated_room(request, table_id)
    table = room.table
    view = table.state and table.state.view(seat_in_view(table, holder))
    play = easiest_play(view, table.setup.game.coach) if view else None
    return json_response({"play": play.to_json() if play else None})


@router.post("/rematch")
async def rematch(request: Request, table_id: str) -> Response:
    room, _ = await seated_room(request, table_id)
    if room.table.over:
        table_id = await site_of(request).runner.rematch(table_id)
    return RedirectResponse(f"/t/{table_id}", 303)
