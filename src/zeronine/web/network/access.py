"""Who gets the button that opens the site to the network: a browser on this computer."""

import re
from contextvars import ContextVar
from ipaddress import ip_address
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from zeronine.web.network.opening import FROM_THE_NETWORK
from zeronine.web.site import site_of

# Any other name could be a stranger's, pointed at this computer so that their page counts as ours.
_OWN_NAME = re.compile(r"(localhost|127(\.[0-9]{1,3}){3}|\[::1\])(:[0-9]+)?", re.IGNORECASE)
_OF_A_PROXY = re.compile(r"forwarded|x-forwarded-.*|via|x-real-ip")

_request: ContextVar[HTTPConnection | None] = ContextVar("request", default=None)


class Network(NamedTuple):
    is_open: bool
    addresses: list[str]  # None work once the computer has left the network that it opened to.


def is_at_this_computer(request: HTTPConnection) -> bool:
    site, headers, client = site_of(request), request.headers, request.client
    return (
        site.opening is not None
        and site.address.is_loopback
        and not site.address.public_url
        and not came_by_opening(request)
        and not any(map(_OF_A_PROXY.fullmatch, headers))
        # Nginx, left as it comes, adds no header and names this computer. It does speak HTTP/1.0.
        and request.scope["http_version"] != "1.0"
        and _OWN_NAME.fullmatch(headers.get("host", "")) is not None
        and client is not None
        and ip_address(client.host).is_loopback
    )


def is_from_our_page(request: HTTPConnection) -> bool:
    """Stricter than the guard, which lets in a program that names no origin."""
    headers = request.headers
    is_ours = headers.get("origin") == f"http://{headers.get('host')}"
    return is_ours and headers.get("sec-fetch-site", "same-origin") == "same-origin"


def came_by_opening(request: HTTPConnection) -> bool:
    return FROM_THE_NETWORK in request.scope


def network() -> Network | None:
    """For templates. It is `None` unless the page is for someone who gets the button."""
    request = _request.get()
    if request is None or not is_at_this_computer(request):
        return None
    address = site_of(request).address
    return Network(bool(address.opened), address.from_other_devices())


class NotingRequest:
    """Lets `network` know who is asking, so that no route has to."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A new connection's task can inherit the context of the request that opened the site.
        _request.set(HTTPConnection(scope) if scope["type"] == "http" else None)
        await self._app(scope, receive, send)
