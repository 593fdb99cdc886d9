"""Picking an animal, "My progress", and what a parent can do from there."""

from collections.abc import Mapping

from zeronine.home.application import Home
from zeronine.home.visitor import Visitor, chosen_animal
from zeronine.pages.printing import paper_asked_for, printout
from zeronine.pages.replies import File, Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.tables.animals import PEOPLE_ANIMALS

_ROUTES_AFTER = {"": "home", "puzzles": "puzzle_menu", "progress": "progress"}


async def who(home: Home, visitor: Visitor, request: Request) -> Reply:
    return Page(
        "who.html",
        animals=PEOPLE_ANIMALS,
        here=visitor.learners,
        chosen=chosen_animal(visitor.preferences),
        then=_then(request, request.query),
    )


async def pick(home: Home, visitor: Visitor, request: Request) -> Reply:
    is_remembered = await home.animals.pick(visitor, request.form.get("animal", ""))
    then = _then(request, request.form) if is_remembered else ""
    return Redirect(request.url_for(_ROUTES_AFTER[then]) if then in _ROUTES_AFTER else then)


async def progress(home: Home, visitor: Visitor, request: Request) -> Reply:
    if visitor.learner is None:
        return Redirect(request.url_for("who", then="progress"))
    return Page(
        "progress.html",
        learner=visitor.learner,
        progress=await home.animals.progress(visitor.learner),
        paper=visitor.paper,
    )


async def own_sheet(home: Home, visitor: Visitor, request: Request) -> Reply:
    settings = paper_asked_for(request.query, visitor.paper)
    if visitor.learner is None:
        return Redirect(request.url_for("progress"))
    return printout("worksheets", await home.printing.own_sheet(visitor, visitor.learner, settings))


async def saved_file(home: Home, visitor: Visitor, request: Request, animal: str) -> Reply:
    return File(animal, "json", home.animals.saved_file(visitor, animal))


async def delete(home: Home, visitor: Visitor, request: Request, animal: str) -> Reply:
    await home.animals.delete(visitor, animal)
    return Redirect(request.url_for("who"))


def _then(request: Request, fields: Mapping[str, str]) -> str:
    """Where the child was going when they were asked who they are: a name, or an address."""
    then = fields.get("then", "")
    return then if then in _ROUTES_AFTER or request.addresses.is_local(then) else ""
