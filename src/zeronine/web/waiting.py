"""Holding a request open until there is something to say."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from fastapi import HTTPException, Request

from zeronine.home.live_tables import Room
from zeronine.tables.view import away_seats
from zeronine.web.site import site_of

Listen = Callable[[Callable[[], None]], AbstractContextManager[None]]


async def wait_for_table(
    request: Request,
    room: Room,
    holder: str,
    after: int | None,
    away: str | None = None,
    unasked: bool = False,
) -> None:
    def has_news() -> bool:
        if unasked and room.table.offer:  # It is this page's turn, and the coach has a question.
            return True
        # A page also says who it believes is away, which changes without a new `seq`.
        groups = (room.away - room.coming, room.coming)
        now_away = ",".join(str(seat) for each in groups for seat in away_seats(room.table, each))
        return after is None or room.table.seq > after or away not in (None, now_away)

    site = site_of(request)
    if not has_news():
        listen = partial(site.watching, room, holder)
        await wait_for_news(request, listen, has_news, site.long_poll_seconds)


async def wait_for_news(
    request: Request, listen: Listen, has_news: Callable[[], bool], seconds: float
) -> bool:
    """`listen` is given what to call whenever there may be news.

    The result is false if the request cannot wait again: its client has left, or we are stopping.
    """
    site, woken = site_of(request), asyncio.Event()
    with site.limits.connection(request), listen(woken.set):
        left = asyncio.create_task(_client_left(request))
        left.add_done_callback(lambda _: woken.set())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not (has_news() or left.done() or site.stopping):
                        await woken.wait()
                        woken.clear()
            return not (left.done() or site.stopping)
        finally:
            left.cancel()


async def _client_left(request: Request) -> None:
    with suppress(HTTPException):
        while (await request.receive())["type"] != "http.disconnect":
            pass
