"""The board with one position on it and no table behind it, and the coach that judges it."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.tables.animals import PEOPLE_ANIMALS
from zeronine.tutor.helping import explained
from zeronine.web.device import holder_asking
from zeronine.web.hints import HintRequest, hint_response
from zeronine.web.pages import game_named, json_response
from zeronine.web.site import site_of

router = APIRouter(prefix="/coach/{name}", include_in_schema=False)


class Position(BaseModel):
    rules: dict[str, Any]
    position: dict[str, Any]


class Answer(Position):
    text: str


class PositionHint(Position, HintRequest):
    in_hand: str | None = None


def base_view(game: AnyGame, rules: Json, seats: list[Json], held: list[int]) -> Json:
    """The keys of a table's view that the board needs, for a table that is not there."""
    return {
        "game": game.name,
        "rules": rules,
        "seats": seats,
        "held": held,
        "actions": ["play"],
        "waiting": [],
        "events": [],
        "last_play": None,
        "open_hands": True,
    }


def lone_view(game: AnyGame, rules: object, view: View, animal: str = PEOPLE_ANIMALS[0]) -> Json:
    base = base_view(game, game.rulebook.write_rules(rules), [{"animal": animal, "bot": None}], [0])
    return base | view.to_json() | {"seat": 0, "stock": None, "exact_position": view.position()}


def _view(request: Request, game: AnyGame, given: Position) -> View:
    site_of(request).limits.count_coaching(request, holder_asking(request))
    try:
        return game.rulebook.view_of(game.rulebook.read_rules(given.rules), given.position)
    except ValueError as error:
        raise HTTPException(422, str(error)) from None


@router.post("/check")
async def check(request: Request, name: str, given: Answer) -> Response:
    game = game_named(name)
    view = _view(request, game, given)
    play = view.judge(given.text)
    if isinstance(play, Refusal):
        message = str(explained(game, view, given.text, play).phrase)
        return json_response({"ok": False, "message": message, "play": None})
    praise = say("Yes! That takes {count} cards.", count=len(play.cards))
    return json_response({"ok": True, "message": str(praise), "play": play.to_json()})


@router.post("/hint")
async def hint(request: Request, name: str, given: PositionHint) -> Response:
    game = game_named(name)
    return await hint_response(
        request, game, given.rules, _view(request, game, given), given, given.in_hand
    )
