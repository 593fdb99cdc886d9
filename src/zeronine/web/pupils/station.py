"""A class's permanent link, which needs no teacher."""

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.responses import RedirectResponse

from zeronine.core.phrase import ChoiceError, say
from zeronine.store.classes import Class
from zeronine.web.device import holder_asking, keep_device
from zeronine.web.pages import go_to, url_for
from zeronine.web.pupils.destinations import leave_other_lesson
from zeronine.web.pupils.names import TappedNames, among, link_followed, names_page
from zeronine.web.pupils.station_mark import mark_as_station
from zeronine.web.site import site_of

router = APIRouter(prefix="/s/{station}", include_in_schema=False)


@router.get("")
async def station_page(request: Request, station: str) -> Response:
    """During a lesson it leads there, so one bookmark serves for everything."""
    found = await _class_at(request, station)
    if room := await site_of(request).school.lessons.live_in(found.id):
        return mark_as_station(request, go_to("lesson_page", room.lesson.id), station)
    page = await names_page(request, await site_of(request).school.class_lists.pupils_of(found.id))
    return mark_as_station(request, page, station)


@router.post("")
async def tap_name_at_station(request: Request, station: str, pupil: TappedNames) -> Response:
    site, holder, found = (
        site_of(request),
        holder_asking(request),
        await _class_at(request, station),
    )
    site.limits.count_table(request, holder)
    if room := await site.school.lessons.live_in(found.id):
        return RedirectResponse(url_for("lesson_page", room.lesson.id), 307)
    listed = await site_of(request).school.class_lists.pupils_of(found.id)
    try:
        chosen = [each.id for each in among(listed, pupil)]
    except ChoiceError as error:
        return await names_page(request, listed, problem=str(error))
    await leave_other_lesson(request)
    await site.school.visits.begin_at_station(holder, chosen)
    response = RedirectResponse(link_followed(request) or url_for("own_page"), 303)
    keep_device(request, response)
    return response


async def _class_at(request: Request, station: str) -> Class:
    found = await site_of(request).school.classes.at_station(station)
    if found is None:
        raise HTTPException(404, str(say("This class link has changed. Ask your teacher.")))
    return found
