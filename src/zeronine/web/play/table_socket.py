"""The table API over a WebSocket: a token, then commands; views and answers come back."""

import asyncio
from contextlib import suppress
from contextvars import copy_context

import orjson
from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect

from zeronine.core.game import Json
from zeronine.tables.commands import StrangerError
from zeronine.tables.runner import NoTableError, Room
from zeronine.tables.seats import holder_of
from zeronine.web.device import device_token
from zeronine.web.errors import EXPECTED, trouble_of
from zeronine.web.play.messages import Hello, MoveMessage, answer_json
from zeronine.web.site import Site, site_of
from zeronine.web.sockets import writer_of

router = APIRouter()

_HELLO_SECONDS = 10
_REASONS = {422: "malformed", 429: "too-fast", 503: "unavailable"}


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    site = site_of(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with site.limits.connection(socket):
                holder = await _hello(socket)
                line = _Line(site, socket, await site.runner.room(table_id), holder)
                # In a task of its own, or each message would wake every layer of middleware.
                await asyncio.create_task(line.run())
        except EXPECTED as error:
            await _hang_up(socket, error)


async def _hello(socket: WebSocket) -> str:
    """A page names no token: its cookie came with the handshake, whose origin was checked."""
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = Hello.model_validate_json(await _receive(socket))
    except TimeoutError:
        raise HTTPException(408, 'Send {"token": "..."} first.') from None
    return holder_of(device_token(socket) if hello.token is None else hello.token)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | None = message.get("text")
    return message["bytes"] if text is None else text


async def _hang_up(socket: WebSocket, error: Exception) -> None:
    status, message, _ = trouble_of(error)
    with suppress(RuntimeError, WebSocketDisconnect):  # It is closed already.
        await socket.send_json({"error": {"status": status, "message": message}})
        await socket.close(4000 + status)


class _Line:
    """One device's connection. It holds no queue: only the latest view is ever worth sending."""

    def __init__(self, site: Site, socket: WebSocket, room: Room, holder: str) -> None:
        self._site, self._socket, self._room, self._holder = site, socket, room, holder
        self._write = writer_of(socket)
        self._loop = asyncio.get_running_loop()
        self._own = copy_context()
        self._has_news = False
        self._hanging_up: asyncio.Task[None] | None = None

    async def run(self) -> None:
        if not self._room.table.held_by(self._holder):
            raise StrangerError
        with self._site.watching(self._room, self._holder, self):
            self._write(self._view())
            while True:
                reply = orjson.dumps(await self._reply_to(await _receive(self._socket)))
                if self._has_news:
                    self._publish(reply)
                    self._publish_to_the_others()
                else:
                    self._write(reply)
                    await asyncio.sleep(0)  # A flood of refusals must not starve other tables.

    def _view(self) -> bytes:
        """It is often made in another device's task, which may read another language."""
        return b'{"view":%b}' % self._own.run(self._site.encoded_view, self._room, self._holder)

    def __call__(self) -> None:
        """The table has changed. By the loop's next turn, whoever changed it has been answered."""
        if not self._has_news:
            self._has_news = True
            self._loop.call_soon(self._publish)

    def _publish_to_the_others(self) -> None:
        """They would get to it themselves, but it costs less while the table is at hand."""
        for listener in self._room.listeners:
            if isinstance(listener, _Line):
                listener._publish()

    def _publish(self, *replies: bytes) -> None:
        if not self._has_news:
            return  # The view went out with an answer.
        self._has_news = False
        try:
            self._write(*replies, self._view())
        except StrangerError as error:
            self._write(*replies)
            self._hanging_up = self._hanging_up or asyncio.create_task(
                _hang_up(self._socket, error), context=self._own
            )

    async def _reply_to(self, text: str | bytes) -> Json:
        site, table_id, holder = self._site, self._room.id, self._holder
        if text == "ping":  # A page cannot see the protocol's own pings.
            return {"pong": True}
        try:
            site.limits.count_command(table_id, holder)
            message = MoveMessage.model_validate_json(text)
            answer = await site.runner.submit(table_id, message.command(holder))
        except (StrangerError, NoTableError):
            raise
        except EXPECTED as error:
            status, words, _ = trouble_of(error)
            refusal = {"reason": _REASONS[status], "message": words, "status": status}
            return {"answer": {"id": _id_in(text), "ok": False, **refusal}}
        return {"answer": answer_json(message.id, answer)}


def _id_in(text: str | bytes) -> str | None:
    with suppress(orjson.JSONDecodeError):
        match orjson.loads(text):
            case {"id": str(command_id)}:
                return command_id
    return None
