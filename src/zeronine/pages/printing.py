"""The print page: choices, a preview, and the print-out."""

import re
from collections.abc import Mapping

from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import quoted
from zeronine.games import GAMES
from zeronine.home.application import Home
from zeronine.home.errors import NotFoundError, TooManyError
from zeronine.home.ports import Printed
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import File, Page, Redirect, Reply
from zeronine.pages.request import MalformedError, Request, game_named
from zeronine.printables import orders
from zeronine.printables.game_design import design_of
from zeronine.printables.orders import (
    KitOrder,
    Order,
    PrintSettings,
    UnitOrder,
    WorksheetOrder,
    tidy_name,
)
from zeronine.tutor.units.catalogue import UNITS

_WHOLE_NUMBER = re.compile(r"\s*[0-9]{1,18}\s*")
_FIRST_CHOICES = {
    "ink": "colour",
    "cards": "counters",
    "backs": "no",
    "decks": "1",
    "players": "2",
    "deck": "full",
    "level": "",
    "topic": "",
    "target": "",
    "difficulty": "rising",
    "pages": "1",
    "seed": "",
    "page_seed": "",
    "names": "",
    "different": "no",
    "unit": "1",
    "lesson": "",
    "do": "preview",
}


async def first_kit(home: Home, visitor: Visitor, request: Request) -> Reply:
    return Redirect(request.url_for("print", next(iter(GAMES)), "kit"))


async def print_page(home: Home, visitor: Visitor, request: Request, name: str, what: str) -> Reply:
    """Its form is posted, so that children's names stay out of addresses and logs.

    A unit has lessons of both games, and is the same under either `name`.
    """
    game = game_named(name)
    if what not in ("kit", "worksheet", "unit"):
        raise NotFoundError
    linked = {key: request.query[key] for key in ("unit", "lesson") if key in request.query}
    choices = {**_FIRST_CHOICES, "paper": visitor.paper, **linked, **request.form}
    # With no seed typed, the preview and the print-out both take the one that the page came with.
    choices["seed"] = choices["seed"].strip() or choices["page_seed"]
    if choices["do"] == "shuffle" or not choices["seed"]:
        choices["seed"] = str(home.printing.new_seed())
    preview, problem, status = None, None, 200
    if _WHOLE_NUMBER.fullmatch(choices["seed"]):
        choices["page_seed"] = choices["seed"]
    try:
        order = _order(name, what, choices)
        if choices["do"] == "pdf":
            return printout(_file_name(order, what), await home.printing.order(visitor, order))
        preview = await home.printing.preview(visitor, order)
    except ChoiceError as error:
        problem, status = error.phrase, 422
    except TooManyError as error:  # Past a limit, the form still keeps what was typed.
        problem, status = error.phrase, 429
    return Page(
        "print.html",
        status,
        game=game,
        what=what,
        choices=choices,
        deck_choice=design_of(game).deck_choice,
        orders=orders,
        units=UNITS,
        preview=preview,
        problem=problem,
    )


def printout(about: str, printed: Printed) -> Reply:
    return File(about, "pdf", printed) if isinstance(printed, bytes) else printed


def paper_asked_for(query: Mapping[str, str], usual: str) -> PrintSettings:
    try:
        return PrintSettings(query.get("paper") or usual)
    except ChoiceError as error:
        raise MalformedError(str(error)) from None


def _file_name(order: Order, what: str) -> str:
    if isinstance(order, UnitOrder):
        return f"lesson-{order.lesson_key}" if order.lesson_key else f"unit-{order.number}"
    return f"{order.game_name}-{what}"


def _order(name: str, what: str, choices: Mapping[str, str]) -> Order:
    settings = PrintSettings(choices["paper"], colour=choices["ink"] == "colour")
    if what == "unit":
        return UnitOrder(choices["unit"], settings, choices["lesson"])
    if what == "kit":
        return KitOrder(
            name,
            settings,
            choices["cards"],
            backs=choices["backs"] == "yes",
            decks=_number(choices["decks"]),
            players=_number(choices["players"]),
            half_deck=choices["deck"] == "half",
            level=choices["level"],
        )
    return WorksheetOrder(
        name,
        settings,
        choices["level"],
        choices["topic"],
        choices["difficulty"],
        count=orders.PUZZLES_TO_A_PAGE * _number(choices["pages"]),
        seed=_number(choices["seed"]),
        names=tuple(filter(None, map(tidy_name, choices["names"].splitlines()))),
        different=choices["different"] == "yes",
        target=_number(choices["target"]) if choices["target"] else None,
    )


def _number(text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text):
        raise ChoiceError(say("Type a whole number, such as 7, not {text}.", text=quoted(text)))
    return int(text)
