"""The messages between the page and Python's worker. `static/types.js` lists them.

Storage is the page's, since a worker that is started from a file has none.
"""

import asyncio
import json
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from random import SystemRandom
from typing import Any, Protocol

from jinja2 import BaseLoader, ModuleLoader

from zeronine.core.clock import SystemClock
from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError, NoTableError
from zeronine.offline.host import Asked, DeviceHost
from zeronine.offline.rendering import renderer
from zeronine.offline.storage import Transaction


class Buffer(Protocol):
    """A script's `ArrayBuffer`."""

    def to_bytes(self) -> bytes: ...


class PageStorage:
    """The `Storage` of `static/storage.js`. It never fails: the page falls back on its memory."""

    def __init__(self, post: Callable[[Json], None]) -> None:
        self._post, self._ids = post, count()
        self._waiting: dict[int, asyncio.Future[Any]] = {}

    async def read(self, key: str) -> str | None:
        value: str | None = await self._call("read", key)
        return value

    async def scan(self, prefix: str, start: str = "") -> list[tuple[str, str]]:
        return [(key, value) for key, value in await self._call("scan", prefix, start)]

    async def commit(self, transaction: Transaction) -> None:
        if not await self._call("commit", transaction._asdict()):
            raise ConflictError

    def answered(self, call_id: int, result: object) -> None:
        if not (future := self._waiting.pop(call_id)).cancelled():
            future.set_result(result)

    def _call(self, method: str, *arguments: object) -> asyncio.Future[Any]:
        call_id = next(self._ids)
        self._waiting[call_id] = asyncio.get_running_loop().create_future()
        self._post({"kind": "store", "id": call_id, "method": method, "arguments": arguments})
        return self._waiting[call_id]


class Bridge:
    def __init__(self, post: Callable[[str], None], templates: BaseLoader) -> None:
        self._post_text = post
        self.storage = PageStorage(self._post)
        self._host = DeviceHost(self.storage, renderer(templates), SystemClock(), SystemRandom())
        self._tasks: set[asyncio.Future[None]] = set()
        self._watches: dict[int, asyncio.Future[None]] = {}
        self._start(self._host.keep_up())

    def receive(self, text: str, upload: Buffer | None = None) -> None:
        message = json.loads(text)
        match message["kind"]:
            case "stored":
                self.storage.answered(message["id"], message.get("result"))
            case "request":
                content = b"" if upload is None else upload.to_bytes()
                self._start(self._answer(message["id"], Asked(**message["asked"]), content))
            case "watch":
                self._watches[message["id"]] = self._start(self._watch(message))
            case "unwatch":
                self._watches.pop(message["id"]).cancel()
            case "alive?":
                self._post({"kind": "alive"})
            case "changed":  # By another tab.
                self._start(self._host.upkeep.poll_other_writers())

    async def _answer(self, request_id: int, asked: Asked, upload: bytes) -> None:
        reply = await self._host.answer(asked, upload)
        self._post({"kind": "reply", "id": request_id, "reply": reply})

    async def _watch(self, message: Json) -> None:
        def show(view: object) -> None:
            self._post({"kind": "view", "id": message["id"], "view": view})

        with suppress(NoTableError):  # The next move is told so.
            await self._host.watch(message["address"], message["language"], show)

    def _post(self, message: Json) -> None:
        self._post_text(json.dumps(message))

    def _start(self, job: Coroutine[None, None, None]) -> asyncio.Future[None]:
        task = asyncio.ensure_future(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def start(post: Callable[[str], None]) -> Bridge:
    """In the site's archive, the templates lie compiled beside this module."""
    return Bridge(post, ModuleLoader(f"{__file__.rpartition('/')[0]}/templates"))
