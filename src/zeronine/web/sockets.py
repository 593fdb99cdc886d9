"""Uvicorn's protocols, adjusted for sockets. Nothing else relies on what is inside them.

Each one breaks its reference cycles when it is done. Otherwise every closed socket would be left
to the garbage collector, which stops the server while it walks the open ones.
"""

from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

_EXTENSION = "zeronine.write"


class UpgradingHttp(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser


class ImpatientWebSockets(WebSocketsSansIOProtocol):
    """It never waits for a client, so sending needs no `await` and no task."""

    def pause_writing(self) -> None:
        """The system's buffers and ours are all full: this client has stopped reading."""
        self.loop.call_soon(self.transport.abort)

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"write": self._write}
        await super().run_asgi()
        del self.scope["extensions"][_EXTENSION]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()

    def _write(self, *texts: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            for text in texts:
                self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def send_receive_event_to_app(self) -> None:
        """Stop reading only once messages queue up. Stopping for each costs two system calls."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False


def writer_of(socket: WebSocket) -> Callable[..., None]:
    """Sends UTF-8 texts, as a message each but in one write. On a closed socket it does nothing."""
    write: Callable[..., None] = socket.scope["extensions"][_EXTENSION]["write"]
    return write
