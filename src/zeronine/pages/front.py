"""The home page, the illustrated rules and the language switch."""

from contextlib import suppress

from zeronine.home.application import Home
from zeronine.home.errors import StorageError
from zeronine.home.language import choose_language
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request, game_named

_GAMES_TO_CONTINUE = 3


async def home_page(home: Home, visitor: Visitor, request: Request) -> Reply:
    unfinished = {}
    with suppress(StorageError):  # The rules and the kits can still be had.
        unfinished = await home.playing.unfinished(visitor, _GAMES_TO_CONTINUE)
    return Page("home.html", unfinished=unfinished, learner=visitor.learner)


async def rules(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    return Page("rules.html", game=game_named(name))


async def switch_language(home: Home, visitor: Visitor, request: Request) -> Reply:
    choose_language(visitor.preferences, request.form.get("language", ""))
    return Redirect(request.came_from or request.url_for("home"))
