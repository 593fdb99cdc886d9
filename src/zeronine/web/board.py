"""The board's page, and the private routes that only it uses."""

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.bots.moves import easiest_play
from zeronine.tables.view import seat_in_view
from zeronine.web.device import holder_asking, seated_room
from zeronine.web.invite import invitation, seats_page
from zeronine.web.pages import render
from zeronine.web.site import site_of
from zeronine.web.table_api import json_response

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


@router.get("")
async def board(request: Request, table_id: str) -> Response:
    """The table's one address: an invitation to a stranger, then the lobby, then the board."""
    site, holder = site_of(request), holder_asking(request)
    room = await site.runner.room(table_id)
    table = room.table
    if not table.held_by(holder) or (table.over and table.state is None):
        return invitation(request, room)
    if table.state is None:
        return seats_page(request, room)
    return render(
        "board.html", game=table.setup.game, table_id=table_id, view=site.view(room, holder)
    )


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
    site = site_of(request)
    room, holder = await seated_room(request, table_id)
    if room.table.over and not room.table.rematch:
        site.limits.count_table(request, holder)
        await site.runner.rematch(table_id)
    return RedirectResponse(f"/t/{room.table.rematch or table_id}", 303)
