"""Turns what a route has to say into an HTTP response."""

import re
from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import quote

import orjson
from jinja2 import FileSystemLoader
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse

from zeronine.pages.addresses import Addresses
from zeronine.pages.rendering import TEMPLATE_FOLDERS, Renderer
from zeronine.pages.replies import Answer, File, Page, Redirect, Reply
from zeronine.web.assets import ServedAssets
from zeronine.web.network.access import network

ADDRESSES = Addresses()  # `app.py` adds every route.
url_for = ADDRESSES.url_for

_LOADER = FileSystemLoader([*TEMPLATE_FOLDERS, Path(__file__).with_name("templates")])
_RENDERER = Renderer(_LOADER, ADDRESSES, ServedAssets())
_RENDERER.templates.globals["network"] = network


async def respond(reply: Reply) -> Response:
    match reply:
        case Page():
            return html_response(reply)
        case Answer():
            return json_response(reply.content)
        case Redirect():
            return RedirectResponse(reply.address, 303)
        case File():
            return await _attachment(reply)
    raise AssertionError("A server's printer makes PDFs.")


def html_response(page: Page) -> HTMLResponse:
    return HTMLResponse(_RENDERER.html(page), page.status)


def render(template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    return html_response(Page(template, status, **values))


def prepare(*templates: str) -> None:
    """Compile these now, as their first use would."""
    for template in templates:
        _RENDERER.templates.get_template(template)


def json_response(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


def go_to(route: str, /, *parameters: str, **query: object) -> Response:
    return RedirectResponse(url_for(route, *parameters, **query), 303)


async def _attachment(file: File) -> Response:
    stem, _, ending = file.name.rpartition(".")
    plain = re.sub(r"[^A-Za-z0-9]+", "-", stem).strip("-")
    saved_as = f'attachment; filename="{plain}.{ending}"'
    if plain != stem:
        saved_as += f"; filename*=UTF-8''{quote(file.name)}"
    headers, chunks = {"content-disposition": saved_as}, file.content
    if isinstance(chunks, bytes):
        return Response(chunks, 200, headers, file.media_type)
    first = await anext(chunks)  # Trouble can still get a status and a sentence.

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    return StreamingResponse(whole(), 200, headers, file.media_type)
