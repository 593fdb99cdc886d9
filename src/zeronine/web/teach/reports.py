"""Reports on a class and on a child, as pages and as CSV."""

import asyncio
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Request, Response

from zeronine.classroom.lessons.plan import KIND_NAMES
from zeronine.classroom.reports import needs
from zeronine.classroom.reports.marks import MARK_NAMES
from zeronine.classroom.reports.report import Report
from zeronine.classroom.reports.report_csv import checks_csv, class_csv, pupil_csv
from zeronine.classroom.reports.standard_results import LATEST_PLAYS
from zeronine.core.phrase import ChoiceError, Phrase
from zeronine.pages.replies import File
from zeronine.printables.game_design import design_of
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.tutor.progress import OPERATIONS
from zeronine.tutor.trail.route import STAGES
from zeronine.web.pages import prepare, render, respond
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, OwnPupil
from zeronine.web.teach.spans import SpanQuery, span_asked
from zeronine.web.teach.trend import bars_of
from zeronine.web.visitors import usual_paper

router = APIRouter(include_in_schema=False)


def prepare_templates() -> None:
    """Compiling them would be a quarter of the time that a server's first report takes."""
    prepare(
        "teach/report.html",
        "teach/report_parts.html",
        "teach/report_figures.html",
        "teach/report_trail.html",
        "teach/report_detail.html",
        "teach/report_units.html",
        "teach/report_standards.html",
        "facts.html",
        "parts.html",
    )


@router.get("/teach/classes/{class_id}/report")
async def class_report(request: Request, class_: OwnClass, asked: SpanQuery) -> Response:
    return await _page(request, class_, None, asked)


@router.get("/teach/pupils/{pupil_id}/report")
async def pupil_report(request: Request, own: OwnPupil, asked: SpanQuery) -> Response:
    return await _page(request, *own, asked)


@router.get("/teach/classes/{class_id}/report.csv")
async def class_report_csv(request: Request, class_: OwnClass, asked: SpanQuery) -> Response:
    return await _file(request, class_, None, asked, class_csv)


@router.get("/teach/pupils/{pupil_id}/report.csv")
async def pupil_report_csv(request: Request, own: OwnPupil, asked: SpanQuery) -> Response:
    return await _file(request, *own, asked, pupil_csv)


@router.get("/teach/classes/{class_id}/report/checks.csv")
async def class_checks_csv(request: Request, class_: OwnClass, asked: SpanQuery) -> Response:
    return await _file(request, class_, None, asked, checks_csv, "checks")


async def _page(
    request: Request, class_: Class, pupil: Pupil | None, asked: dict[str, str]
) -> Response:
    """Dates that cannot be read stay in the form, above a report on everything."""
    problem: Phrase | None = None
    try:
        report = await _report(request, class_, pupil, asked)
    except ChoiceError as error:
        report, problem = await _report(request, class_, pupil, {}), error.phrase
    query = "" if problem else urlencode({name: text for name, text in asked.items() if text})
    page = partial(
        render,
        "teach/report.html",
        422 if problem else 200,
        report=report,
        pupil=pupil,
        asked=asked,
        query=query and f"?{query}",
        problem=problem,
        mix_ups=await site_of(request).school.corrections.mix_ups_in(class_.id),
        today=report.span.moment(site_of(request).clock.now()),
        bars=bars_of(report.weeks),
        paper=usual_paper(request),
        needs=needs,
        mark_names=MARK_NAMES,
        latest_plays=LATEST_PLAYS,
        design_of=design_of,
        stage_count=len(STAGES),
        operations=OPERATIONS,
        kind_names=KIND_NAMES,
        **{"class": class_},
    )
    return await asyncio.to_thread(page)


async def _file(
    request: Request,
    class_: Class,
    pupil: Pupil | None,
    asked: dict[str, str],
    write: Callable[[Class, Report], bytes],
    kind: str = "",
) -> Response:
    try:
        report = await _report(request, class_, pupil, asked)
    except ChoiceError as error:
        raise HTTPException(422, str(error.phrase)) from None
    about = f"{'simulated' * class_.simulated} {(pupil or class_).name} {kind}"
    return await respond(File(about, "csv", await asyncio.to_thread(write, class_, report)))


async def _report(
    request: Request, class_: Class, pupil: Pupil | None, asked: dict[str, str]
) -> Report:
    span = await span_asked(request, class_, asked)
    return await site_of(request).school.reporting.report(class_.id, pupil, span)
