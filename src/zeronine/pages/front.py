"""The home page and its unfinished games, the illustrated rules and the language switch."""

from contextlib import suppress

from zeronine.home.application import Home
from zeronine.home.errors import StorageError
from zeronine.home.language import choose_language
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request, game_named

_GAMES_TO_CONTINUE = 3  # The rest are a tap away.


async def home_page(home: Home, visitor: Visitor, request: Request) -> Reply:
    unfinished = {}
    with suppress(StorageError):  # The rules and the kits can still be had.
        unfinished = await home.playing.unfinished(visitor, _GAMES_TO_CONTINUE + 1)
    return Page(
        "home.html", unfinished=unfinished, most=_GAMES_TO_CONTINUE, learner=visitor.learner
    )


async def my_games(home: Home, visitor: Visitor, request: Request) -> Reply:
    unfinished = await home.playing.unfinished(visitor)
    return Page("my_games.html", unfinished=unfinished, learner=visitor.learner)


async def put_away(home: Home, visitor: Visitor, request: Request, table_id: str) -> Reply:
    await home.playing.put_away(visitor, table_id, away="back" not in request.form)
    return Redirect(request.came_from or request.url_for("home"))


async def rules(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    return Page("rules.html", game=game_named(name))


async def switch_language(home: Home, visitor: Visitor, request: Request) -> Reply:
    choose_language(visitor.preferences, request.form.get("language", ""))
    return Redirect(request.came_from or request.url_for("home"))
