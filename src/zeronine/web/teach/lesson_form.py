"""Setting up a lesson."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from zeronine.classroom.lessons.commands import Order, obey
from zeronine.classroom.lessons.plan import KIND_NAMES, OWN_NEXT_STAGE, SUPPORTS
from zeronine.classroom.lessons.planning import (
    PUZZLE_COUNTS,
    Answers,
    answers_for,
    presets,
    read_plan,
)
from zeronine.classroom.lessons.unit_teaching import FIRST_STEPS, last_free_plan, place_of
from zeronine.classroom.reports.standards import standards_of
from zeronine.core.ids import id_for
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.tutor.trail.route import REGIONS
from zeronine.tutor.units.catalogue import PROVENANCE
from zeronine.web.pages import go_to, render
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass

router = APIRouter(prefix="/teach/classes/{class_id}", include_in_schema=False)

_MOST_FIELDS = 1200  # A table number for each pupil of the biggest class, and the rest.


@router.get("")
async def class_page(own: OwnClass) -> Response:
    return go_to("lesson_form", own.id)


@router.get("/lesson")
async def lesson_form(request: Request, own: OwnClass) -> Response:
    """It starts as the last lesson was. A report's link may ask for something else."""
    last = await last_free_plan(site_of(request).school.lessons, own.id)
    return await _form(request, own, answers_for(last, request.query_params))


@router.post("/lesson")
async def open_lesson(request: Request, own: OwnClass, once: str = "") -> Response:
    site = site_of(request)
    site.limits.count_table(request, own.teacher_id)
    async with request.form(max_files=0, max_fields=_MOST_FIELDS) as form:
        answers = {name: value for name, value in form.items() if isinstance(value, str)}
    try:
        plan = read_plan(answers, [pupil.id for pupil in await _listed(request, own)])
    except ValueError as error:
        return await _form(request, own, answers_for(None, {}, ticked=False) | answers, str(error))
    lesson_id = id_for(once, own.id, answers)
    await site.school.lessons.begin(own.id, plan, lesson_id)
    if plan.kind == "together":  # It needs no devices, so there is nobody to wait for.
        await obey(site.school.lessons, lesson_id, Order("start"))
    return go_to("live_board", lesson_id)


async def _listed(request: Request, own: Class) -> Sequence[Pupil]:
    return await site_of(request).school.class_lists.pupils_of(own.id)


async def _form(
    request: Request, own: Class, answers: Answers, problem: str | None = None
) -> Response:
    school = site_of(request).school
    last, apart = (
        await school.lessons.latest_in(own.id),
        await school.class_lists.kept_apart(own.id),
    )
    return render(
        "teach/lesson_form.html",
        status=422 if problem else 200,
        own=own,
        pupils=await _listed(request, own),
        live=last if last and last.ended_at is None else None,
        place=await place_of(school.lessons, own.id),
        first_steps=FIRST_STEPS,
        provenance=PROVENANCE,
        # A link that asks for an activity, or a refusal of one, must not land below the fold.
        free_first=bool(problem or request.query_params.keys() & {"kind", "game", "change"}),
        apart=len(apart),
        answers=answers,
        presets=presets(),
        standards_of=standards_of,
        kinds=KIND_NAMES,
        own_next_stage=OWN_NEXT_STAGE,
        regions=REGIONS.values(),
        support_names=SUPPORTS,
        puzzle_counts=[(str(count), count) for count in PUZZLE_COUNTS],
        problem=problem,
    )
