"""Marks a device that came by a station link, so that it alone is led back there."""

from secrets import compare_digest

from fastapi import Request, Response

from zeronine.web.device import set_cookie
from zeronine.web.site import site_of

_COOKIE = "zeronine_station"


def mark_as_station(request: Request, response: Response, station: str) -> Response:
    set_cookie(request, response, _COOKIE, station)
    return response


async def station_of_this_device(request: Request) -> str | None:
    """Whatever its class. None once the link has been replaced."""
    known = request.cookies.get(_COOKIE)
    return known if known and await site_of(request).school.classes.at_station(known) else None


async def station_known_here(request: Request, class_id: str) -> str | None:
    """None once the link has been replaced."""
    found = await site_of(request).school.classes.with_id(class_id)
    known = request.cookies.get(_COOKIE, "")
    return known if found and compare_digest(known.encode(), found.station.encode()) else None
