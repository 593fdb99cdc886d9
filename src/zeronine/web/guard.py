"""What every request passes: an origin check, limits of size and time, and protective headers."""

import asyncio
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zeronine.classroom.lists.sheet import LARGEST_FILE
from zeronine.core.phrase import say
from zeronine.core.record_file import LARGEST_RECORD
from zeronine.home.saved_file import LARGEST_SAVED_FILE
from zeronine.web.site import site_of

LARGEST_MESSAGE = 65_536
_LARGEST_AT = {
    re.compile("/review"): LARGEST_RECORD + LARGEST_MESSAGE,
    re.compile("/progress/open"): LARGEST_SAVED_FILE + LARGEST_MESSAGE,
    re.compile("/teach/classes/[^/]+/pupils"): LARGEST_FILE + LARGEST_MESSAGE,
    # A preview sends its list back in base 64, with some fields for each line.
    re.compile("/teach/classes/[^/]+/import(/save)?"): 2 * LARGEST_FILE,
}

_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, send)
        elif _is_foreign(Headers(scope=scope), self._public_url):
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "POST" and scope["path"].startswith("/api/"):
            # curl and urllib label a body as a form unless told otherwise.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        headers, received = Headers(scope=scope), 0
        allowances = (most for path, most in _LARGEST_AT.items() if path.fullmatch(scope["path"]))
        largest = next(allowances, LARGEST_MESSAGE)
        seconds = site_of(HTTPConnection(scope)).stall_seconds
        body_due: float | None = asyncio.get_running_loop().time() + seconds

        async def receive_limited() -> Message:
            nonlocal received, body_due
            try:
                async with asyncio.timeout_at(body_due):
                    message = await receive()
            except TimeoutError:
                words = str(say("The request was cut short."))
                raise HTTPException(408, words, {"connection": "close"}) from None
            if not message.get("more_body"):
                body_due = None  # What comes after the body is the client's leaving.
            received += len(message.get("body", b""))
            if received > largest:
                size = format(largest, ",")
                raise HTTPException(
                    413, str(say("That is too big. The most is {size} bytes.", size=size))
                )
            return message

        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _protected(message["headers"], headers.get("host", ""))
            await send(message)

        app = self._app
        if scope["method"] not in ("GET", "HEAD") and _is_foreign(headers, self._public_url):
            app = JSONResponse({"message": str(say("That was sent from another site."))}, 403)
        await app(scope, receive_limited, send_protected)


def _is_foreign(headers: Headers, public_url: str | None) -> bool:
    """Whether another site's page sent this. Programs send no Origin, and carry no cookie."""
    origin = headers.get("origin")
    if origin is None or origin == public_url or headers.get("sec-fetch-site") == "same-origin":
        return False
    try:
        return urlsplit(origin).netloc not in (headers.get("host"), headers.get("x-forwarded-host"))
    except ValueError:
        return True


def _protected(headers: list[tuple[bytes, bytes]], host: str) -> list[tuple[bytes, bytes]]:
    # Safari before 15.4 does not count a site's own sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    policy = (
        f"default-src 'self'; connect-src 'self'{sockets}; object-src 'none'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
    added = [
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
    ]
    if not any(name == b"cache-control" for name, _ in headers):
        added.append((b"cache-control", b"no-store"))
    return [*headers, *added]
