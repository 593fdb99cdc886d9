"""Where a lesson wants a device to be, and what any page needs to know about the pupil on it."""

from dataclasses import replace
from typing import Any

from starlette.requests import Request

from zeronine.classroom.lessons.commands import give_up_device
from zeronine.classroom.lessons.directions import direction_of
from zeronine.classroom.lessons.grouping import has_a_seat_to_share
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.core.json_object import Json
from zeronine.home.errors import LearnerGoneError
from zeronine.home.visitor import Visitor
from zeronine.tables.signing_out import KEPT, learners_held_by
from zeronine.tables.table import Table
from zeronine.web.device import holder_asking
from zeronine.web.pages import url_for
from zeronine.web.pupils.station_mark import station_known_here
from zeronine.web.site import site_of
from zeronine.web.visitors import forget_visit, visit_here


def destination(lesson: Lesson, holder: str) -> str:
    """The lesson's own page, for a device that has nothing to do yet."""
    here, own_page = lesson.on_device(holder), url_for("lesson_page", lesson.id)
    if not here or lesson.stage != "playing":
        return own_page
    if lesson.plan.kind == "puzzles":
        return url_for("puzzles", lesson.plan.game_name)
    if lesson.plan.kind == "stage":
        return url_for("lesson_stage", lesson.id)
    if lesson.plan.sets_hands:
        return url_for("lesson_hands", lesson.id)
    if lesson.plan.kind == "together":
        return url_for("shared_hand", lesson.id)
    group = lesson.group_of(here[0])
    return url_for("board", group.table) if group else own_page


def supports_of(lesson: Lesson, holder: str) -> list[str]:
    own = [each for pupil in lesson.on_device(holder) for each in lesson.members[pupil].supports]
    return sorted({*lesson.plan.supports, *own})


def with_supports_of(lesson: Lesson, visitor: Visitor) -> Visitor:
    pupils = (learner.id for learner in visitor.learners.values())
    return replace(visitor, uncoached=[pupil for pupil in pupils if not lesson.coaches(pupil)])


def partner_of(visitor: Visitor) -> Json | None:
    """The other of two who take turns on one device."""
    others = (each for each in visitor.learners.values() if each != visitor.learner)
    return next(({"animal": each.animal, "name": each.name} for each in others), None)


def orders_for(lesson: Lesson, holder: str) -> Json:
    """A page is loaded afresh when `place` changes. The rest it follows as it is."""
    here = lesson.on_device(holder)
    group = lesson.group_of(here[0]) if here else None
    asking = bool(lesson.asked_for_by(holder))
    shared_table = [each.table for each in lesson.groups] if lesson.plan.kind == "together" else []
    place = [lesson.id, lesson.stage, destination(lesson, holder), str(asking), *here]
    place += [lesson.members[pupil].language or "" for pupil in here]
    if lesson.plan.is_of_puzzles:  # Their page shows how far they have got.
        place += [str(lesson.members[pupil].corrected) for pupil in here]
    seats = direction_of(lesson, group).seats if group else ()
    return {
        "place": " ".join([*place, *shared_table, *supports_of(lesson, holder)]),
        "paused": lesson.paused and bool(here),
        "may_share": has_a_seat_to_share(lesson, holder),
        "seated": {seat.animal: seat.learner for seat in seats if seat.learner},
    }


async def names_of(request: Request, seated: dict[str, str]) -> dict[str, str]:
    """From learners by animal, to the names of those who are pupils."""
    found = await site_of(request).school.class_lists.pupils_among(seated.values())
    names = {pupil.id: pupil.name for pupil in found}
    return {animal: names[learner] for animal, learner in seated.items() if learner in names}


async def lesson_context(request: Request, lesson: Lesson) -> dict[str, Any]:
    holder = holder_asking(request)
    orders, step = orders_for(lesson, holder), lesson.plan.step
    return {
        "purpose": step.lesson.play.purpose if step and step.lesson and lesson.groups else None,
        "following": {"lesson": lesson.id, "orders": orders},
        "supports": supports_of(lesson, holder),
        "names": await names_of(request, orders["seated"]),
    }


async def pupil_context(request: Request, table: Table | None = None) -> dict[str, Any]:
    """Names are shown only within a lesson, or to the pupils themselves."""
    visit = await visit_here(request)
    if visit is None:
        return {}
    if visit.lesson_id:
        room = await site_of(request).school.lessons.room(visit.lesson_id)
        context = await lesson_context(request, room.lesson)
        if table and table.setup.lesson != visit.lesson_id:
            context["following"]["orders"]["place"] = ""  # The lesson comes first.
        return context
    here = {pupil.id: pupil.name for pupil in visit.pupils}
    return {
        "supports": sorted({each for pupil in visit.pupils for each in pupil.settings.supports}),
        "names": {s.animal: here[s.learner] for s in table.seats if s.learner in here}
        if table
        else {},
    }


async def has_signed_out_of(request: Request, table: Table) -> bool:
    """Whether this device's seat is that of someone who is not on it now.

    A device's own animals are away for as long as a pupil is signed in.
    """
    visit, holder = await visit_here(request), holder_asking(request)
    if not table.held_by(holder):
        return bool(table.held_by(KEPT + holder))
    seated = learners_held_by(table, holder)
    if visit:
        return not seated <= {pupil.id for pupil in visit.pupils}
    return bool(await site_of(request).school.class_lists.pupils_among(seated))


async def require_signed_in_at(request: Request, table: Table) -> None:
    if await has_signed_out_of(request, table):
        raise LearnerGoneError


async def station_left_at(request: Request, table: Table) -> str | None:
    """The link that this device came by, if its pupil here is signed out and nobody is on it."""
    kept = learners_held_by(table, KEPT + holder_asking(request))
    if not kept or await visit_here(request):
        return None
    pupils = await site_of(request).school.class_lists.pupils_among(kept)
    return await station_known_here(request, pupils[0].class_id) if pupils else None


async def is_at_table(request: Request, lesson_id: str, table_id: str) -> bool:
    lesson = (await site_of(request).school.lessons.room(lesson_id)).lesson
    return destination(lesson, holder_asking(request)) == url_for("board", table_id)


async def leave_other_lesson(request: Request, but: str | None = None) -> None:
    """A device is in one place at a time."""
    visit = await visit_here(request)
    if visit and visit.lesson_id not in (None, but):
        await give_up_device(
            site_of(request).school.lessons, visit.lesson_id or "", holder_asking(request)
        )


async def sign_out_last_pupils(request: Request) -> None:
    """For a device that is asked whose it is. Whoever left without "Done" keeps their games."""
    visit = await visit_here(request)
    if visit and not visit.lesson_id:
        await site_of(request).school.visits.end(holder_asking(request))
        forget_visit(request)
