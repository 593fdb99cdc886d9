"""One tap, from a report, for a page for each child: a worksheet, or a sheet for the family."""

from fastapi import APIRouter, HTTPException, Request, Response

from zeronine.core.phrase import ChoiceError
from zeronine.pages.printing import paper_asked_for
from zeronine.pages.replies import File
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.web.pages import respond
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, OwnPupil
from zeronine.web.teach.spans import SpanQuery, span_asked
from zeronine.web.visitors import usual_paper

router = APIRouter(include_in_schema=False)


@router.get("/teach/classes/{class_id}/report/worksheets")
async def class_sheets(request: Request, class_: OwnClass, asked: SpanQuery) -> Response:
    return await _sheets(request, class_, None, asked)


@router.get("/teach/pupils/{pupil_id}/report/worksheets")
async def pupil_sheets(request: Request, own: OwnPupil, asked: SpanQuery) -> Response:
    return await _sheets(request, *own, asked)


@router.get("/teach/classes/{class_id}/report/family")
async def class_family_sheets(request: Request, class_: OwnClass, asked: SpanQuery) -> Response:
    return await _family_sheets(request, class_, None, asked)


@router.get("/teach/pupils/{pupil_id}/report/family")
async def pupil_family_sheet(request: Request, own: OwnPupil, asked: SpanQuery) -> Response:
    return await _family_sheets(request, *own, asked)


async def _family_sheets(
    request: Request, class_: Class, pupil: Pupil | None, asked: dict[str, str]
) -> Response:
    site, settings = site_of(request), paper_asked_for(request.query_params, usual_paper(request))
    site.limits.spend(request, class_.teacher_id, "pdf")
    try:
        span = await span_asked(request, class_, asked)
        sheets = await site.school.reporting.family_sheets(class_, pupil, span, site.clock.now())
    except ChoiceError as error:
        raise HTTPException(422, str(error.phrase)) from None
    return await respond(File("family", "pdf", await site.printer.family(sheets, settings)))


async def _sheets(
    request: Request, class_: Class, pupil: Pupil | None, asked: dict[str, str]
) -> Response:
    site, settings = site_of(request), paper_asked_for(request.query_params, usual_paper(request))
    site.limits.spend(request, class_.teacher_id, "pdf")
    try:
        span = await span_asked(request, class_, asked)
        children = await site.school.reporting.children(class_.id, pupil, span)
    except ChoiceError as error:
        raise HTTPException(422, str(error.phrase)) from None
    return await respond(File("worksheets", "pdf", await site.printer.personal(children, settings)))
