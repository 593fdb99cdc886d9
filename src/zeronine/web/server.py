"""Runs the site on sockets that are already listening."""

import socket
from collections.abc import Callable

import uvicorn

from zeronine.web.app import create_app
from zeronine.web.site import Site


class Server(uvicorn.Server):
    def __init__(self, site: Site, when_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            create_app(site),
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._site = site
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop()
        await super().shutdown(sockets)
