"""Runs the site on sockets that are already listening."""

import socket
import sys
from collections.abc import Callable

import uvicorn

from zeronine.web.app import create_app
from zeronine.web.guard import LARGEST_MESSAGE
from zeronine.web.site import Site
from zeronine.web.sockets import ImpatientWebSockets, UpgradingHttp

# Uvloop accepts one connection from each listener in a turn of the loop. A busy server's turns are
# long, so with a single listener, devices that are connecting would queue for many seconds.
_COPIES_OF_A_LISTENER = 0 if sys.platform == "win32" else 15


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
            http=UpgradingHttp,
            ws=ImpatientWebSockets,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,  # It costs memory for each socket.
            ws_ping_interval=15,
            ws_ping_timeout=15,
        )
        super().__init__(config)
        self._site = site
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if sockets:  # Uvicorn closes whatever is in this list when it stops.
            sockets += [each.dup() for each in sockets for _ in range(_COPIES_OF_A_LISTENER)]
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop()
        await super().shutdown(sockets)
