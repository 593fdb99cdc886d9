"""Looking back at a game: one played here, or a record that was saved."""

from collections.abc import Collection, Sequence
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile
from starlette.responses import RedirectResponse

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.record import RecordError
from zeronine.core.record_file import parse_record
from zeronine.games import GAMES
from zeronine.tables.seats import seats_for
from zeronine.tables.view import seats_json
from zeronine.tutor.review import review
from zeronine.web.device import holder_asking, seated_room
from zeronine.web.pages import render
from zeronine.web.practice.desk import base_view
from zeronine.web.pupils.destinations import pupil_context
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/t/{table_id}/review")
async def review_table(request: Request, table_id: str) -> Response:
    """A review shows every hand, so until the end it leads back to the game."""
    room, holder = await seated_room(request, table_id)
    table = room.table
    if not table.over or table.state is None:
        return RedirectResponse(f"/t/{table_id}", 303)
    reviewed = await _review(request, table.record().to_json(), table.moves_made_for_people())
    seats, context = seats_json(table.seats), await pupil_context(request, table)
    return _page(reviewed, seats, table.held_by(holder), f"/t/{table_id}", **context)


@router.get("/review")
async def record_form() -> Response:
    return render("open_record.html", problem=None)


@router.post("/review")
async def review_record(request: Request) -> Response:
    async with request.form(max_files=1) as form:
        file = form.get("record")
        content = await file.read() if isinstance(file, UploadFile) and file.filename else None
    try:
        if content is None:
            raise RecordError(str(say("Choose a saved game first.")))
        reviewed = await _review(request, parse_record(content))
    except RecordError as error:
        return render("open_record.html", status=422, problem=str(error))
    players = range(len(reviewed["tallies"]))
    return _page(reviewed, seats_json(seats_for((None, None) for _ in players)), players, "/review")


async def _review(request: Request, document: object, left_out: Collection[int] = ()) -> Json:
    site = site_of(request)
    site.limits.count_review(request, holder_asking(request))
    return await site.runner.workers.run(review, document, left_out)


def _page(
    reviewed: Json, seats: list[Json], ours: Sequence[int], back: str, **context: Any
) -> Response:
    game = GAMES[reviewed["game"]]
    base = base_view(game, reviewed["rules"], seats, list(ours))
    given = reviewed | {"base": base, "ours": list(ours), "back": back}
    return render("review.html", game=game, given=given, **context)
