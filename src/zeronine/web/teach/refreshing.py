"""A teacher's page that asks for itself again is kept waiting until it would look different."""

from asyncio import Event
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from fastapi import Request

from zeronine.classroom.lessons.room import LessonRoom
from zeronine.web.site import site_of
from zeronine.web.waiting import wait_for_news

UNCHANGED = 204
CHECK_SECONDS = 3  # However busy a lesson is, a page is drawn no more often, bar her own orders.
CHECKS = 5


class PageState(NamedTuple):
    values: dict[str, Any]  # For the template.
    fingerprint: object  # Its `repr` changes with the page, and is the same on any server.

    @property
    def version(self) -> str:
        return sha256(repr(self.fingerprint).encode()).hexdigest()[:12]


async def changed_state(
    request: Request,
    room: LessonRoom,
    version: str | None,
    look: Callable[[bool], Awaitable[PageState]],
) -> PageState | None:
    """The first look that is not the page's `version`, or `None` if there is none for a while.

    `look` is told whether to read everything afresh, which it must for a page that is being opened.
    """

    async def look_with_address(afresh: bool) -> PageState:
        """Each of these pages says how to join."""
        values, fingerprint = await look(afresh)
        return PageState(values, (fingerprint, site_of(request).address.opened))

    if version is None:
        return await look_with_address(True)
    woken = Event()
    with room.listening_for(None, woken.set):
        for _ in range(CHECKS):
            listen = partial(room.listening_for, None)
            can_wait = await wait_for_news(request, listen, woken.is_set, CHECK_SECONDS)
            woken.clear()
            await site_of(request).school.lessons.room(
                room.lesson.id
            )  # Its class may have been deleted.
            if (seen := await look_with_address(False)).version != version:
                return seen
            if not can_wait:
                break
    return None
