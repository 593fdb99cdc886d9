"""One tap, from an exit ticket's groups, for a lesson in which each gets its own stage."""

from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response

from zeronine.classroom.reports.span import Span
from zeronine.core.ids import id_for
from zeronine.core.phrase import ChoiceError
from zeronine.web.pages import go_to
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass

router = APIRouter(include_in_schema=False)

Field = Annotated[str, Form()]


@router.post("/teach/classes/{class_id}/report/stages")
async def set_groups_stages(
    request: Request,
    own: OwnClass,
    lesson: Field = "",
    ticket: Field = "",
    group: Field = "",
    once: str = "",
) -> Response:
    """With no `group`, all of them."""
    site = site_of(request)
    site.limits.count_table(request, own.teacher_id)
    try:
        plan = await site.school.reporting.plan_after(own.id, Span(lesson=lesson), ticket, group)
    except ChoiceError as error:
        raise HTTPException(422, str(error.phrase)) from None
    lesson_id = id_for(once, own.id, {"lesson": lesson, "ticket": ticket, "group": group})
    await site.school.lessons.begin(own.id, plan, lesson_id)
    return go_to("live_board", lesson_id)
