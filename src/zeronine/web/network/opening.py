"""A second server, on this computer's network addresses, that lasts while the site is open."""

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Literal, NamedTuple, Protocol

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zeronine.web import address

Trouble = Literal["no-network", "port-taken", "refused"]

FROM_THE_NETWORK = "zeronine.from_the_network"  # In the scope of whatever came this way.


class Serving(Protocol):
    """What is needed of `uvicorn.Server`."""

    should_exit: bool

    def serve(self, sockets: list[socket.socket]) -> Awaitable[None]: ...


class _Open(NamedTuple):
    hosts: tuple[str, ...]
    server: Serving
    served: asyncio.Future[None]
    closed: asyncio.Event


class Opening:
    """Both servers run one app on one loop, so no game or lesson notices a change."""

    def __init__(
        self,
        app: ASGIApp,
        make_server: Callable[[ASGIApp], Serving],
        changed: Callable[[tuple[str, ...]], None],
    ) -> None:
        self._app, self._make_server, self._changed = app, make_server, changed
        self._open: _Open | None = None
        self._lock = asyncio.Lock()

    async def open(self, port: int) -> Trouble | None:
        """If it is open already, this changes nothing unless the computer's addresses have."""
        async with self._lock:
            hosts = tuple(dict.fromkeys(address.network_addresses()))
            if not hosts:
                return "no-network"
            if self._open and self._open.hosts == hosts:
                return None
            await self._close()
            try:
                listeners = _listen(hosts, port)
            except OSError as error:
                return "port-taken" if error.errno == errno.EADDRINUSE else "refused"
            closed = asyncio.Event()
            server = self._make_server(_Until(closed, self._app))
            self._open = _Open(
                hosts, server, asyncio.ensure_future(server.serve(listeners)), closed
            )
            self._changed(hosts)
            return None

    async def close(self) -> None:
        """When this returns, no other device is connected."""
        async with self._lock:
            await self._close()

    async def _close(self) -> None:
        was, self._open = self._open, None
        if was:
            self._changed(())
            was.closed.set()
            was.server.should_exit = True
            await was.served


def _listen(hosts: tuple[str, ...], port: int) -> list[socket.socket]:
    """On all of them, or none."""
    with ExitStack() as made:
        listeners = [made.enter_context(socket.create_server((host, port))) for host in hosts]
        made.pop_all()
    return listeners


class _Until:
    """Once the site is closed, a request that is waiting is told that its client has left.

    Cancelling it instead could stop a move between its commit and its telling the other players.
    """

    def __init__(self, closed: asyncio.Event, app: ASGIApp) -> None:
        self._closed, self._app = closed, app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_while_open() -> Message:
            message = asyncio.ensure_future(receive())
            closed = asyncio.ensure_future(self._closed.wait())
            try:
                await asyncio.wait([message, closed], return_when=asyncio.FIRST_COMPLETED)
                return message.result() if message.done() else {"type": "http.disconnect"}
            finally:
                message.cancel()
                closed.cancel()

        scope[FROM_THE_NETWORK], is_http = True, scope["type"] == "http"
        if not self._closed.is_set():
            await self._app(scope, receive_while_open if is_http else receive, send)
        elif is_http:
            await Response(status_code=503, headers={"connection": "close"})(scope, receive, send)
        else:
            await send({"type": "websocket.close", "code": 1012})
