"""Home and its pages on one device: what `web/` does for a server, with no HTTP."""

import asyncio
import json
import logging
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qsl

from zeronine.core.clock import Clock
from zeronine.core.json_object import Json
from zeronine.home.application import Home
from zeronine.home.language import chosen_language
from zeronine.home.upkeep import Upkeep, every
from zeronine.home.visitor import Visitor, paper_for
from zeronine.offline.jobs import InlineJobs
from zeronine.offline.learners import DeviceLearners
from zeronine.offline.preferences import LoadedPreferences
from zeronine.offline.printer import SvgPrinter
from zeronine.offline.routes import ADDRESSES, route_for
from zeronine.offline.storage import Storage
from zeronine.offline.table_log import DeviceTableLog
from zeronine.pages.rendering import Renderer
from zeronine.pages.replies import Answer, File, Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.pages.trouble import EXPECTED, trouble_of
from zeronine.printables.shop import SvgPages
from zeronine.words.languages import best_of, english_of, speaking

HOLDER = "device"  # It is stored with every seat and learner.

logger = logging.getLogger(__name__)


class Asked(NamedTuple):
    """A request, as `Asked` in `static/types.js` has it."""

    method: str
    address: str
    languages: str = ""  # The browser's, as an Accept-Language header would give them.
    language: str | None = None  # Only a script names one: that of its page.
    came_from: str | None = None
    pairs: Sequence[tuple[str, str]] = ()
    body: str = ""
    file: str | None = None  # The name of the field whose bytes come with it.


class DeviceHost:
    def __init__(self, storage: Storage, renderer: Renderer, clock: Clock, rng: Random) -> None:
        log, jobs = DeviceTableLog(storage), InlineJobs()
        self._storage, self._renderer = storage, renderer
        self._home = Home(log, DeviceLearners(storage), jobs, SvgPrinter(), clock, rng)
        self.upkeep = Upkeep(self._home.tables, log, jobs, clock, rng)

    async def keep_up(self) -> None:
        await asyncio.gather(*(every(seconds, job) for seconds, job in self.upkeep.rounds()))

    async def answer(self, asked: Asked, upload: bytes = b"") -> Json:
        """A `Reply` of `static/types.js`. Trouble is one too."""
        preferences = await LoadedPreferences.load(self._storage)
        query = asked.address.partition("?")[2]
        chosen = chosen_language(preferences, dict(parse_qsl(query)).get("who"))
        english = english_of(asked.languages, asked.language)
        with speaking(asked.language or chosen or best_of(asked.languages), english):
            try:
                reply = await self._reply(asked, upload, preferences)
                await preferences.keep(self._storage)
                return await self._written(reply)
            except Exception as error:
                if not isinstance(error, EXPECTED):
                    logger.exception("%s %s failed.", asked.method, asked.address)
                trouble = trouble_of(error)
                if asked.language:
                    return _json({"message": str(trouble.message)}, trouble.status)
                return await self._written(trouble.page())

    async def watch(self, address: str, language: str, show: Callable[[object], None]) -> None:
        """Show the view of the table whose board is at `address`: now, and after each change."""
        table_id = route_for("GET", address.removeprefix("#"))[1]["table_id"]
        tables, news = self._home.tables, asyncio.Event()
        room = await tables.seated(table_id, HOLDER)
        with speaking(language), room.listening(news.set):
            while True:
                news.clear()
                show(tables.view(room, HOLDER))
                await news.wait()

    async def _reply(self, asked: Asked, upload: bytes, preferences: LoadedPreferences) -> Reply:
        path, _, query = asked.address.removeprefix("#").partition("?")
        route, parts = route_for(asked.method, path.rstrip("/") or "/")
        learners = {} if route.learners == "unused" else await self._home.animals.on_device(HOLDER)
        visitor = Visitor(HOLDER, preferences, learners, paper=paper_for(asked.languages))
        request = Request(
            ADDRESSES,
            dict(parse_qsl(query)),
            asked.pairs,
            {asked.file: upload} if asked.file else {},
            asked.body.encode(),
            asked.came_from,
        )
        if route.learners != "unused":
            visitor = visitor.on_page_of(request.query.get("who"))
        return await route.handler(self._home, visitor, request, **parts)

    async def _written(self, reply: Reply) -> Json:
        match reply:
            case Page():
                return {"kind": "page", "status": reply.status, "text": self._renderer.html(reply)}
            case Answer():
                return _json(reply.content)
            case Redirect():
                return {"kind": "redirect", "address": reply.address}
            case SvgPages():
                return {"kind": "sheets", "title": str(reply.title), "svgs": reply.svgs}
            case File(content=content):
                if not isinstance(content, bytes):
                    content = b"".join([chunk async for chunk in content])
                about = {"name": reply.name, "type": reply.media_type}
                return {"kind": "file", "text": content.decode(), **about}


def _json(content: object, status: int = 200) -> Json:
    return {"kind": "json", "status": status, "text": json.dumps(content)}
