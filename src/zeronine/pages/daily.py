"""Today's puzzles, those of other days, and a puzzle that came in a link."""

from collections.abc import Callable, Sequence

from zeronine.core.phrase import Phrase, say
from zeronine.home.application import Home
from zeronine.home.errors import NotFoundError
from zeronine.home.visitor import Visitor
from zeronine.pages import rounds
from zeronine.pages.dates import day_title, month_of
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.pages.rounds import LookBack, RoundPage, Way
from zeronine.tutor.daily import FIRST_DAY, SIZES, daily_puzzle, day_named, sizes_solved
from zeronine.tutor.rounds import Round
from zeronine.tutor.single import from_code
from zeronine.tutor.single_courses import DailyCourse, SingleCourse
from zeronine.tutor.trail.standing import Standing


async def sizes(home: Home, visitor: Visitor, request: Request, day: str | None = None) -> Reply:
    """The page's script asks again with `today`, if the device's date is not the host's."""
    today = day_named(request.query.get("today", "")) or home.daily.today()
    shown = today if day is None else day_named(day)
    if shown is None:
        return lost(request)
    earned = await home.daily.earned(visitor.learner)
    in_month = day_named(request.query.get("month", "")) or shown
    return Page(
        "daily.html",
        learner=visitor.learner,
        today=today,
        day=shown,
        here=request.url_for("daily") if day is None else request.url_for("daily_day", day),
        first_day=FIRST_DAY,
        month=month_of(in_month, from_sunday=visitor.paper == "letter"),
        sizes=SIZES,
        puzzles={size: daily_puzzle(shown, size) for size in SIZES},
        solved=lambda each: sizes_solved(earned, each),
        day_title=day_title,
    )


async def of_a_day(home: Home, visitor: Visitor, request: Request, day: str, size: str) -> Reply:
    page = _daily_page(visitor, request, day, size)
    return await rounds.visit(home, visitor, request, page) if page else lost(request)


async def day_step(home: Home, visitor: Visitor, request: Request, day: str, size: str) -> Reply:
    if (page := _daily_page(visitor, request, day, size)) is None:
        raise NotFoundError
    return await rounds.step(home, visitor, request, page)


async def of_a_link(home: Home, visitor: Visitor, request: Request, code: str) -> Reply:
    page = _linked_page(visitor, request, code)
    return await rounds.visit(home, visitor, request, page) if page else lost(request)


async def link_step(home: Home, visitor: Visitor, request: Request, code: str) -> Reply:
    if (page := _linked_page(visitor, request, code)) is None:
        raise NotFoundError
    return await rounds.step(home, visitor, request, page)


def lost(request: Request) -> Redirect:
    return Redirect(request.url_for("trail", lost="yes"))


def puzzle_title(size: str) -> Phrase:
    return {
        "small": say("Small puzzle"),
        "middle": say("Middle puzzle"),
        "big": say("Big puzzle"),
    }[size]


def _daily_page(visitor: Visitor, request: Request, text: str, size: str) -> RoundPage | None:
    day, who = day_named(text), visitor.learner.tag if visitor.learner else None
    if day is None or size not in SIZES:
        return None
    back = Way(say("Calendar"), "calendar", request.url_for("daily_day", text, who=who))
    bigger = [
        Way(puzzle_title(each), "stairs", request.url_for("daily_puzzle", text, each, who=who))
        for each in [*SIZES][[*SIZES].index(size) + 1 :]
    ]
    done = Way(say("All done"), "home", request.url_for("home"))
    return RoundPage(
        DailyCourse(day, size),
        puzzle_title(size),
        lambda tag: request.url_for("daily_puzzle", text, size, who=tag),
        back,
        looking_back([back, *bigger[:1], done], say("Now ask a friend to try it.")),
        share=say("Share this puzzle"),
    )


def _linked_page(visitor: Visitor, request: Request, code: str) -> RoundPage | None:
    visitor.spend("coaching")
    single, who = from_code(code), visitor.learner.tag if visitor.learner else None
    if single is None:
        return None
    more = Way(say("Other puzzles"), "puzzle", request.url_for("puzzle_menu", who=who))
    return RoundPage(
        SingleCourse(single),
        say("A puzzle for you"),
        lambda tag: request.url_for("one_puzzle", code, who=tag),
        Way(say("Map"), "map", request.url_for("trail", who=who)),
        looking_back([more, Way(say("All done"), "home", request.url_for("home"))]),
        share=say("Share this puzzle"),
    )


def looking_back(
    ways: Sequence[Way], more: Phrase | None = None
) -> Callable[[Round, Standing], LookBack]:
    def look_back(now: Round, standing: Standing) -> LookBack:
        if now.past[-1].solved:
            return LookBack(say("You did it!"), ways, more=more)
        return LookBack(say("Good try!"), ways, won=False)

    return look_back
