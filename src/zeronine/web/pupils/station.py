"""A class's permanent link, which needs no teacher."""

from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.responses import RedirectResponse

from zeronine.core.phrase import ChoiceError, say
from zeronine.store import classes
from zeronine.store.classes import Class
from zeronine.store.database import ConflictError
from zeronine.store.ids import is_an_id
from zeronine.store.pupil_devices import begin_visit
from zeronine.web.device import holder_asking, keep_device
from zeronine.web.pupils.destinations import leave_other_lesson
from zeronine.web.pupils.names import TappedNames, among, class_list, names_page
from zeronine.web.pupils.station_mark import mark_as_station
from zeronine.web.site import site_of

router = APIRouter(prefix="/s/{station}", include_in_schema=False)


@router.get("")
async def station_page(request: Request, station: str) -> Response:
    """During a lesson it leads there, so one bookmark serves for everything."""
    found = await _class_at(request, station)
    if room := await site_of(request).school.live_in(found.id):
        return mark_as_station(request, RedirectResponse(f"/l/{room.lesson.id}", 303), station)
    page = names_page(request, await class_list(request, found.id))
    return mark_as_station(request, page, station)


@router.post("")
async def tap_name(request: Request, station: str, pupil: TappedNames) -> Response:
    site, holder, found = (
        site_of(request),
        holder_asking(request),
        await _class_at(request, station),
    )
    site.limits.count_table(request, holder)
    if room := await site.school.live_in(found.id):
        return RedirectResponse(f"/l/{room.lesson.id}", 307)
    listed = await class_list(request, found.id)
    try:
        chosen, now = [each.id for each in among(listed, pupil)], site.runner.now()
    except ChoiceError as error:
        return names_page(request, listed, problem=str(error))
    await leave_other_lesson(request)
    with suppress(ConflictError):  # A double tap.
        await site.runner.store.write(lambda db: begin_visit(db, holder, chosen, "station", now))
    response = RedirectResponse("/me", 303)
    keep_device(request, response)
    return response


async def _class_at(request: Request, station: str) -> Class:
    store = site_of(request).runner.store
    found = await store.read(
        lambda db: classes.with_station(db, station if is_an_id(station) else "")
    )
    if found is None:
        raise HTTPException(404, str(say("This class link has changed. Ask your teacher.")))
    return found
