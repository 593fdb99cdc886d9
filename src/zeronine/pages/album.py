"""The album, and its sheets of all the ways to make a number."""

from zeronine.home.application import Home
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.tutor.album import FIRSTS, OWN_PAGES, WAYS_ON_A_SHEET

_PAGES = {**{str(number): number for number in OWN_PAGES}, "more": None}


async def album(home: Home, visitor: Visitor, request: Request) -> Reply:
    if (learner := visitor.learner) is None:
        return Redirect(request.url_for("who", then=request.url_for("album")))
    hers = await home.albums.of(visitor, learner)
    return Page("album.html", learner=learner, album=hers, first_titles=FIRSTS)


async def ways(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if (learner := visitor.learner) is None or key not in _PAGES:
        return Redirect(request.url_for("album", who=learner and learner.tag))
    asked = request.query.get("sheet", "")[:6]
    sheet, found = await home.albums.sheet(
        visitor, learner, _PAGES[key], int(asked) if asked.isdecimal() else 0
    )
    return Page(
        "album_ways.html",
        learner=learner,
        number=_PAGES[key],
        ways=found,
        sheet=sheet,
        has_more=(sheet + 1) * WAYS_ON_A_SHEET < found.found,
    )
