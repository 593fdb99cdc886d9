"""The home page and its unfinished games, the illustrated rules and the language switch."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from zeronine.home.application import Home
from zeronine.home.errors import StorageError
from zeronine.home.language import choose_language
from zeronine.home.playing import Unfinished
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request, game_named
from zeronine.pages.trail_map import whereabouts
from zeronine.tutor.trail.standing import Standing

_GAMES_TO_CONTINUE = 3  # The rest are a tap away.
_WENT = {True: "away", False: "back"}  # How an address names the game that has just been moved.


async def home_page(home: Home, visitor: Visitor, request: Request) -> Reply:
    unfinished, standing = {}, Standing({})
    with suppress(StorageError):  # The rules and the kits can still be had.
        unfinished = await home.playing.unfinished(visitor, _GAMES_TO_CONTINUE + 1)
        standing = await home.trail.standing(visitor.learner)
    listing = _listing(unfinished, visitor, request)
    return Page("home.html", most=_GAMES_TO_CONTINUE, **listing, **whereabouts(standing))


async def my_games(home: Home, visitor: Visitor, request: Request) -> Reply:
    unfinished = await home.playing.unfinished(visitor)
    return Page("my_games.html", **_listing(unfinished, visitor, request))


def _listing(games: dict[str, Unfinished], visitor: Visitor, request: Request) -> dict[str, Any]:
    """A game that was just put away or brought back keeps its place, so none slides there."""
    moved = next(
        (each for each, game in games.items() if request.query.get(_WENT[game.put_away]) == each),
        None,
    )
    away = {each for each, game in games.items() if game.put_away != (each == moved)}
    return {
        "unfinished": games,
        "waiting": [pair for pair in games.items() if pair[0] not in away],
        "away": [pair for pair in games.items() if pair[0] in away],
        "moved": moved,
        "learner": visitor.learner,
    }


async def put_away(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    away = "back" not in request.form
    await home.playing.put_away(visitor, table_id, away)
    path, _, query = (request.came_from or request.url_for("home")).partition("?")
    asked = {name: value for name, value in parse_qsl(query) if name not in _WENT.values()}
    if "undo" not in request.form:
        asked[_WENT[away]] = table_id
    return Redirect(f"{path}?{urlencode(asked)}" if asked else path)


async def rules(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    return Page("rules.html", game=game_named(name))


async def switch_language(home: Home, visitor: Visitor, request: Request) -> Reply:
    tag = visitor.shown.tag if visitor.shown else None
    choose_language(visitor.preferences, request.form.get("language", ""), tag)
    return back_to_page(visitor, request.came_from or request.url_for("home"))


def back_to_page(visitor: Visitor, address: str) -> Redirect:
    """It stays its own learner's page, though another has been chosen since."""
    shown, (path, _, query) = visitor.shown, address.partition("?")
    if shown is None or shown == replace(visitor, shown=None).learner:
        return Redirect(address)
    return Redirect(f"{path}?{urlencode(dict(parse_qsl(query)) | {'who': shown.tag})}")
