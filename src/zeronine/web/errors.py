"""Every refusal as a status and one sentence: JSON for the API, a page for people."""

from collections.abc import Callable, Coroutine
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from zeronine.classroom.lessons.live_lessons import NoLessonError
from zeronine.core.phrase import say
from zeronine.home.errors import NotFoundError
from zeronine.pages import trouble
from zeronine.pages.request import MalformedError
from zeronine.pages.trouble import Trouble
from zeronine.web.pages import html_response
from zeronine.web.play.messages import first_fault

EXPECTED = (
    *trouble.EXPECTED,
    HTTPException,
    RequestValidationError,
    ValidationError,
    NoLessonError,
    ClientDisconnect,
)


def trouble_of(error: Exception) -> Trouble:
    match error:
        case NoLessonError():
            return Trouble(404, say("That lesson is not here. Ask your teacher for the code."))
        case RequestValidationError() | ValidationError():
            return Trouble(422, first_fault(error.errors()))
        case HTTPException(status_code=400):  # FastAPI could not even parse the body.
            return Trouble(422, say("The request is not readable."))
        case HTTPException(status_code=404, detail=HTTPStatus.NOT_FOUND.phrase):
            return trouble.trouble_of(NotFoundError())
        case HTTPException(status_code=405):
            return Trouble(405, say("That cannot be done here."), error.headers)
        case HTTPException():
            return Trouble(error.status_code, error.detail, error.headers)
        case ClientDisconnect():
            return Trouble(400, say("The request was cut short."))
    return trouble.trouble_of(error)


async def _answer(request: Request, error: Exception) -> Response:
    status, message, headers = trouble_of(error)
    if request.url.path.startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"message": str(message)}, status, headers)
    if status == HTTPStatus.METHOD_NOT_ALLOWED and request.method == "GET":
        return RedirectResponse(_page_above(request), 303)
    if isinstance(error, RequestValidationError | MalformedError):  # Its detail is for programmers.
        message = say("Something in that form or address is wrong. Go back, and try again.")
    page = html_response(Trouble(status, message).page())
    page.headers.update(headers or {})
    return page


def _page_above(request: Request) -> str:
    """A form's own address has no page, but "Try again" and the language switch both ask for it."""
    pages = [
        route.path_regex
        for route in iter_route_contexts(request.app.routes)
        if "GET" in (getattr(route, "methods", None) or ())
    ]
    above = map(str, PurePosixPath(request.scope["path"]).parents)
    return quote(next((path for path in above if any(page.match(path) for page in pages)), "/"))


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = (
    dict.fromkeys((*EXPECTED, Exception), _answer)
)
