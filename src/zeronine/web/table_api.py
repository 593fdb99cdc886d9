"""Tables over HTTP, for the site's own pages and for anyone's bot."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import orjson
from fastapi import APIRouter, HTTPException, Query, Request, Response

from zeronine.core.setup import quoted, require_players
from zeronine.games import GAMES
from zeronine.tables.autoplay import TABLE_BOTS
from zeronine.tables.options import Options
from zeronine.tables.runner import Room
from zeronine.tables.seats import holder_of, seats_for
from zeronine.tables.table import Setup
from zeronine.tables.view import away_seats
from zeronine.web.device import holder_asking, new_token, seated_room
from zeronine.web.messages import MoveMessage, NewTable, answer_json
from zeronine.web.site import site_of

router = APIRouter(prefix="/api/tables")


def json_response(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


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
    table_id = await site_of(request).runner.open(setup, seats)
    return json_response({"table": table_id, "tokens": tokens}, 201)


def _setup(wanted: NewTable) -> Setup:
    if wanted.game not in GAMES:
        raise ValueError(f"There is no game {quoted(wanted.game)}. Choose {' or '.join(GAMES)}.")
    game = GAMES[wanted.game]
    rules = game.read_rules(wanted.rules)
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
    after: Annotated[int | None, Query()] = None,
    away: Annotated[str | None, Query(include_in_schema=False)] = None,
) -> Response:
    """This seat's view. With `after`, wait up to 25 seconds for one with a later `seq`."""
    site = site_of(request)
    room, holder = await seated_room(request, table_id)

    def has_news() -> bool:
        # A page also says who it believes is away, which changes without a new `seq`.
        now_away = ",".join(map(str, away_seats(room.table, room.away)))
        return after is None or room.table.seq > after or away not in (None, now_away)

    if not has_news():
        await _wait(request, room, holder, has_news)
    return json_response(site.view(room, holder))


async def _wait(request: Request, room: Room, holder: str, has_news: Callable[[], bool]) -> None:
    site, woken = site_of(request), asyncio.Event()
    with site.limits.connection(request), site.watching(room, holder, woken.set):
        left = asyncio.create_task(_client_left(request))
        left.add_done_callback(lambda _: woken.set())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(site.long_poll_seconds):
                    while not (has_news() or left.done() or site.stopping):
                        await woken.wait()
                        woken.clear()
        finally:
            left.cancel()


async def _client_left(request: Request) -> None:
    with suppress(HTTPException):
        while (await request.receive())["type"] != "http.disconnect":
            pass


@router.post("/{table_id}/commands")
async def send_command(request: Request, table_id: str, message: MoveMessage) -> Response:
    """Make a move. Sending the same `id` again gives the first answer, and changes nothing."""
    site, holder = site_of(request), holder_asking(request)
    site.limits.count_command(table_id, holder)
    answer = await site.runner.submit(table_id, message.command(holder))
    return json_response(answer_json(message.id, answer))


@router.get("/{table_id}/record")
async def table_record(request: Request, table_id: str) -> Response:
    """The game record. It shows every hidden card, so it waits for the end."""
    room, _ = await seated_room(request, table_id)
    if not room.table.over or room.table.state is None:
        raise HTTPException(409, "The record is ready when the game is over.")
    return json_response(room.table.record().to_json())
