"""The board's page, and the private routes that only it uses."""

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom.lessons.commands import go_again
from zeronine.web.device import holder_asking, seated_room
from zeronine.web.hints import TableHint, hint_for
from zeronine.web.pages import render
from zeronine.web.play.invite import invitation, seats_page
from zeronine.web.pupils.destinations import has_signed_out_of, is_at_table, pupil_context
from zeronine.web.site import site_of

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


@router.get("")
async def board(request: Request, table_id: str) -> Response:
    """The table's one address: an invitation to a stranger, then the lobby, then the board."""
    site, holder = site_of(request), holder_asking(request)
    room = await site.runner.room(table_id)
    table = room.table
    if (lesson_id := table.setup.lesson) and not await is_at_table(request, lesson_id, table_id):
        return RedirectResponse(f"/l/{lesson_id}", 303)
    if await has_signed_out_of(request, table):
        return RedirectResponse("/", 303)
    if not table.held_by(holder) or (table.over and table.state is None):
        return invitation(request, room)
    if table.state is None:
        return seats_page(request, room)
    page, api = f"/t/{table_id}", f"/api/tables/{table_id}"
    links = {
        "page": page,
        "api": api,
        "socket": f"{api}/socket",
        "hint": f"{page}/hint",
        "again": f"{page}/rematch",
        "review": f"{page}/review",
        "record": None if lesson_id else f"{api}/record",
        "seats": table.setup.code and f"{page}/seats",
    }
    given = {"links": links, "view": site.view(room, holder)}
    context = await pupil_context(request, table)
    return render("board.html", game=table.setup.game, given=given, **context)


@router.post("/hint")
async def hint(request: Request, table_id: str, wanted: TableHint) -> Response:
    return await hint_for(request, table_id, holder_asking(request), wanted)


@router.post("/rematch")
async def rematch(request: Request, table_id: str) -> Response:
    site = site_of(request)
    room, holder = await seated_room(request, table_id)
    if lesson_id := room.table.setup.lesson:
        await go_again(site.school, lesson_id, table_id)
        return RedirectResponse(f"/l/{lesson_id}", 303)
    if await has_signed_out_of(request, room.table):
        return RedirectResponse("/", 303)
    if room.table.over and not room.table.rematch:
        site.limits.count_table(request, holder)
        await site.runner.rematch(table_id)
    return RedirectResponse(f"/t/{room.table.rematch or table_id}", 303)
