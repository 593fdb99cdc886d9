"""Tables over HTTP, for the site's own pages and for anyone's bot."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic.json_schema import SkipJsonSchema

from zeronine.core.setup import quoted, require_players
from zeronine.games import GAMES
from zeronine.tables.autoplay import TABLE_BOTS
from zeronine.tables.commands import StrangerError
from zeronine.tables.options import Options
from zeronine.tables.seats import holder_of, seats_for
from zeronine.tables.table import Setup
from zeronine.tables.view import answer_json
from zeronine.web.device import holder_asking, new_token, seated_room
from zeronine.web.pages import json_response
from zeronine.web.play.messages import MoveMessage, NewTable
from zeronine.web.pupils.destinations import has_signed_out_of
from zeronine.web.site import site_of
from zeronine.web.waiting import wait_for_table

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def create_table(request: Request, wanted: NewTable) -> Response:
    """Begin a game. The answer has a token for each person, in seat order."""
    try:
        setup = _setup(wanted)
    except ValueError as error:
        raise HTTPException(422, str(error)) from None
    site_of(request).limits.count_table(request)
    tokens = [new_token() if kind == "person" else None for kind in wanted.seats]
    seats = seats_for(
        (holder_of(token), None) if token else (None, kind)
        for token, kind in zip(tokens, wanted.seats, strict=True)
    )
    table_id = await site_of(request).tables.open(setup, seats)
    return json_response({"table": table_id, "tokens": tokens}, 201)


def _setup(wanted: NewTable) -> Setup:
    if wanted.game not in GAMES:
        raise ValueError(f"There is no game {quoted(wanted.game)}. Choose {' or '.join(GAMES)}.")
    game = GAMES[wanted.game]
    rules = game.rulebook.read_rules(wanted.rules)
    require_players(game, rules, len(wanted.seats))
    for kind in wanted.seats:
        if kind != "person" and kind not in TABLE_BOTS:
            raise ValueError(f"A seat takes person, {', '.join(TABLE_BOTS)}; not {quoted(kind)}.")
    if "person" not in wanted.seats:
        raise ValueError("A table needs at least one person.")
    return Setup(game, rules, Options(**wanted.options.model_dump() if wanted.options else {}))


@router.get("/{table_id}")
async def view_table(
    request: Request,
    table_id: str,
    after: Annotated[int | SkipJsonSchema[None], Query()] = None,
    away: Annotated[str | None, Query(include_in_schema=False)] = None,
    unasked: Annotated[bool, Query(include_in_schema=False)] = False,
) -> Response:
    """This seat's view. With `after`, wait up to 25 seconds for one with a later `seq`."""
    room, holder = await seated_room(request, table_id)
    await wait_for_table(request, room, holder, after, away, unasked)
    return json_response(site_of(request).tables.view(room, holder))


@router.post("/{table_id}/commands")
async def send_command(request: Request, table_id: str, message: MoveMessage) -> Response:
    """Make a move. Sending the same `id` again gives the first answer, and changes nothing."""
    site, holder = site_of(request), holder_asking(request)
    site.limits.count_command(table_id, holder)
    answer = await site.tables.submit(table_id, message.command(holder))
    return json_response(answer_json(message.id, answer))


@router.get("/{table_id}/record")
async def table_record(request: Request, table_id: str) -> Response:
    """The game record. It shows every hidden card, so it waits for the end."""
    room, _ = await seated_room(request, table_id)
    if await has_signed_out_of(request, room.table):
        raise StrangerError
    if not room.table.over or room.table.state is None:
        raise HTTPException(409, "The record is ready when the game is over.")
    return json_response(room.table.record().to_json())
