"""A unit's warm-up, exit ticket or check on a pupil's device: one hand at a time, then thanks."""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.set_hands import HandCourse
from zeronine.classroom.lessons.unit_teaching import hands_done
from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.verdict import Refusal
from zeronine.home.errors import LearnerGoneError, NotNowError
from zeronine.home.ports import Learner
from zeronine.home.puzzles import PUZZLE_OVER
from zeronine.home.visitor import Visitor
from zeronine.pages import request as pages
from zeronine.pages import rounds
from zeronine.pages.replies import Answer, Page
from zeronine.pages.rounds import LookBack, RoundPage, Way
from zeronine.pages.unit_questions import without_help
from zeronine.tables.commands import PAUSED
from zeronine.tutor.units.steps import UnitStep
from zeronine.web.device import holder_asking
from zeronine.web.pages import ADDRESSES, go_to, render, respond, url_for
from zeronine.web.pupils.destinations import (
    destination,
    lesson_context,
    partner_of,
    with_supports_of,
)
from zeronine.web.site import site_of
from zeronine.web.visitors import visitor_of

router = APIRouter(prefix="/l/{lesson_id}/hands", include_in_schema=False)


class _Pupil(NamedTuple):
    lesson: Lesson
    step: UnitStep
    visitor: Visitor
    learner: Learner


@router.get("")
async def lesson_hands(request: Request, lesson_id: str) -> Response:
    site = site_of(request)
    try:
        pupil = await _pupil_at(request, lesson_id)
    except LearnerGoneError:
        pupil = None
    if pupil is None:
        return go_to("lesson_page", lesson_id)
    lesson, step, visitor, learner = pupil
    room = await site.school.lessons.room(lesson_id)
    here = [each.id for each in visitor.learners.values()]
    everyone = {each: await hands_done(site.school.lessons, room, step, each) for each in here}
    done, partner = everyone[learner.id], partner_of(visitor)
    shared = await lesson_context(request, lesson)
    shared["swap"] = url_for("swap_pupil", who=learner.tag)
    place = next((each for each in range(len(step.hands)) if each not in done), None)
    if place is None:
        texts = () if step.questions else done[0].details["plays"]
        plays = (step.hands[0].view.judge(text) for text in texts)
        return render(
            "pupils/hands_done.html",
            step=step,
            learner=learner,
            found=[play.to_json()["shown"] for play in plays if not isinstance(play, Refusal)],
            partner=partner if min(map(len, everyone.values())) < len(step.hands) else None,
            **shared,
        )
    asked = pages.Request(ADDRESSES)
    page = await rounds.show(site.home, visitor, asked, _round_page(pupil, place))
    assert isinstance(page, Page)
    page.values |= shared
    page.values["unaided"] = bool(step.questions)
    page.values["given"] = _among_the_others(page.values["given"], pupil, place, None)
    page.values["given"]["partner"] = partner
    return await respond(page)


@router.post("")
async def lesson_hand_step(request: Request, lesson_id: str, place: int = 0) -> Response:
    pupil = await _pupil_at(request, lesson_id)
    if pupil is None or place not in range(len(pupil.step.hands)):
        raise NotNowError(PUZZLE_OVER)
    if pupil.lesson.paused:
        raise NotNowError(PAUSED)
    asked = pages.Request(ADDRESSES, body=await request.body())
    reply = await rounds.step(
        site_of(request).home, pupil.visitor, asked, _round_page(pupil, place)
    )
    assert isinstance(reply, Answer)
    assert isinstance(reply.content, dict)
    fields = pages.Fields(asked.body)
    if fields.text("step") == "hint":
        return await respond(reply)
    answer = fields.text_or_none("answer") if fields.text("step") == "answer" else None
    return await respond(Answer(_among_the_others(reply.content, pupil, place, answer)))


async def _pupil_at(request: Request, lesson_id: str) -> _Pupil | None:
    """None unless the lesson wants this device here."""
    lesson = (await site_of(request).school.lessons.room(lesson_id)).lesson
    step = lesson.plan.step
    if not step or destination(lesson, holder_asking(request)) != url_for(
        "lesson_hands", lesson_id
    ):
        return None
    visitor = await visitor_of(request)
    learner = visitor.learner
    if learner is None or learner.lesson != lesson_id or learner.id not in lesson.members:
        return None
    return _Pupil(lesson, step, with_supports_of(lesson, visitor), learner)


def _round_page(pupil: _Pupil, place: int) -> RoundPage:
    lesson_id, title = pupil.lesson.id, pupil.step.title

    def address(tag: str | None) -> str:
        return url_for("lesson_hands", lesson_id, who=tag, place=place)

    return RoundPage(
        HandCourse(lesson_id, pupil.step, place),
        title if pupil.step.lesson else say("Show what you know"),
        address,
        Way(say("Back to the lesson"), "back", url_for("lesson_page", lesson_id)),
        lambda now, standing: LookBack(title, ()),  # It is never shown: see `onward`.
    )


def _among_the_others(shown: Json, pupil: _Pupil, place: int, answer: str | None) -> Json:
    """A round of one hand, shown as one of the step's. Its end leads straight to what is next."""
    onward = url_for("lesson_hands", pupil.lesson.id, who=pupil.learner.tag)
    shown["round"] |= {"place": place, "length": len(pupil.step.hands), "onward": onward}
    return without_help(shown, pupil.step.hands[place], answer) if pupil.step.questions else shown
