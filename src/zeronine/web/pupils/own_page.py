"""A pupil's own page outside a lesson: games and puzzles at their saved level, and "Done"."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom.station import own_table, puzzle_request_at
from zeronine.store import classes
from zeronine.store.pupil_devices import Visit, end_visit
from zeronine.tables import directing
from zeronine.tables.runner import NoTableError
from zeronine.tables.seats import learners_in
from zeronine.tables.table import Table
from zeronine.web.device import holder_asking
from zeronine.web.learner import choose, current_learner, visit_here
from zeronine.web.pages import game_named, render
from zeronine.web.practice.runs import Runs
from zeronine.web.pupils.destinations import pupil_context
from zeronine.web.site import site_of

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
        learner=await current_learner(request),
        unfinished=await _unfinished(request, visit),
        **await pupil_context(request),
    )


@router.post("/play/{name}")
async def play(request: Request, name: str) -> Response:
    site, holder, visit = site_of(request), holder_asking(request), await visit_here(request)
    if visit is None or visit.lesson_id:
        return _away(visit)
    site.limits.count_table(request, holder)
    table_id = await site.runner.open(*own_table(game_named(name), visit.pupils, holder))
    return RedirectResponse(f"/t/{table_id}", 303)


@router.post("/puzzles/{name}")
async def puzzles(request: Request, name: str) -> Response:
    site, visit, learner = (
        site_of(request),
        await visit_here(request),
        await current_learner(request),
    )
    if visit is None or learner is None or visit.lesson_id:
        return _away(visit)
    site.limits.count_coaching(request, holder_asking(request))
    game, pupil = game_named(name), next(each for each in visit.pupils if each.id == learner.id)
    await Runs(site.runner, learner, game).start(puzzle_request_at(game, pupil.settings.grade))
    return RedirectResponse(f"/puzzles/{name}", 303)


@router.post("/swap")
async def swap(request: Request, animal: Annotated[str, Form()] = "") -> Response:
    """Two who share a device take turns at puzzles."""
    visit, response = await visit_here(request), RedirectResponse("/me", 303)
    if visit and animal in [pupil.animal for pupil in visit.pupils]:
        choose(request, response, animal)
    return response


@router.post("/done")
async def done(request: Request) -> Response:
    """At a station their games end too, so that the next child cannot play on in their name."""
    runner, holder, visit = (
        site_of(request).runner,
        holder_asking(request),
        await visit_here(request),
    )
    if visit is None or visit.lesson_id:
        return _away(visit)
    for table_id in await _unfinished(request, visit) if visit.way == "station" else ():
        await runner.change(table_id, directing.end)
    await runner.store.write(lambda db: end_visit(db, holder))
    theirs = await runner.store.read(lambda db: classes.with_id(db, visit.pupils[0].class_id))
    return RedirectResponse(
        f"/s/{theirs.station}" if theirs and visit.way == "station" else "/", 303
    )


def _away(visit: Visit | None) -> Response:
    return RedirectResponse(f"/l/{visit.lesson_id}" if visit else "/", 303)


async def _unfinished(request: Request, visit: Visit) -> dict[str, Table]:
    runner, theirs, found = site_of(request).runner, {pupil.id for pupil in visit.pupils}, {}
    for table_id in await runner.store.unfinished_tables(holder_asking(request), _GAMES_LOOKED_AT):
        with suppress(NoTableError):
            table = (await runner.room(table_id)).table
            if learners_in(table.seats) & theirs and not table.setup.lesson:
                found[table_id] = table
    return found
