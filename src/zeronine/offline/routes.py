"""The routes of a device: home's, and its own few for what a server's API does."""

import json
import re
from urllib.parse import unquote

from zeronine.core.phrase import say
from zeronine.home.application import Home
from zeronine.home.errors import NotFoundError, NotNowError
from zeronine.home.visitor import Visitor
from zeronine.pages import routes
from zeronine.pages.addresses import Addresses
from zeronine.pages.replies import Answer, File, Page, Reply
from zeronine.pages.request import Fields, Request
from zeronine.pages.routes import Route
from zeronine.tables.commands import Command
from zeronine.tables.view import answer_json


async def about(home: Home, visitor: Visitor, request: Request) -> Reply:
    return Page("about.html")


async def view(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    room = await home.tables.seated(table_id, visitor.holder)
    return Answer(home.tables.view(room, visitor.holder))


async def command(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    fields = Fields(request.body)
    said = (fields.text("id"), fields.text("prompt"), fields.text("action"))
    text, seat = fields.text_or_none("text"), fields.number_or_none("seat")
    move = Command(visitor.holder, *said, text, seat, takes_questions=True)
    return Answer(answer_json(move.id, await home.tables.submit(table_id, move)))


async def record(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    table = (await home.tables.seated(table_id, visitor.holder)).table
    if not table.over:
        raise NotNowError(say("The game can be saved when it is over."))
    return File(table.setup.game.name, "json", json.dumps(table.record().to_json()).encode())


ROUTES = (
    *routes.ROUTES,
    Route("GET", "/about", "about", about, learners="unused"),
    Route("GET", "/t/{table_id}/view", "view_table", view, learners="unused"),
    Route("POST", "/t/{table_id}/commands", "send_command", command, "json", "unused"),
    Route("GET", "/t/{table_id}/record", "table_record", record, learners="unused"),
)

# After the "#", an address works on any static host, and in a file.
ADDRESSES = Addresses("#")
for _route in ROUTES:
    ADDRESSES.add(_route.name, _route.path)


def route_for(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """With the parts of the path, by name. Raises `NotFoundError`."""
    parts = path.split("/")
    for route in ROUTES:
        wanted = route.path.split("/")
        if route.method == method and len(wanted) == len(parts):
            pairs = [(each, part) for each, part in zip(wanted, parts, strict=True) if each != part]
            if all(part and re.fullmatch(r"\{\w+\}", each) for each, part in pairs):
                return route, {each[1:-1]: unquote(part) for each, part in pairs}
    raise NotFoundError
