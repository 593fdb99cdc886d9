"""Runs the site on sockets that are already listening."""

import socket
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from zeronine.web.app import create_app
from zeronine.web.guard import LARGEST_MESSAGE
from zeronine.web.network.opening import Opening
from zeronine.web.site import Site

LARGEST_HEAD = 65_536

# On Windows, asyncio's default loop closes a listener when one accept fails (a CPython bug),
# and its other loop stops at 512 sockets.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"
_USUAL_PROXIES = "127.0.0.1,::1"


class _Listening(uvicorn.Server):
    def __init__(self, site: Site, app: ASGIApp, **options: Any) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=4096,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
            loop=_LOOP,
            http="h11",  # Httptools is faster, but takes a request head of any size.
            h11_max_incomplete_event_size=LARGEST_HEAD,
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # It costs memory for each socket.
            ws_ping_interval=15,
            ws_ping_timeout=15,
            **options,
        )
        super().__init__(config)
        self._site = site

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if sys.platform == "linux":
            # Closing a connection waits for its client to read what is left, which may be never.
            milliseconds = round(1000 * self._site.stall_seconds)
            for listener in sockets or ():
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
        await super().startup(sockets)


class _OnTheNetwork(_Listening):
    """The first server starts and stops the app, and hears Ctrl-C."""

    def __init__(self, site: Site, app: ASGIApp) -> None:
        super().__init__(site, app, lifespan="off", proxy_headers=False)

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        yield


class Server(_Listening):
    def __init__(
        self, site: Site, when_ready: Callable[[], None], trusted_proxies: str | None = None
    ) -> None:
        app, has_proxy = create_app(site), trusted_proxies is not None
        super().__init__(
            site, app, forwarded_allow_ips=trusted_proxies if has_proxy else _USUAL_PROXIES
        )
        self._when_ready = when_ready
        if not has_proxy:
            site.opening = Opening(app, partial(_OnTheNetwork, site), site.note_opened)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop()
        opening, self._site.opening = self._site.opening, None
        if opening:
            await opening.close()
        await super().shutdown(sockets)
