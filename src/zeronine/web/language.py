"""Which language each request is answered in."""

from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from zeronine.core.phrase import reader
from zeronine.home.errors import StorageError
from zeronine.home.language import chosen_language
from zeronine.home.visitor import chosen_animal
from zeronine.store.pupils import Pupil
from zeronine.web.pages import url_for
from zeronine.web.visitors import Cookies, visit_here
from zeronine.words.languages import CATALOGUES, LANGUAGES, best_of, catalogue, english_of


class Speaking:
    """Each request runs in a task of its own, so the reader is set for it alone."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not scope["path"].startswith("/static/"):
            request = HTTPConnection(scope)
            named = _named_by_script(request)
            english = english_of(request.headers.get("accept-language", ""), named)
            reader.set(catalogue(named or await _language_of(request), english))
        await self._app(scope, receive, send)


def _named_by_script(request: HTTPConnection) -> str | None:
    """A page's scripts name the page's own language, so that the two can never differ."""
    headers, is_a_socket = request.headers, request.scope["type"] == "websocket"
    named = request.query_params.get("language") if is_a_socket else headers.get("x-language")
    return named if named in CATALOGUES else None


async def _language_of(request: HTTPConnection) -> str:
    headers, cookies, tag = request.headers, Cookies(request), request.query_params.get("who")
    if request.cookies and "text/html" in headers.get("accept", ""):
        with suppress(StorageError):
            pupils = await pupils_reading(request, request.scope["path"])
            # Of two who share a device, the one whose puzzles are on it comes first.
            for pupil in sorted(
                pupils, key=lambda each: each.animal != chosen_animal(cookies, tag)
            ):
                if pupil.settings.language in LANGUAGES:
                    return pupil.settings.language
    return chosen_language(cookies, tag) or best_of(headers.get("accept-language", ""))


async def pupils_reading(request: HTTPConnection, page: str) -> list[Pupil]:
    """A teacher's pages are hers, and a card's is its owner's, whoever is signed in here."""
    is_anothers = page.startswith((url_for("my_classes"), url_for("card", "")))
    visit = None if is_anothers else await visit_here(request)
    return visit.pupils if visit else []


def page_left(request: HTTPConnection) -> str | None:
    with suppress(ValueError):
        _, _, path, query, _ = urlsplit(request.headers.get("referer", ""))
        if path.startswith("/") and not path.startswith(("//", "/\\")):
            return f"{path}?{query}" if query else path
    return None
