"""A stage of the trail, the short try that jumps to a region, and the way to whatever is next."""

from zeronine.core.phrase import say
from zeronine.core.stages import Region, Stage
from zeronine.home.application import Home
from zeronine.home.errors import NotFoundError
from zeronine.home.visitor import Visitor
from zeronine.pages import rounds
from zeronine.pages.replies import Redirect, Reply
from zeronine.pages.request import Request
from zeronine.pages.rounds import LookBack, RoundPage, Way
from zeronine.tutor.rounds import Round
from zeronine.tutor.trail.courses import StageCourse, TryCourse, stage_before
from zeronine.tutor.trail.route import REGIONS, STAGES, region_of
from zeronine.tutor.trail.standing import Standing


async def what_is_next(home: Home, visitor: Visitor, request: Request) -> Reply:
    if visitor.learner is None:
        return Redirect(request.url_for("who", then=request.url_for("trail_next")))
    standing = await home.trail.standing(visitor.learner)
    return Redirect(address_of(request, standing.next, visitor.learner.tag))


async def stage(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if key not in STAGES:
        return Redirect(request.url_for("trail", lost="yes"))
    return await rounds.visit(home, visitor, request, _stage_page(visitor, request, STAGES[key]))


async def stage_step(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if key not in STAGES:
        raise NotFoundError
    return await rounds.step(home, visitor, request, _stage_page(visitor, request, STAGES[key]))


async def region_try(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if key not in REGIONS:
        return Redirect(request.url_for("trail", lost="yes"))
    return await rounds.visit(home, visitor, request, _try_page(visitor, request, REGIONS[key]))


async def try_step(home: Home, visitor: Visitor, request: Request, key: str) -> Reply:
    if key not in REGIONS:
        raise NotFoundError
    return await rounds.step(home, visitor, request, _try_page(visitor, request, REGIONS[key]))


def address_of(request: Request, place: Stage | Region | None, who: str | None) -> str:
    """Of a stage, a region's closing game, or the summit."""
    if place is None:
        return request.url_for("summit", who=who)
    route = "stage" if isinstance(place, Stage) else "region_game"
    return request.url_for(route, place.key, who=who)


def _stage_page(visitor: Visitor, request: Request, stage: Stage) -> RoundPage:
    course, who = StageCourse(stage), visitor.learner.tag if visitor.learner else None
    to_map = Way(say("Map"), "map", request.url_for("trail", who=who))

    def look_back(now: Round, standing: Standing) -> LookBack:
        stars = course.stars(now.past)
        again = Way(say("Again"), "again", address_of(request, stage, who))
        if not stars:
            return LookBack(say("Good try!"), [to_map, again], won=False)
        ways = [to_map, again]
        if stars == 1 and (before := stage_before(stage)):
            ways.insert(1, Way(say("An easier one"), "back", address_of(request, before, who)))
        onward = Way(say("Next"), "pass", address_of(request, _after(stage, standing), who))
        kept = say("You keep the {stars} stars that you had.", stars=standing.stars(stage))
        more = kept if standing.stars(stage) > stars else stage.idea
        return LookBack(say("You did it!"), [*ways, onward], stars, more=more)

    return RoundPage(
        course,
        stage.title,
        lambda tag: address_of(request, stage, tag),
        to_map,
        look_back,
        say("Share this stage"),
    )


def _after(stage: Stage, standing: Standing) -> Stage | Region | None:
    """Her next place; but away from her own region, the next one there."""
    region = region_of(stage)
    if region is standing.region:
        return standing.next
    return next(iter(region.stages[region.stages.index(stage) + 1 :]), region)


def _try_page(visitor: Visitor, request: Request, region: Region) -> RoundPage:
    course, who = TryCourse(region), visitor.learner.tag if visitor.learner else None
    to_map = Way(say("Map"), "map", request.url_for("trail", who=who))

    def look_back(now: Round, standing: Standing) -> LookBack:
        if not course.scores(now.past):
            onward = Way(say("Next"), "pass", address_of(request, standing.next, who))
            more = say("The trail will teach you these. Try again when you like.")
            again = Way(say("Again"), "again", address(who))
            return LookBack(say("Good try!"), [to_map, again, onward], won=False, more=more)
        further = [
            Way(say("Jump again"), "hops", request.url_for("region_try", each.key, who=who))
            for each in [course.further(now.past)]
            if each
        ]
        first = next((each for each in region.stages if not standing.stars(each)), region)
        start = Way(say("Start here"), "pass", address_of(request, first, who))
        return LookBack(say("You made the jump!"), [to_map, *further, start], more=region.title)

    def address(tag: str | None) -> str:
        return request.url_for("region_try", region.key, who=tag)

    return RoundPage(course, region.title, address, to_map, look_back)
