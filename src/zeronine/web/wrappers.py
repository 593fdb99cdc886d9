"""What lessons and invitations add to home's pages.

A wrapper is given the `page` that home would answer with, not yet asked for. It may lead somewhere
else instead, or add to the page's values. A route that knows its learner is closed in a lesson,
unless it is named here.
"""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import Protocol

from fastapi import Request, Response

from zeronine.classroom.lessons.commands import go_again
from zeronine.home.errors import NotNowError, StorageError
from zeronine.home.puzzles import PUZZLE_OVER
from zeronine.home.visitor import Visitor
from zeronine.pages import (
    animals,
    front,
    importing,
    own_hand,
    playing,
    puzzles,
    reviews,
    sharing,
    unit_steps,
    units,
)
from zeronine.pages.replies import Page, Reply
from zeronine.pages.request import game_named
from zeronine.pages.routes import Handler, Route
from zeronine.tables.commands import PAUSED
from zeronine.web.language import page_left, pupils_reading
from zeronine.web.pages import go_to, url_for
from zeronine.web.play.invite import invitation, seats_page
from zeronine.web.pupils.destinations import (
    destination,
    has_signed_out_of,
    is_at_table,
    partner_of,
    pupil_context,
    require_signed_in_at,
    station_left_at,
    with_supports_of,
)
from zeronine.web.pupils.names import link_followed
from zeronine.web.pupils.station_mark import station_of_this_device
from zeronine.web.site import site_of
from zeronine.web.visitors import visit_here
from zeronine.words.languages import LANGUAGES

Wrapped = Reply | Response
Wrapper = Callable[..., Awaitable[Wrapped]]


class Inner(Protocol):
    def __call__(self, visitor: Visitor = ...) -> Awaitable[Reply]:
        """By default, for the visitor that the wrapper was given."""


async def _home(request: Request, visitor: Visitor, page: Inner) -> Wrapped:
    with suppress(StorageError):
        if (visit := await visit_here(request)) and visit.way != "card":
            return go_to("own_page")  # A school's device stays with its pupil.
    reply = await page()
    assert isinstance(reply, Page)
    games, reply.values["unfinished"] = reply.values["unfinished"], {}
    with suppress(StorageError):
        for table_id, game in games.items():
            if not await has_signed_out_of(request, game.table):
                reply.values["unfinished"][table_id] = game
    for part in ("waiting", "away"):
        listed = reply.values[part]
        reply.values[part] = [pair for pair in listed if pair[0] in reply.values["unfinished"]]
    return reply


async def _language(request: Request, visitor: Visitor, page: Inner) -> Wrapped:
    """A pupil's choice is kept with the pupil, and not left on a school's tablet."""
    language, back = (await request.form()).get("language"), page_left(request) or url_for("home")
    if language in LANGUAGES and (pupils := await pupils_reading(request, back)):
        visitor.spend("table")
        await site_of(request).school.class_lists.set_language(pupils, str(language))
        return front.back_to_page(visitor, back)
    return await page()


async def _board(request: Request, visitor: Visitor, page: Inner, table_id: str) -> Wrapped:
    """The table's one address: an invitation to a stranger, then the lobby, then the board."""
    room = await site_of(request).tables.room(table_id)
    table = room.table
    if (lesson_id := table.setup.lesson) and not await is_at_table(request, lesson_id, table_id):
        return go_to("lesson_page", lesson_id)
    # A board asks for itself as soon as its seat is gone, and may overtake "That is not me".
    if station := await station_left_at(request, table):
        return go_to("station_page", station)
    await require_signed_in_at(request, table)
    if not table.held_by(visitor.holder) or (table.over and table.state is None):
        return invitation(request, room)
    if table.state is None:
        return seats_page(request, room)
    reply = await page()
    assert isinstance(reply, Page)
    reply.values |= await pupil_context(request, table)
    if lesson_id:
        del reply.values["given"]["links"]["record"]
    return reply


async def _rematch(request: Request, visitor: Visitor, page: Inner, table_id: str) -> Wrapped:
    site = site_of(request)
    await require_signed_in_at(request, (await site.tables.room(table_id)).table)
    table = (await site.tables.seated(table_id, visitor.holder)).table
    if table.setup.lesson:
        await go_again(site.school.lessons, table.setup.lesson, table_id)
        return go_to("lesson_page", table.setup.lesson)
    return await page()


async def _review(request: Request, visitor: Visitor, page: Inner, table_id: str) -> Wrapped:
    table = (await site_of(request).tables.room(table_id)).table
    await require_signed_in_at(request, table)
    if isinstance(reply := await page(), Page):
        reply.values |= await pupil_context(request, table)
    return reply


async def _not_for_pupils(request: Request, visitor: Visitor, page: Inner, **_: str) -> Wrapped:
    return go_to("own_page") if await visit_here(request) else await page()


async def _who(request: Request, visitor: Visitor, page: Inner) -> Wrapped:
    """On a class's tablet a link asks for her name, or her work would go to a nameless animal."""
    then = link_followed(request)
    if then and not visitor.learners and (station := await station_of_this_device(request)):
        return go_to("station_page", station, then=then)
    return await _not_for_pupils(request, visitor, page)


async def _not_in_a_lesson(request: Request, visitor: Visitor, page: Inner, **_: str) -> Wrapped:
    """Its code is on a wall, so it must not open anyone's history. And it sets its own puzzles."""
    lesson_id = visitor.learner and visitor.learner.lesson
    if lesson_id:
        return go_to("lesson_page", lesson_id)
    if isinstance(reply := await page(), Page) and visitor.learner and visitor.learner.name:
        reply.values["supports"] = (await pupil_context(request))["supports"]
    return reply


async def _no_step_in_a_lesson(
    request: Request, visitor: Visitor, page: Inner, **_: str
) -> Wrapped:
    """The same, for what a page's script asks."""
    if visitor.learner and visitor.learner.lesson:
        raise NotNowError(PUZZLE_OVER)
    return await page()


async def _share(request: Request, visitor: Visitor, page: Inner) -> Wrapped:
    return _with_root(request, await _not_in_a_lesson(request, visitor, page))


async def _projected(request: Request, visitor: Visitor, page: Inner, **_: str) -> Wrapped:
    """These have answer keys, and links for other devices."""
    return _with_root(request, await _not_for_pupils(request, visitor, page))


def _with_root(request: Request, reply: Wrapped) -> Wrapped:
    if isinstance(reply, Page):
        address = site_of(request).address
        root = address.to_invite_to(request)
        reply.values["root"] = root or f"{request.url.scheme}://{request.url.netloc}"
        reply.values["only_loopback"] = None if root else address.is_loopback
    return reply


async def _puzzle_set(request: Request, visitor: Visitor, page: Inner, name: str) -> Wrapped:
    site, learner, about_set = site_of(request), visitor.learner, {}
    if learner and learner.lesson:
        practice = site.home.puzzles.of(visitor, learner, game_named(name))
        lesson = (await site.school.lessons.room(learner.lesson)).lesson
        if destination(lesson, visitor.holder) != request.url.path:
            return go_to("own_page")
        wanted = lesson.plan.puzzle_request_for(lesson.members[learner.id].grade)
        await practice.start_set(lesson.id, wanted)
        partner = partner_of(visitor)
        about_set = {"set": {"size": lesson.plan.puzzles, "name": learner.name, "partner": partner}}
        visitor = with_supports_of(lesson, visitor)
    if isinstance(reply := await page(visitor), Page):
        reply.values["given"] |= about_set
        reply.values |= await pupil_context(request)
    return reply


async def _puzzle_step(request: Request, visitor: Visitor, page: Inner, name: str) -> Wrapped:
    if not (lesson_id := visitor.learner and visitor.learner.lesson):
        return await page()
    lesson = (await site_of(request).school.lessons.room(lesson_id)).lesson
    if destination(lesson, visitor.holder) != url_for("puzzles", name):
        raise NotNowError(PUZZLE_OVER)
    if lesson.paused:
        raise NotNowError(PAUSED)
    return await page(with_supports_of(lesson, visitor))


_WRAPPERS: Mapping[Handler, Wrapper] = {
    front.home_page: _home,
    front.my_games: _home,
    front.switch_language: _language,
    playing.board: _board,
    playing.rematch: _rematch,
    reviews.of_table: _review,
    animals.who: _who,
    animals.pick: _not_for_pupils,
    importing.file_form: _not_for_pupils,
    importing.open_file: _not_for_pupils,
    sharing.share: _share,
    units.every_unit: _not_for_pupils,
    units.carry_on: _not_for_pupils,
    units.plan: _not_for_pupils,
    unit_steps.step: _projected,
    own_hand.own_hand: _not_for_pupils,
    puzzles.current: _puzzle_set,
    puzzles.answer: _puzzle_step,
    puzzles.move_on: _puzzle_step,
    puzzles.hint: _puzzle_step,
}
# They show nobody's past work. A pupil has no saved file to ask for, or to delete.
_OPEN_IN_A_LESSON: Collection[Handler] = {
    animals.saved_file,
    animals.delete,
    playing.set_up,
    playing.begin,
}


def wrapper_of(route: Route) -> Wrapper | None:
    if route.handler in _WRAPPERS:
        return _WRAPPERS[route.handler]
    if route.learners == "unused" or route.handler in _OPEN_IN_A_LESSON:
        return None
    return _no_step_in_a_lesson if route.takes == "json" else _not_in_a_lesson
