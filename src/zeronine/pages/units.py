"""For a teacher: the units, and each lesson's plan."""

from zeronine.home.application import Home
from zeronine.home.teaching import remembered_place
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.printables.unit_keys import shown
from zeronine.printables.unit_plans import paper_game
from zeronine.tutor.units.catalogue import LESSONS, PROVENANCE, UNITS, unit_of
from zeronine.tutor.units.shape import STEPS


async def every_unit(home: Home, visitor: Visitor, request: Request) -> Reply:
    return Page(
        "units.html",
        units=UNITS.values(),
        steps=STEPS,
        provenance=PROVENANCE,
        place=remembered_place(visitor.preferences),
        lost="lost" in request.query,
    )


async def carry_on(home: Home, visitor: Visitor, request: Request) -> Reply:
    if place := remembered_place(visitor.preferences):
        return Redirect(request.url_for("unit_step", place.subject_key, place.name))
    return Redirect(request.url_for("units"))


async def plan(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if (lesson := LESSONS.get(key)) is None:
        return lost(request)
    return Page(
        "unit_plan.html",
        lesson=lesson,
        unit=unit_of(lesson),
        steps=STEPS,
        provenance=PROVENANCE,
        paper=paper_game(lesson),
        written=shown,
    )


def lost(request: Request) -> Redirect:
    return Redirect(request.url_for("units", lost="yes"))
