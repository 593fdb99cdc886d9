"""One tap, from a report or "My progress", for a worksheet of what each child missed."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from sqlalchemy import Connection
from starlette.responses import RedirectResponse

from zeronine.classroom.reports.span import Span
from zeronine.core.phrase import ChoiceError, say
from zeronine.printables.children import child_of, children_of
from zeronine.printables.orders import MOST_PAGES, PrintSettings
from zeronine.printables.pdf import personal_pdf
from zeronine.printables.problems import Child
from zeronine.store import pupils
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.web.attachments import attachment
from zeronine.web.device import holder_asking
from zeronine.web.learner import current_learner
from zeronine.web.printing.paper import usual_paper
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, OwnPupil
from zeronine.web.teach.spans import SpanQuery, span_asked

router = APIRouter(include_in_schema=False)


def _stock(request: Request, paper: Literal["", "letter", "a4"] = "") -> PrintSettings:
    return PrintSettings(paper or usual_paper(request))


ChosenStock = Annotated[PrintSettings, Depends(_stock)]


@router.get("/progress/worksheet")
async def own_sheet(request: Request, stock: ChosenStock) -> Response:
    learner = await current_learner(request)
    if learner is None or learner.lesson:
        return RedirectResponse("/progress", 303)
    return await _sheets(
        request, holder_asking(request), stock, lambda db: [child_of(db, learner, Span())]
    )


@router.get("/teach/classes/{class_id}/report/worksheets")
async def class_sheets(
    request: Request, class_: OwnClass, asked: SpanQuery, stock: ChosenStock
) -> Response:
    return await _pupils_sheets(request, class_, None, asked, stock)


@router.get("/teach/pupils/{pupil_id}/report/worksheets")
async def pupil_sheet(
    request: Request, own: OwnPupil, asked: SpanQuery, stock: ChosenStock
) -> Response:
    return await _pupils_sheets(request, *own, asked, stock)


async def _pupils_sheets(
    request: Request,
    class_: Class,
    pupil: Pupil | None,
    asked: dict[str, str],
    stock: PrintSettings,
) -> Response:
    def read(db: Connection) -> list[Child]:
        span = span_asked(db, request, class_, asked)
        chosen = [pupil] if pupil else pupils.of_class(db, class_.id)
        if not chosen:
            raise ChoiceError(say("This class has no pupils yet. Add them first."))
        if len(chosen) > MOST_PAGES:
            raise ChoiceError(
                say(
                    "One file holds at most {most} sheets. Use each pupil's own report.",
                    most=MOST_PAGES,
                )
            )
        return children_of(db, chosen, span)

    return await _sheets(request, class_.teacher_id, stock, read)


async def _sheets(
    request: Request,
    asker: str,
    stock: PrintSettings,
    read: Callable[[Connection], Sequence[Child]],
) -> Response:
    site = site_of(request)
    site.limits.count_pdf(request, asker)
    try:
        children = await site.runner.store.read(read)
    except ChoiceError as error:
        raise HTTPException(422, str(error.phrase)) from None
    with site.limits.print_jobs.admit(None):
        result = await site.runner.workers.run(personal_pdf, children, stock)
    return attachment(result.pdf, "worksheets", "pdf")
