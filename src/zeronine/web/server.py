"""Runs the site on sockets that are already listening."""

import socket
import sys
from collections.abc import Callable

import uvicorn

from zeronine.web.app import create_app
from zeronine.web.guard import LARGEST_MESSAGE
from zeronine.web.site import Site

LARGEST_HEAD = 65_536

# On Windows, asyncio's default loop closes a listener when one accept fails (a CPython bug),
# and its other loop stops at 512 sockets.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


class Server(uvicorn.Server):
    def __init__(
        self, site: Site, when_ready: Callable[[], None], trusted_proxies: str = "127.0.0.1"
    ) -> None:
        config = uvicorn.Config(
            create_app(site),
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=trusted_proxies,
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
        )
        super().__init__(config)
        self._site = site
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if sys.platform == "linux":
            # Closing a connection waits for its client to read what is left, which may be never.
            milliseconds = round(1000 * self._site.stall_seconds)
            for listener in sockets or ():
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop()
        await super().shutdown(sockets)
