"""A lesson's game: for two children on one device, or for the class against the bot."""

from zeronine.games import GAMES
from zeronine.home.application import Home
from zeronine.home.teaching import remember_place
from zeronine.home.visitor import Visitor
from zeronine.pages import daily, units
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.tutor.units.catalogue import LESSONS
from zeronine.tutor.units.steps import step_named


async def for_two(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    """A child's page, so it never leads to the answers."""
    if (lesson := LESSONS.get(key)) is None:
        return daily.lost(request)
    game = lesson.play.game
    rules = lesson.play.table_rules
    return Page("pair_game.html", lesson=lesson, game=game, rules=rules)


async def begin_for_two(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if (lesson := LESSONS.get(key)) is None:
        return daily.lost(request)
    game = lesson.play.game
    rules = lesson.play.table_rules
    table_id = await home.teaching.for_two(visitor, game, rules, request.query.get("once"))
    return Redirect(request.url_for("board", table_id))


async def against_the_bot(home: Home, visitor: Visitor, request: Request) -> Reply:
    """The form's `rules` is a lesson's key, or a game's preset such as "get9:3"."""
    asked, once = request.form.get("rules", ""), request.query.get("once")
    presets = {
        f"{game.name}:{grade}": (game, grade)
        for game in GAMES.values()
        for grade in game.menu.presets
    }
    if asked in LESSONS:
        game = LESSONS[asked].play.game
        rules = LESSONS[asked].play.table_rules
        remember_place(visitor.preferences, step_named(asked, "play"))
        table_id = await home.teaching.against_the_bot(visitor, game, rules, "unit_place", once)
    elif asked in presets:
        game, grade = presets[asked]
        rules = game.menu.rules_at(grade)
        table_id = await home.teaching.against_the_bot(visitor, game, rules, "units", once)
    else:
        return units.lost(request)
    return Redirect(request.url_for("board", table_id))
