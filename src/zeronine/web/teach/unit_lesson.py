"""Teaching a unit's lesson: opening it, changing its step, and what goes on the projector."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Request, Response

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.showing import picked_from, typed_hand
from zeronine.classroom.lessons.unit_teaching import go_to_step, play_groups, step_with_key, teach
from zeronine.core.game import AnyGame
from zeronine.core.phrase import ChoiceError
from zeronine.pages.request import game_named
from zeronine.tutor.units.steps import UnitStep
from zeronine.web.pages import go_to, render
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, OwnLesson

router = APIRouter(prefix="/teach", include_in_schema=False)

_LONGEST_FIELD, _MOST_FIELDS = 400, 40


@router.post("/classes/{class_id}/units")
async def teach_unit_step(
    request: Request, own: OwnClass, step: Annotated[str, Form()] = "", once: str = ""
) -> Response:
    site = site_of(request)
    site.limits.count_table(request, own.teacher_id)
    return go_to("live_board", await teach(site.school.lessons, own.id, _step(step), once))


@router.post("/lessons/{lesson_id}/step")
async def change_step(
    request: Request,
    own: OwnLesson,
    step: Annotated[str, Form()] = "",
    on_projector: Annotated[bool, Form()] = False,
) -> Response:
    site, part = site_of(request), own[1]
    site.limits.count_command(part.id, own[0].teacher_id)
    await go_to_step(site.school.lessons, part, _step(step))
    latest = await site.school.lessons.latest_from(part.id)
    return go_to("projector" if on_projector else "live_board", latest.lesson.id)


@router.post("/lessons/{lesson_id}/plays")
async def pick_plays(
    request: Request, own: OwnLesson, play: Annotated[list[str] | None, Form()] = None
) -> Response:
    site, lesson_id = site_of(request), own[1].id
    site.limits.count_command(lesson_id, own[0].teacher_id)
    room = await site.school.lessons.room(lesson_id)
    try:
        picked = picked_from(await play_groups(site.school.lessons, room), play or [])
    except ChoiceError:
        return go_to("live_board", lesson_id, tick="again")
    await _project(request, room, picked=picked, own_hand=None)
    return go_to("live_board", lesson_id)


@router.get("/lessons/{lesson_id}/hand")
async def own_hand_form(request: Request, own: OwnLesson) -> Response:
    """It starts with the game and the rules of the step that the class is at."""
    lesson = (await site_of(request).school.lessons.latest_from(own[1].id)).lesson
    if not _takes_a_hand(lesson):
        return go_to("live_board", lesson.id)
    game = game_named(request.query_params.get("game", lesson.plan.game_name))
    rules = lesson.plan.rules if game is lesson.plan.game else {}
    fields: dict[str, str] = {
        name: str(rules[name]) for name in ("target", "level") if name in rules
    }
    if fields.get("level") == "intermediate":  # The form asks only whether there are cross sums.
        del fields["level"]
    if rules.get("join"):
        fields["join"] = "yes"
    return _hand_form(lesson, game, fields)


@router.post("/lessons/{lesson_id}/hand")
async def put_up_hand(request: Request, own: OwnLesson, game: str = "") -> Response:
    """With no `game`, it takes her hand down."""
    site = site_of(request)
    site.limits.count_command(own[1].id, own[0].teacher_id)
    room, hand = await site.school.lessons.latest_from(own[1].id), None
    if game:
        async with request.form(max_files=0, max_fields=_MOST_FIELDS) as form:
            fields = {name: str(value)[:_LONGEST_FIELD] for name, value in form.items()}
        try:
            hand = typed_hand(game_named(game), fields)
        except ValueError as error:
            return _hand_form(room.lesson, game_named(game), fields, str(error))
    await _project(request, room, own_hand=hand)
    return go_to("live_board", room.lesson.id)


def _step(key: str) -> UnitStep:
    try:
        return step_with_key(key)
    except ChoiceError as error:
        raise HTTPException(422, str(error)) from None


def _takes_a_hand(lesson: Lesson) -> bool:
    return lesson.plan.step is not None and lesson.stage != "ended"


async def _project(request: Request, room: LessonRoom, **shown: Any) -> None:
    await site_of(request).school.lessons.change(
        room.lesson.id, lambda lesson: lesson._replace(**shown) if _takes_a_hand(lesson) else lesson
    )


def _hand_form(
    lesson: Lesson, game: AnyGame, fields: dict[str, str], problem: str | None = None
) -> Response:
    values = {"lesson": lesson, "game": game, "fields": fields, "problem": problem}
    return render("teach/own_hand.html", 422 if problem else 200, **values)
