"""A stage of the trail as a lesson's activity. Every way on from it stays inside the lesson."""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.stage_rounds import (
    ROUND_KEY,
    LessonCourse,
    LessonRound,
    stage_for,
)
from zeronine.core.phrase import say
from zeronine.home.errors import LearnerGoneError, NotNowError
from zeronine.home.ports import Learner
from zeronine.home.puzzles import PUZZLE_OVER
from zeronine.home.visitor import Visitor
from zeronine.pages import request as pages
from zeronine.pages import rounds
from zeronine.pages.replies import Page
from zeronine.pages.rounds import LookBack, RoundPage, Way
from zeronine.tables.commands import PAUSED
from zeronine.tutor.rounds import Round
from zeronine.tutor.trail.standing import Standing
from zeronine.web.device import holder_asking
from zeronine.web.pages import ADDRESSES, go_to, respond, url_for
from zeronine.web.pupils.destinations import (
    destination,
    lesson_context,
    partner_of,
    with_supports_of,
)
from zeronine.web.site import site_of
from zeronine.web.visitors import visitor_of

router = APIRouter(prefix="/l/{lesson_id}/stage", include_in_schema=False)


class _Pupil(NamedTuple):
    lesson: Lesson
    visitor: Visitor
    learner: Learner
    begun: LessonRound | None


@router.get("")
async def lesson_stage(request: Request, lesson_id: str, again: str = "", on: str = "") -> Response:
    """`again` or `on` is the number of the puzzle that ended a round, so each acts only once."""
    home = site_of(request).home
    try:
        pupil = await _pupil_at(request, lesson_id)
    except LearnerGoneError:
        pupil = None
    if pupil is None:
        return go_to("lesson_page", lesson_id)
    lesson, visitor, learner, begun = pupil
    if again or on:
        is_at_that_end = begun and begun.is_over and str(begun.round.run.number) == (again or on)
        if begun and is_at_that_end and not lesson.paused:
            stage = begun.course.stage
            if not again:
                stage = stage_for(lesson, learner.id, await home.trail.standing(learner), stage)
            course = LessonCourse(lesson_id, stage, begun.round.run.number)
            await home.rounds.of(visitor, learner, course).current()
        return go_to("lesson_stage", lesson_id, who=learner.tag)
    if begun:
        course = begun.course
    else:
        first = stage_for(lesson, learner.id, await home.trail.standing(learner))
        course = LessonCourse(lesson_id, first)
    page = await rounds.show(home, visitor, pages.Request(ADDRESSES), _round_page(pupil, course))
    assert isinstance(page, Page)
    page.values |= await lesson_context(request, lesson)
    page.values["given"]["partner"] = partner_of(visitor)
    page.values["swap"] = url_for("swap_pupil", who=learner.tag)
    return await respond(page)


@router.post("")
async def lesson_stage_step(request: Request, lesson_id: str) -> Response:
    pupil = await _pupil_at(request, lesson_id)
    if pupil is None or pupil.begun is None:
        raise NotNowError(PUZZLE_OVER)
    if pupil.lesson.paused:
        raise NotNowError(PAUSED)
    asked = pages.Request(ADDRESSES, body=await request.body())
    page = _round_page(pupil, pupil.begun.course)
    return await respond(await rounds.step(site_of(request).home, pupil.visitor, asked, page))


async def _pupil_at(request: Request, lesson_id: str) -> _Pupil | None:
    """None unless the lesson wants this device at a stage."""
    site = site_of(request)
    lesson = (await site.school.lessons.room(lesson_id)).lesson
    if destination(lesson, holder_asking(request)) != url_for("lesson_stage", lesson_id):
        return None
    visitor = await visitor_of(request)
    learner = visitor.learner
    if learner is None or learner.lesson != lesson_id or learner.id not in lesson.members:
        return None
    stored = await site.home.rounds.stored(learner, ROUND_KEY)
    begun = LessonRound.from_json(lesson_id, stored)
    return _Pupil(lesson, with_supports_of(lesson, visitor), learner, begun)


def _round_page(pupil: _Pupil, course: LessonCourse) -> RoundPage:
    lesson, learner, stage = pupil.lesson, pupil.learner, course.stage

    def address(tag: str | None, **way_on: int) -> str:
        return url_for("lesson_stage", lesson.id, who=tag, **way_on)

    def look_back(now: Round, standing: Standing) -> LookBack:
        stars, number = course.stars(now.past), now.run.number
        ways = [Way(say("Again"), "again", address(learner.tag, again=number))]
        if not stars:
            return LookBack(say("Good try!"), ways, won=False)
        if stage_for(lesson, learner.id, standing, stage) is not stage:
            onward = Way(say("Next"), "pass", address(learner.tag, on=number))
            ways.insert(len(ways) if stars > 1 else 0, onward)  # With one star, Again is main.
        return LookBack(say("You did it!"), ways, stars, more=stage.idea)

    back = Way(say("Back to the lesson"), "back", url_for("lesson_page", lesson.id))
    return RoundPage(course, stage.title, address, back, look_back)
