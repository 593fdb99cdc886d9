"""The table API over a WebSocket: a token, then commands; views and answers come back."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import orjson
from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect

from zeronine.core.json_object import Json
from zeronine.home.errors import NoTableError
from zeronine.home.live_tables import Room
from zeronine.tables.commands import StrangerError
from zeronine.tables.seats import holder_of
from zeronine.tables.view import answer_json
from zeronine.web.device import device_token
from zeronine.web.errors import EXPECTED, trouble_of
from zeronine.web.play.messages import Hello, MoveMessage
from zeronine.web.site import Site, site_of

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
                hello = await _hello(socket)
                # A page names no token: its cookie came with the handshake, which was checked.
                holder = holder_of(device_token(socket) if hello.token is None else hello.token)
                room = await site.tables.room(table_id)
                await _Line(site, socket, room, holder, together=hello.together).run()
        except EXPECTED as error:
            await _hang_up(socket, error)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            return Hello.model_validate_json(await _receive(socket))
    except TimeoutError:
        raise HTTPException(408, 'Send {"token": "..."} first.') from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | None = message.get("text")
    return message["bytes"] if text is None else text


async def _until_gone(job: Callable[[], Awaitable[None]]) -> None:
    """A task that ends in an exception leaves a cycle, which would keep its table in memory."""
    with suppress(WebSocketDisconnect):
        await job()


async def _hang_up(socket: WebSocket, error: Exception) -> None:
    status, message, _ = trouble_of(error)
    with suppress(RuntimeError, WebSocketDisconnect, TimeoutError):  # It is closed, or not reading.
        async with asyncio.timeout(site_of(socket).stall_seconds):
            await socket.send_json({"error": {"status": status, "message": str(message)}})
            await socket.close(4000 + status)


class _Line:
    """One device's connection. It holds no queue: only the latest view is ever worth sending."""

    def __init__(
        self, site: Site, socket: WebSocket, room: Room, holder: str, *, together: bool
    ) -> None:
        self._site, self._socket, self._room, self._holder = site, socket, room, holder
        self._together = together
        self._news = asyncio.Event()
        self._deciding = asyncio.Lock()
        self._sending = 0  # A send waits only when every buffer on the way is full.

    async def run(self) -> None:
        """Until the device leaves, loses its seat or stops reading."""
        if not self._room.table.held_by(self._holder):
            raise StrangerError
        with self._site.watching(self._room, self._holder, self._news.set):
            self._news.set()
            tasks = [asyncio.create_task(_until_gone(job)) for job in (self._show, self._answer)]
            try:
                await self._until_one_ends(tasks)
            finally:
                async with self._deciding:  # A command is never cut off half stored.
                    for task in tasks:
                        task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _until_one_ends(self, tasks: list[asyncio.Task[None]]) -> None:
        """It looks for a stalled send now and then, as timing each costs a tenth of a move."""
        ended: set[asyncio.Task[None]] = set()
        while not (ended or self._sending):
            ended, _ = await asyncio.wait(
                tasks, timeout=self._site.stall_seconds, return_when=asyncio.FIRST_COMPLETED
            )
        for task in ended:
            task.result()

    async def _show(self) -> None:
        """It wakes a turn of the loop after a change, when whoever made it has been answered."""
        while True:
            await self._news.wait()
            if self._news.is_set():  # Unless an answer has carried it.
                await self._send(self._latest())

    def _latest(self) -> Json:
        self._news.clear()
        return {"view": self._site.tables.view(self._room, self._holder)}

    async def _answer(self) -> None:
        while True:
            text = await _receive(self._socket)
            async with self._deciding:
                reply = await self._reply_to(text)
            has_news = self._news.is_set()
            await self._send(reply | self._latest() if has_news and self._together else reply)
            if not has_news:
                await asyncio.sleep(0)  # A flood of refusals must not starve other tables.

    async def _send(self, message: Json) -> None:
        self._sending += 1
        await self._socket.send({"type": "websocket.send", "text": orjson.dumps(message).decode()})
        self._sending -= 1

    async def _reply_to(self, text: str | bytes) -> Json:
        site, table_id, holder = self._site, self._room.id, self._holder
        if text == "ping":  # A page cannot see the protocol's own pings.
            return {"pong": True}
        try:
            site.limits.count_command(table_id, holder)
            message = MoveMessage.model_validate_json(text)
            answer = await site.tables.submit(table_id, message.command(holder))
        except (StrangerError, NoTableError):
            raise
        except EXPECTED as error:
            status, words, _ = trouble_of(error)
            refusal = {"reason": _REASONS[status], "message": str(words), "status": status}
            return {"answer": {"id": _id_in(text), "ok": False, **refusal}}
        return {"answer": answer_json(message.id, answer)}


def _id_in(text: str | bytes) -> str | None:
    with suppress(orjson.JSONDecodeError):
        match orjson.loads(text):
            case {"id": str(command_id)}:
                return command_id
    return None
