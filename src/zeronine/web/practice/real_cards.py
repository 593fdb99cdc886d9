"""A helper for a game with real cards: tap in what lies on the table, and get the coach."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from zeronine.tutor.listing import every_play
from zeronine.web.device import holder_asking
from zeronine.web.pages import game_named, render
from zeronine.web.practice.desk import lone_view
from zeronine.web.site import site_of

router = APIRouter(prefix="/cards", include_in_schema=False)

_LONGEST_FIELD = 400


def _fields(request: Request) -> dict[str, str]:
    return {name: value[:_LONGEST_FIELD] for name, value in request.query_params.items()}


@router.get("/{name}")
async def card_form(request: Request, name: str) -> Response:
    return render("cards.html", game=game_named(name), fields=_fields(request), problem=None)


@router.get("/{name}/help")
async def helper(request: Request, name: str) -> Response:
    game, fields = game_named(name), _fields(request)
    site_of(request).limits.count_coaching(request, holder_asking(request))
    try:
        rules = game.menu.chosen_rules({**game.menu.first_choices, **fields})
        view = game.rulebook.view_of(rules, game.menu.read_position(fields))
    except ValueError as error:
        return render("cards.html", status=422, game=game, fields=fields, problem=str(error))
    given = {"view": lone_view(game, rules, view), "change": f"/cards/{name}?{urlencode(fields)}"}
    return render("real_cards.html", game=game, given=given, listing=every_play(view, game.grader))
