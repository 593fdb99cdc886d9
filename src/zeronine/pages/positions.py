"""One position with no table behind it: help with real cards, and the coach that judges it."""

from functools import partial

from zeronine.home.application import Home
from zeronine.home.coaching import Position
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Answer, Page, Reply
from zeronine.pages.request import Fields, MalformedError, Request, game_named
from zeronine.tables.animals import PEOPLE_ANIMALS
from zeronine.tables.view import position_view
from zeronine.tutor.listing import every_play

_LONGEST_FIELD = 400


async def card_form(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    return Page("cards.html", game=game_named(name), fields=typed_fields(request), problem=None)


async def real_cards(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    game, fields = game_named(name), typed_fields(request)
    after = fields.pop("after", None)
    visitor.spend("coaching")
    try:
        position = Position.typed_in(game, fields)
    except ValueError as error:
        return Page("cards.html", status=422, game=game, fields=fields, problem=str(error))
    address = partial(request.url_for, "real_cards", name, **fields)
    if after and (group := await home.play_lists.after(position, after)):
        return Page("more_plays.html", game=game, group=group, address=address)
    given = {
        "view": position_view(*position, PEOPLE_ANIMALS[0]),
        "change": request.url_for("card_form", name, **fields),
    }
    groups = every_play(position.view, game.grader)
    return Page("real_cards.html", game=game, given=given, groups=groups, address=address)


async def check(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    fields = Fields(request.body)
    words, play = home.coaching.check(visitor, _position(name, fields), fields.text("text"))
    return Answer({"ok": play is not None, "message": str(words), "play": play and play.to_json()})


async def hint(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    fields = Fields(request.body)
    asked = (_position(name, fields), fields.hint_request(), fields.text_or_none("in_hand"))
    return Answer(await home.coaching.hint(visitor, *asked))


def typed_fields(request: Request) -> dict[str, str]:
    return {name: value[:_LONGEST_FIELD] for name, value in request.query.items()}


def _position(name: str, fields: Fields) -> Position:
    try:
        return Position.from_json(
            game_named(name), fields.object("rules"), fields.object("position")
        )
    except ValueError as error:
        raise MalformedError(str(error)) from None
