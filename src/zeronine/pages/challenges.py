"""Beginning a game against one character: a region's, or one on the summit's ladder."""

from zeronine.home.application import Home
from zeronine.home.challenges import Challenge
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request, game_named
from zeronine.tutor.trail.route import REGIONS


async def region_game(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if key not in REGIONS or (learner := visitor.learner) is None:
        return _way_in(request, key)
    challenge = Challenge.closing(REGIONS[key])
    setup, _ = challenge.table(visitor, learner)
    return Page(
        "region_game.html",
        learner=learner,
        region=REGIONS[key],
        game=setup.game,
        rules=setup.rules,
        going=await home.challenges.going(visitor, learner, challenge),
    )


async def begin_region_game(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if key not in REGIONS or (learner := visitor.learner) is None:
        return _way_in(request, key)
    challenge, once = Challenge.closing(REGIONS[key]), request.query.get("once")
    table_id = await home.challenges.begin(visitor, learner, challenge, once)
    return Redirect(request.url_for("board", table_id))


async def begin_ladder_game(
    home: Home, visitor: Visitor, request: Request, name: str, bot: str
) -> Reply:
    if (learner := visitor.learner) is None:
        return Redirect(
            request.url_for(
                "who",
                then=request.url_for("summit"),
            )
        )
    challenge = Challenge.on_the_ladder(game_named(name), bot, await home.trail.standing(learner))
    table_id = await home.challenges.begin(visitor, learner, challenge, request.query.get("once"))
    return Redirect(request.url_for("board", table_id))


def _way_in(request: Request, key: str) -> Redirect:
    if key not in REGIONS:
        return Redirect(request.url_for("trail", lost="yes"))
    return Redirect(request.url_for("who", then=request.url_for("region_game", key)))
