"""Runs the site on sockets that are already listening."""

import socket
from collections.abc import Callable

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from zeronine.web.app import create_app
from zeronine.web.guard import LARGEST_MESSAGE
from zeronine.web.site import Site


class ImpatientWebSockets(WebSocketsSansIOProtocol):
    def pause_writing(self) -> None:
        """The system's buffers and ours are all full: this client has stopped reading."""
        self.loop.call_soon(self.transport.abort)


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
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stop()
        await super().shutdown(sockets)
