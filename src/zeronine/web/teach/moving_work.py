"""The page on which a teacher moves or discards work that is under the wrong name."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from pydantic import BaseModel

from zeronine.classroom.credit.corrections import Part
from zeronine.classroom.credit.stretches import key_of
from zeronine.classroom.reports.span import Span
from zeronine.core.phrase import ChoiceError
from zeronine.home.errors import NotFoundError
from zeronine.store.classes import Class
from zeronine.web.pages import go_to, render
from zeronine.web.site import site_of
from zeronine.web.teach import zone
from zeronine.web.teach.access import OwnClass, OwnPupil

router = APIRouter(include_in_schema=False)

_STRETCHES_TO_A_PAGE = 10


class WorkForm(BaseModel):
    do: Literal["move", "discard", "keep"]
    first: str = ""
    last: str = ""
    to: str = ""
    visit: str = ""


@router.get("/teach/classes/{class_id}/work")
async def class_work(
    request: Request,
    own: OwnClass,
    pupil: str = "",
    done: str = "",
    to: str = "",
    page: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    return await _page(request, own, pupil, page, done=done, to=to)


@router.post("/teach/pupils/{pupil_id}/work")
async def move_work(
    request: Request, found: OwnPupil, form: Annotated[WorkForm, Form()]
) -> Response:
    (own, pupil), site = found, site_of(request)
    site.limits.count_command(own.id, own.teacher_id)
    corrections, part = site.school.corrections, Part(form.first, form.last)
    try:
        match form.do:
            case "move":
                await corrections.move(pupil, part, form.to)
            case "discard":
                await corrections.discard(pupil, part)
            case "keep":
                await corrections.confirm(pupil, form.visit)
    except ChoiceError as error:
        return await _page(request, own, pupil.id, 0, problem=str(error))
    return go_to(
        "class_work", own.id, pupil=pupil.id, done=form.do, to=form.do == "move" and form.to
    )


async def _page(
    request: Request,
    own: Class,
    pupil_id: str,
    page: int,
    *,
    problem: str | None = None,
    done: str = "",
    to: str = "",
) -> Response:
    """With no pupil chosen, it shows the work that may be under the wrong name."""
    school = site_of(request).school
    listed = {pupil.id: pupil for pupil in await school.class_lists.pupils_of(own.id)}
    if pupil_id and pupil_id not in listed:
        raise NotFoundError
    mix_ups, rows = await school.corrections.mix_ups_in(own.id), []
    for whose in [pupil_id] if pupil_id else dict.fromkeys(each.pupil_id for each in mix_ups):
        theirs = {each.visit_id: each for each in mix_ups if each.pupil_id == whose}
        for stretch in await school.corrections.stretches(whose):
            # Of a long visit, it is the latest stretch that the child spoke of.
            mix_up = theirs.pop(stretch.visit_id or "", None)
            if whose in listed and (pupil_id or mix_up):
                rows.append((listed[whose], stretch, mix_up))
    start, running = page * _STRETCHES_TO_A_PAGE, await school.lessons.live_in(own.id)
    return render(
        "teach/work.html",
        422 if problem else 200,
        own=own,
        listed=listed,
        pupil=listed.get(pupil_id),
        rows=rows[start : start + _STRETCHES_TO_A_PAGE],
        page=page,
        has_earlier=len(rows) > start + _STRETCHES_TO_A_PAGE,
        others_waiting=bool(pupil_id) and any(each.pupil_id != pupil_id for each in mix_ups),
        running=running and running.lesson.id,
        moment=Span(zone.zone_in(request.cookies.get(zone.COOKIE, ""))).moment,
        key_of=key_of,
        problem=problem,
        done=done,
        moved_to=listed.get(to),
    )
