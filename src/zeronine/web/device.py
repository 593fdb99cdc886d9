"""Who is asking: a program with a bearer token, or a browser with its device cookie."""

import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from zeronine.home.live_tables import Room
from zeronine.tables.seats import holder_of
from zeronine.web.site import site_of

_COOKIE = "zeronine_device"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")
_A_YEAR = 365 * 24 * 3600


def new_token() -> str:
    return secrets.token_urlsafe(24)


def device_token(connection: HTTPConnection) -> str:
    """This browser's token. A new one holds no seat, and lasts only if `keep_device` is called."""
    token = connection.cookies.get(_COOKIE, "")
    if not _TOKEN.fullmatch(token):
        token = connection.scope.setdefault("zeronine.new_token", new_token())
    return token


def keep_device(connection: HTTPConnection, response: Response) -> None:
    set_cookie(connection, response, _COOKIE, device_token(connection))


def set_cookie(
    connection: HTTPConnection, response: Response, name: str, value: str, seconds: int = _A_YEAR
) -> None:
    secure = connection.scope["scheme"] == "https"
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")


def holder_asking(connection: HTTPConnection) -> str:
    authorization = connection.headers.get("authorization", "")
    scheme, _, token = authorization.partition(" ")
    # A proxy's own Basic password is no reason to overlook the cookie.
    return holder_of(token.strip() if scheme.lower() == "bearer" else device_token(connection))


async def seated_room(connection: HTTPConnection, table_id: str) -> tuple[Room, str]:
    """The table and the asker's holder. Raises `NoTableError` or `StrangerError`."""
    holder = holder_asking(connection)
    return await site_of(connection).tables.seated(table_id, holder), holder
