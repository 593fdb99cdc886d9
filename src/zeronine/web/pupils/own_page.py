"""A pupil's own page outside a lesson: their next stage, games and puzzles, and "Done"."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from zeronine.classroom.station import own_table
from zeronine.classroom.trail_places import TrailPlace
from zeronine.core.ids import id_for
from zeronine.home.errors import LearnerGoneError
from zeronine.home.playing import Unfinished
from zeronine.home.visitor import choose_animal
from zeronine.pages.request import game_named
from zeronine.pages.trail_map import whereabouts
from zeronine.store.pupil_devices import Visit
from zeronine.tables.seats import learners_in
from zeronine.tutor.practice import PuzzleRequest
from zeronine.web.device import holder_asking
from zeronine.web.pages import go_to, render
from zeronine.web.pupils.destinations import pupil_context
from zeronine.web.site import site_of
from zeronine.web.visitors import Cookies, device_of, learners_here, visit_here, visitor_of

router = APIRouter(prefix="/me", include_in_schema=False)

_GAMES_LOOKED_AT = 10


@router.get("")
async def own_page(request: Request) -> Response:
    visit = await visit_here(request)
    if visit is None or visit.lesson_id:
        return _away(visit)
    visitor = await visitor_of(request)
    place = TrailPlace(await site_of(request).home.trail.standing(visitor.learner), visitor.grade)
    return render(
        "pupils/own.html",
        visit=visit,
        learner=visitor.learner,
        **whereabouts(place.standing),
        start=place.start,
        started_stage=place.next_stage if place.start and place.has_stars_in(place.start) else None,
        whose=await learners_here(request),
        unfinished=await _unfinished(request, visit),
        **await pupil_context(request),
    )


@router.post("/play/{name}")
async def own_game(request: Request, name: str, once: str = "") -> Response:
    site, holder, visit = site_of(request), holder_asking(request), await _visit_shown(request)
    if visit is None or visit.lesson_id:
        return _away(visit)
    site.limits.count_table(request, holder)
    table_id = id_for(once, holder, name, [pupil.id for pupil in visit.pupils])
    await site.tables.open(*own_table(game_named(name), visit.pupils, holder), table_id=table_id)
    return go_to("board", table_id)


@router.post("/puzzles/{name}")
async def own_puzzles(request: Request, name: str) -> Response:
    visit, visitor, game = await visit_here(request), await visitor_of(request), game_named(name)
    if visit is None or visitor.learner is None or visit.lesson_id:
        return _away(visit)
    practice = site_of(request).home.puzzles.of(visitor, visitor.learner, game)
    await practice.start(PuzzleRequest.for_grade(game, visitor.grade))
    return go_to("puzzles", name, who=visitor.learner.tag)


@router.post("/swap")
async def swap_pupil(request: Request, animal: Annotated[str, Form()] = "") -> Response:
    """Two who share a device take turns at puzzles."""
    visit, response = await _visit_shown(request), go_to("own_page")
    if visit and animal in [pupil.animal for pupil in visit.pupils]:
        cookies = Cookies(request)
        choose_animal(cookies, animal)
        cookies.keep(response)
    return response


@router.post("/done")
async def finish_visit(request: Request) -> Response:
    """At a station their games end too. At home they wait for the card to be used again."""
    visit = await _visit_shown(request)
    if visit is None or visit.lesson_id:
        return _away(visit)
    with_games = visit.way == "station"
    await site_of(request).school.visits.end(holder_asking(request), with_games=with_games)
    return await _to_the_names(request, visit)


@router.post("/not-me")
async def not_me(request: Request) -> Response:
    """The name is given back, and the teacher is asked whose the work under it is."""
    visit, learner = await visit_here(request), (await visitor_of(request)).learner
    if visit is None or learner is None:
        return _away(visit)
    await site_of(request).school.corrections.disown(holder_asking(request), learner.id)
    return await _to_the_names(request, visit)


async def _visit_shown(request: Request) -> Visit | None:
    """Raises `LearnerGoneError` unless those whom the page greets are just those who are here."""
    shown = (await visitor_of(request)).shown
    if shown and "pupils" in request.query_params:
        tags = [each.tag for each in await learners_here(request)]
        if tags != request.query_params["pupils"].split():
            raise LearnerGoneError
    return await visit_here(request)


async def _to_the_names(request: Request, visit: Visit) -> Response:
    if visit.way != "station":
        return _away(visit)
    theirs = await site_of(request).school.classes.with_id(visit.pupils[0].class_id)
    return go_to("station_page", theirs.station) if theirs else go_to("home")


def _away(visit: Visit | None) -> Response:
    return go_to("lesson_page", visit.lesson_id) if visit and visit.lesson_id else go_to("home")


async def _unfinished(request: Request, visit: Visit) -> dict[str, Unfinished]:
    theirs = {pupil.id for pupil in visit.pupils}
    games = await site_of(request).home.playing.unfinished(device_of(request), _GAMES_LOOKED_AT)
    return {
        table_id: game
        for table_id, game in games.items()
        if learners_in(game.table.seats) & theirs and not game.table.setup.lesson
    }
