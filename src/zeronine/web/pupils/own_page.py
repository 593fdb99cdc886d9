"""A pupil's own page outside a lesson: games and puzzles at their saved level, and "Done"."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from zeronine.classroom.station import own_table
from zeronine.core.ids import id_for
from zeronine.home.playing import Unfinished
from zeronine.home.visitor import choose_animal
from zeronine.pages.request import game_named
from zeronine.store.pupil_devices import Visit
from zeronine.tables import directing
from zeronine.tables.seats import learners_in
from zeronine.tutor.practice import PuzzleRequest
from zeronine.web.device import holder_asking
from zeronine.web.pages import go_to, render
from zeronine.web.pupils.destinations import pupil_context
from zeronine.web.site import site_of
from zeronine.web.visitors import Cookies, device_of, visit_here, visitor_of

router = APIRouter(prefix="/me", include_in_schema=False)

_GAMES_LOOKED_AT = 10


@router.get("")
async def own_page(request: Request) -> Response:
    visit = await visit_here(request)
    if visit is None or visit.lesson_id:
        return _away(visit)
    return render(
        "pupils/own.html",
        visit=visit,
        learner=(await visitor_of(request)).learner,
        unfinished=await _unfinished(request, visit),
        **await pupil_context(request),
    )


@router.post("/play/{name}")
async def own_game(request: Request, name: str, once: str = "") -> Response:
    site, holder, visit = site_of(request), holder_asking(request), await visit_here(request)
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
    return go_to("puzzles", name)


@router.post("/swap")
async def swap_pupil(request: Request, animal: Annotated[str, Form()] = "") -> Response:
    """Two who share a device take turns at puzzles."""
    visit, response = await visit_here(request), go_to("own_page")
    if visit and animal in [pupil.animal for pupil in visit.pupils]:
        cookies = Cookies(request)
        choose_animal(cookies, animal)
        cookies.keep(response)
    return response


@router.post("/done")
async def finish_visit(request: Request) -> Response:
    """At a station their games end too, so that the next child cannot play on in their name."""
    site, visit = site_of(request), await visit_here(request)
    if visit is None or visit.lesson_id:
        return _away(visit)
    for table_id in await _unfinished(request, visit) if visit.way == "station" else ():
        await site.tables.change(table_id, directing.end)
    await site.school.visits.end(holder_asking(request))
    theirs = await site.school.classes.with_id(visit.pupils[0].class_id)
    if theirs and visit.way == "station":
        return go_to("station_page", theirs.station)
    return go_to("home")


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
