"""For an adult: the link and QR code of a stage, a day's puzzle or a single puzzle."""

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.home.application import Home
from zeronine.home.visitor import Visitor
from zeronine.pages.daily import lost, puzzle_title
from zeronine.pages.dates import day_title
from zeronine.pages.replies import Page, Reply
from zeronine.pages.request import Request
from zeronine.tutor.daily import SIZES, daily_puzzle, day_named
from zeronine.tutor.single import from_code
from zeronine.tutor.trail.route import STAGES, region_of


async def share(home: Home, visitor: Visitor, request: Request) -> Reply:
    """A server adds its `root`. Without one, the page's script uses the page's own address."""
    visitor.spend("coaching")
    address = request.query.get("what", "").partition("?")[0]  # So it names no learner.
    about = _about(request, address)
    if about is None:
        return lost(request)
    nothing: Json = dict.fromkeys(("stage", "region", "single", "root", "only_loopback"))
    return Page("share.html", address=address, **nothing | about)


def _about(request: Request, address: str) -> Json | None:
    *_, before, last = ["", *address.split("/")]
    if address == request.url_for("daily"):
        return {"title": say("Today’s puzzle"), "detail": say("Three new puzzles every day.")}
    if last in STAGES and address == request.url_for("stage", last):
        stage = STAGES[last]
        return {"title": stage.title, "detail": stage.idea} | {
            "stage": stage,
            "region": region_of(stage),
        }
    if (day := day_named(last)) and address == request.url_for("daily_day", last):
        return {"title": say("Three puzzles"), "detail": day_title(day)}
    day = day_named(before)
    if day and last in SIZES and address == request.url_for("daily_puzzle", before, last):
        single = daily_puzzle(day, last)
        return {"title": puzzle_title(last), "detail": day_title(day), "single": single}
    if address == request.url_for("one_puzzle", last) and (linked := from_code(last)):
        return {"title": say("A puzzle for you"), "detail": linked.game.title, "single": linked}
    return None
