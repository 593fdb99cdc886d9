"""Every refusal as a status and one sentence: JSON for the API, a page for people."""

from collections.abc import Callable, Coroutine, Mapping
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote

from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from zeronine.classroom.lessons.live_lessons import NoLessonError
from zeronine.core.phrase import say
from zeronine.store.database import DamagedError, StorageError
from zeronine.tables.commands import StrangerError
from zeronine.tables.runner import NoTableError
from zeronine.tables.workers import WorkerError
from zeronine.web.pages import render
from zeronine.web.play.messages import first_fault

EXPECTED = (
    HTTPException,
    RequestValidationError,
    ValidationError,
    NoTableError,
    NoLessonError,
    StrangerError,
    StorageError,
    WorkerError,
    ClientDisconnect,
)


class Trouble(NamedTuple):
    status: int
    message: str
    headers: Mapping[str, str] | None = None


def trouble_of(error: Exception) -> Trouble:
    match error:
        case NoTableError():
            return Trouble(404, str(say("That game is not here. It may have been tidied away.")))
        case NoLessonError():
            return Trouble(404, str(say("That lesson is not here. Ask your teacher for the code.")))
        case StrangerError():
            message = str(say("You do not have a seat at that game."))
            return Trouble(401, message, {"www-authenticate": "Bearer"})
        case DamagedError():
            damaged = say(
                "Some saved games are damaged. Tell the grown-up who looks after this site."
            )
            return Trouble(503, str(damaged), {"retry-after": "60"})
        case StorageError():
            message = str(say("Games cannot be saved just now. Nothing is lost. Try again soon."))
            return Trouble(503, message, {"retry-after": "1"})
        case WorkerError():
            return Trouble(
                503, str(say("The site is very busy. Try again soon.")), {"retry-after": "2"}
            )
        case RequestValidationError() | ValidationError():
            return Trouble(422, first_fault(error.errors()))
        case HTTPException(status_code=400):  # FastAPI could not even parse the body.
            return Trouble(422, str(say("The request is not readable.")))
        case HTTPException(status_code=404, detail=HTTPStatus.NOT_FOUND.phrase):
            return Trouble(404, str(say("There is no page here.")))
        case HTTPException(status_code=405):
            return Trouble(405, str(say("That cannot be done here.")), error.headers)
        case HTTPException():
            return Trouble(error.status_code, error.detail, error.headers)
        case ClientDisconnect():
            return Trouble(400, str(say("The request was cut short.")))
    return Trouble(500, str(say("Something went wrong on our side. Try again.")))


async def _answer(request: Request, error: Exception) -> Response:
    status, message, headers = trouble_of(error)
    if request.url.path.startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"message": message}, status, headers)
    if status == HTTPStatus.METHOD_NOT_ALLOWED and request.method == "GET":
        return RedirectResponse(_page_above(request), 303)
    if isinstance(error, RequestValidationError):  # Its detail is for programmers.
        message = str(say("Something in that form or address is wrong. Go back, and try again."))
    page = render("trouble.html", status=status, message=message, can_retry=status >= 429)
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
