"""Which language each request is answered in, and the switch that changes it."""

from contextlib import suppress
from typing import Annotated
from urllib.parse import parse_qsl, urlencode, urlsplit

from fastapi import APIRouter, Form, Request, Response
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from zeronine.classroom.lessons.members import set_language
from zeronine.core.phrase import reader
from zeronine.store.database import StorageError
from zeronine.store.pupils import Pupil
from zeronine.web.device import holder_asking, set_cookie
from zeronine.web.learner import chosen_animal, visit_here
from zeronine.web.site import site_of
from zeronine.words.languages import LANGUAGES, best_of, catalogue

router = APIRouter(include_in_schema=False)

_COOKIE = "zeronine_language"
_ANYONE = "any"


class Speaking:
    """Each request runs in a task of its own, so the reader is set for it alone."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not scope["path"].startswith("/static/"):
            reader.set(catalogue(await _language_of(HTTPConnection(scope))))
        await self._app(scope, receive, send)


async def _language_of(request: HTTPConnection) -> str:
    """A page's scripts name the page's own language, so that the two can never differ."""
    headers, is_a_socket = request.headers, request.scope["type"] == "websocket"
    named = request.query_params.get("language") if is_a_socket else headers.get("x-language")
    if named in LANGUAGES:
        return named
    wishes: list[str | None] = []
    if request.cookies and "text/html" in headers.get("accept", ""):
        with suppress(StorageError):
            pupils = await _pupils_reading(request, request.scope["path"])
            # Of two who share a device, the one whose puzzles are on it comes first.
            pupils = sorted(pupils, key=lambda pupil: pupil.animal != chosen_animal(request))
            wishes = [pupil.settings.language for pupil in pupils]
    switched = _switched(request)
    wishes += [switched.get(chosen_animal(request)), switched.get(_ANYONE)]
    chosen = next((wish for wish in wishes if wish in LANGUAGES), None)
    return chosen or best_of(headers.get("accept-language", ""))


async def _pupils_reading(request: HTTPConnection, page: str) -> list[Pupil]:
    """A teacher's pages are hers, even if she has tried a pupil's link in her browser."""
    visit = None if page.startswith("/teach") else await visit_here(request)
    return visit.pupils if visit else []


def _switched(request: HTTPConnection) -> dict[str, str]:
    """By the animal of the child who chose it, so that two at home can differ."""
    return dict(parse_qsl(request.cookies.get(_COOKIE, "")[:500]))


@router.post("/language")
async def switch(request: Request, language: Annotated[str, Form()] = "") -> Response:
    """A pupil's choice is kept with the pupil, and not left on a school's tablet."""
    page = _page_left(request)
    response = RedirectResponse(page, 303)
    if language not in LANGUAGES:
        return response
    if pupils := await _pupils_reading(request, page):
        site_of(request).limits.count_table(request, holder_asking(request))
        await set_language(site_of(request).school, pupils, language)
    else:
        choices = _switched(request) | {chosen_animal(request)[:20] or _ANYONE: language}
        set_cookie(request, response, _COOKIE, urlencode(choices))
    return response


def _page_left(request: Request) -> str:
    with suppress(ValueError):
        _, _, path, query, _ = urlsplit(request.headers.get("referer", ""))
        if path.startswith("/") and not path.startswith(("//", "/\\")):
            return f"{path}?{query}" if query else path
    return "/"
