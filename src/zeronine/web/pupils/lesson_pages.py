"""A lesson's address for pupils: tap a name, wait, and be sent wherever the lesson goes next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256

import orjson
from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom.lessons.commands import give_back_names, take_names
from zeronine.classroom.lessons.grouping import has_a_seat_to_share
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.snapshot import class_list_after
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError
from zeronine.web.device import holder_asking, keep_device
from zeronine.web.pages import go_to, json_response, render
from zeronine.web.pupils.destinations import (
    destination,
    leave_other_lesson,
    lesson_context,
    names_of,
    orders_for,
    sign_out_last_pupils,
)
from zeronine.web.pupils.names import TappedNames, among, names_page
from zeronine.web.pupils.station_mark import station_known_here
from zeronine.web.site import site_of
from zeronine.web.visitors import learners_here
from zeronine.web.waiting import wait_for_news

router = APIRouter(prefix="/l/{lesson_id}", include_in_schema=False)

# A tablet that falls asleep may never hang up, so it is known to be gone only when it fails to ask.
_WAIT_SECONDS = 15


@router.get("")
async def lesson_page(request: Request, lesson_id: str) -> Response:
    site, holder = site_of(request), holder_asking(request)
    room = await site.school.lessons.latest_from(lesson_id)
    if room.lesson.id != lesson_id:
        return go_to("lesson_page", room.lesson.id)
    await site.school.attendance.welcome_back(room, holder)
    lesson = room.lesson
    if lesson.stage == "ended":
        station = await station_known_here(request, room.stored.class_id)
        return render("pupils/over.html", station=station)
    is_sharing = lesson.on_device(holder) == [request.query_params.get("with")]
    if is_sharing and has_a_seat_to_share(lesson, holder):
        return await _names(request, room)
    if (onward := destination(lesson, holder)) != request.url.path:
        return RedirectResponse(onward, 303)
    wanted = lesson.asked_for_by(holder)
    if not (wanted or lesson.on_device(holder)):
        return await _names(request, room)
    return render(
        "pupils/waiting.html",
        lesson=lesson,
        pupils=await site.school.class_lists.some_of(
            room.stored.class_id, wanted or lesson.on_device(holder)
        ),
        asking=bool(wanted),
        whose=await learners_here(request),
        **await lesson_context(request, lesson),
    )


@router.post("")
async def tap_name(request: Request, lesson_id: str, pupil: TappedNames) -> Response:
    site, holder = site_of(request), holder_asking(request)
    site.limits.count_table(request, holder)
    room = await site.school.lessons.latest_from(lesson_id)
    if room.lesson.stage != "ended":
        try:
            chosen = among(
                await site.school.class_lists.some_of(room.stored.class_id, pupil), pupil
            )
            await leave_other_lesson(request, room.lesson.id)
            await sign_out_last_pupils(request)
            await take_names(site.school.lessons, room.lesson.id, holder, chosen)
        except ChoiceError as error:
            return await _names(request, room, str(error))
    response = RedirectResponse(destination(room.lesson, holder), 303)
    keep_device(request, response)
    return response


@router.post("/leave")
async def leave_lesson(request: Request, lesson_id: str) -> Response:
    live = site_of(request).school.lessons
    room = await live.latest_from(lesson_id)
    await give_back_names(live, room.lesson.id, holder_asking(request))
    return go_to("lesson_page", lesson_id)


@router.get("/orders")
async def lesson_orders(request: Request, lesson_id: str, known: str = "") -> Response:
    """Waits until they differ from those `known`. Asking is also how a device shows it is there."""
    site, holder = site_of(request), holder_asking(request)
    room = await site.school.lessons.room(lesson_id)

    @contextmanager
    def listen(listener: Callable[[], None]) -> Iterator[None]:
        with (
            site.limits.connections_of_seat.admit((lesson_id, holder)),
            site.school.attendance.connected(room, holder),
            room.listening_for(holder, listener),
        ):
            yield

    listed_before = room.reads.pupils

    def has_news() -> bool:
        return bool(_orders(room, holder)["digest"] != known)

    await site.school.attendance.welcome_back(room, holder)
    seconds = min(_WAIT_SECONDS, site.long_poll_seconds)
    is_still_there, is_new = await wait_for_news(request, listen, has_news, seconds), has_news()
    if is_still_there and not is_new:
        site.school.attendance.expect_next_request(room, holder)
    given = _orders(room, holder)
    if is_new or not given["seated"]:
        names = await names_of(request, given["seated"])
    else:  # Someone may have been renamed. One reading serves all who were waiting at the time.
        listed = await class_list_after(site.school.lessons, room, listed_before)
        names = {animal: listed[p].name for animal, p in given["seated"].items() if p in listed}
    return json_response(given | {"names": names})


async def _names(request: Request, room: LessonRoom, problem: str | None = None) -> Response:
    """Once locked, a lesson shows only the names that were in it and have been freed.

    A device that gave a name back is inside already, so it is shown all that are not taken.
    """
    lesson, listed = (
        room.lesson,
        await site_of(request).school.class_lists.pupils_of(room.stored.class_id),
    )
    taken = {pupil for pupil, member in lesson.members.items() if member.device}
    holder = holder_asking(request)
    here = lesson.on_device(holder)
    if lesson.locked:
        inside = {pupil.id for pupil in listed} if holder in lesson.let_in else {*lesson.members}
        listed = [pupil for pupil in listed if pupil.id in inside - taken or pupil.id in here]
    if here:  # A friend who joins them cannot be in a game already.
        listed = [pupil for pupil in listed if pupil.id in here or not lesson.group_of(pupil.id)]
    return await names_page(request, listed, taken, problem, locked=lesson.locked)


def _orders(room: LessonRoom, holder: str) -> Json:
    """A pupil's are worked out once for each version, however often their device asks."""
    if (given := room.orders.get(holder)) is None:
        given = orders_for(room.lesson, holder)
        given["digest"] = sha256(orjson.dumps(given)).hexdigest()[:12]
        if room.lesson.on_device(holder):
            room.orders[holder] = given
    return given
