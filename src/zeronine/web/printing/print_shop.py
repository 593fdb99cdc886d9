"""The print page: choices, a preview, and the PDF."""

import re
from collections.abc import Mapping
from random import randrange

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse

from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import quoted
from zeronine.games import GAMES
from zeronine.printables import orders, pdf, shop
from zeronine.printables.game_design import design_of
from zeronine.printables.orders import KitOrder, PrintSettings, WorksheetOrder, tidy_name
from zeronine.web.attachments import attachment
from zeronine.web.device import holder_asking, keep_device
from zeronine.web.pages import game_named, render
from zeronine.web.printing.paper import usual_paper
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)

_FIRST_CHOICES = {
    "ink": "colour",
    "cards": "counters",
    "backs": "no",
    "decks": "1",
    "players": "2",
    "deck": "full",
    "level": "",
    "topic": "",
    "difficulty": "rising",
    "pages": "1",
    "seed": "",
    "names": "",
    "different": "no",
    "do": "preview",
}


@router.get("/print")
async def first_game() -> Response:
    return RedirectResponse(f"/print/{next(iter(GAMES))}/kit", 303)


@router.get("/print/{name}/{what}")
async def print_page(request: Request, name: str, what: str) -> Response:
    return await _answer(request, name, what, {})


@router.post("/print/{name}/{what}")
async def chosen(request: Request, name: str, what: str) -> Response:
    """A POST, so that children's names stay out of addresses and logs."""
    async with request.form() as form:
        fields = {key: text for key, text in form.items() if isinstance(text, str)}
    return await _answer(request, name, what, fields)


async def _answer(request: Request, name: str, what: str, fields: Mapping[str, str]) -> Response:
    game, site, holder = game_named(name), site_of(request), holder_asking(request)
    if what not in ("kit", "worksheet"):
        raise HTTPException(404)
    choices = {**_FIRST_CHOICES, "paper": usual_paper(request), **fields}
    if choices["do"] == "shuffle" or not choices["seed"].strip():
        choices["seed"] = str(randrange(100_000))
    preview, problem, status = None, None, 200
    try:
        order = _order(name, what, choices)
        with site.limits.print_jobs.admit(None):
            if choices["do"] == "pdf":
                site.limits.count_pdf(request, holder)
                result = await site.runner.workers.run(pdf.order_pdf, order)
                return attachment(result.pdf, f"{game.name}-{what}", "pdf")
            site.limits.count_preview(request, holder)
            preview = await site.runner.workers.run(shop.preview, order)
    except ChoiceError as error:
        problem, status = str(error.phrase), 422
    except HTTPException as error:  # Past a limit, the form still keeps what was typed.
        problem, status = error.detail, error.status_code
    page = render(
        "print.html",
        status,
        game=game,
        what=what,
        choices=choices,
        deck_choice=design_of(game).deck_choice,
        orders=orders,
        preview=preview,
        problem=problem,
    )
    keep_device(request, page)
    return page


def _order(name: str, what: str, choices: Mapping[str, str]) -> KitOrder | WorksheetOrder:
    stock = PrintSettings(choices["paper"], colour=choices["ink"] == "colour")
    if what == "kit":
        return KitOrder(
            name,
            stock,
            choices["cards"],
            backs=choices["backs"] == "yes",
            decks=_number(choices["decks"]),
            players=_number(choices["players"]),
            half_deck=choices["deck"] == "half",
        )
    return WorksheetOrder(
        name,
        stock,
        choices["level"],
        choices["topic"],
        choices["difficulty"],
        count=orders.PUZZLES_TO_A_PAGE * _number(choices["pages"]),
        seed=_number(choices["seed"]),
        names=tuple(filter(None, map(tidy_name, choices["names"].splitlines()))),
        different=choices["different"] == "yes",
    )


def _number(text: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,18}\s*", text):
        raise ChoiceError(say("Type a whole number, such as 7, not {text}.", text=quoted(text)))
    return int(text)
