"""The home page, the illustrated rules and the health check."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.store import table_log
from zeronine.store.damage import HOW_TO_RESTORE, damage_at_a_glance
from zeronine.store.database import DamagedError, StorageError
from zeronine.tables.runner import NoTableError
from zeronine.web.device import holder_asking
from zeronine.web.learner import current_learner, visit_here
from zeronine.web.pages import game_named, json_response, render
from zeronine.web.pupils.destinations import has_signed_out_of
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)

_GAMES_TO_CONTINUE = 3


@router.get("/")
async def home(request: Request) -> Response:
    runner, holder = site_of(request).runner, holder_asking(request)
    unfinished, learner = {}, None
    with suppress(StorageError, NoTableError):
        if (visit := await visit_here(request)) and visit.way != "card":
            return RedirectResponse("/me", 303)  # A school's device stays with its pupil.
        learner = await current_learner(request)
        for table_id in await runner.store.unfinished_tables(holder, _GAMES_TO_CONTINUE):
            table = (await runner.room(table_id)).table
            if not await has_signed_out_of(request, table):
                unfinished[table_id] = table
    return render("home.html", unfinished=unfinished, learner=learner)


@router.get("/rules/{name}")
async def how_to_play(name: str) -> Response:
    return render("rules.html", game=game_named(name))


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    store = site_of(request).runner.store
    try:
        await store.check(damage_at_a_glance)
        await store.read(table_log.soonest_due)
    except DamagedError:
        message = f"The database is damaged ({store.damage}). {HOW_TO_RESTORE}"
        return json_response({"ok": False, "message": message}, 503)
    return json_response({"ok": True})
