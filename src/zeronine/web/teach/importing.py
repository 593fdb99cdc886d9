"""Filling a class from a list. It is read afresh for each request, and never kept."""

import asyncio
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException

from zeronine.classroom.lists import enrolment
from zeronine.classroom.lists.preview import Preview, preview_of
from zeronine.classroom.lists.reading import roster_or_why_not
from zeronine.classroom.lists.roster import Roster
from zeronine.classroom.lists.sheet import LARGEST_FILE, TOO_BIG
from zeronine.classroom.lists.text import ENCODINGS
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.web.pages import go_to, render
from zeronine.web.site import site_of
from zeronine.web.teach import preview_form
from zeronine.web.teach.access import OwnClass
from zeronine.web.teach.forms import TextField, long_form, number_in, text_in

router = APIRouter(include_in_schema=False)


class _Reading(NamedTuple):
    content: bytes
    roster: Roster
    guesses: dict[str, str]


@router.get("/teach/classes/{class_id}/import")
async def list_form(request: Request, own: OwnClass) -> Response:
    return await _list_page(request, own)


@router.post("/teach/classes/{class_id}/import")
async def read_list(request: Request, own: OwnClass) -> Response:
    site_of(request).limits.count_class_list(own.teacher_id)
    try:
        form = await long_form(request)
    except HTTPException as refusal:
        if refusal.status_code != 413:
            raise
        return await _list_page(request, own, TOO_BIG, status=413)
    try:
        reading = await _read(request, form)
    except ChoiceError as error:
        return await _list_page(request, own, error.phrase, text_in(form, "pasted"), status=422)
    return await _preview_page(request, own, reading, form)


@router.post("/teach/classes/{class_id}/import/save")
async def save_list(request: Request, own: OwnClass) -> Response:
    site = site_of(request)
    site.limits.count_class_list(own.teacher_id)
    form = await long_form(request)
    try:
        reading = await _read(request, form)
    except ChoiceError as error:
        return await _list_page(request, own, error.phrase, status=422)
    listed = await site.school.class_lists.pupils_of(own.id)
    stamp = text_in(form, "stamp")
    try:
        enrolment.check_stamp(listed, stamp)
        preview = await asyncio.to_thread(_preview, reading, form, listed)
        await site.school.class_lists.take_list(own.id, preview.to_save(), stamp)
    except ChoiceError as error:
        return await _preview_page(request, own, reading, form, error.phrase)
    return go_to("class_list", own.id, done="list") if listed else go_to("lesson_form", own.id)


@router.post("/teach/classes/{class_id}/made-up")
async def make_up_names(
    request: Request, own: OwnClass, count: TextField = "", stamp: TextField = ""
) -> Response:
    try:
        if not (how_many := number_in(count)):
            raise ChoiceError(say("Type how many pupils there are, from 1 to 1,000."))
        await site_of(request).school.class_lists.add_made_up(own.id, how_many, stamp)
    except ChoiceError as error:
        return await _list_page(request, own, error.phrase, count=count, status=422)
    return go_to("class_list", own.id, done="made-up")


async def _list_in(form: FormData) -> bytes:
    if "list" in form:
        return preview_form.list_in(form)
    file, pasted = form.get("file"), text_in(form, "pasted")
    if isinstance(file, UploadFile) and file.filename:
        if pasted.strip():
            raise ChoiceError(say("There is both a pasted list and a file. Use one at a time."))
        return await file.read()
    if not pasted.strip():
        raise ChoiceError(say("Paste your list, or choose a file."))
    return pasted.encode(errors="replace")


async def _read(request: Request, form: FormData) -> _Reading:
    """Raises `ChoiceError`."""
    try:
        content, chosen = await _list_in(form), preview_form.choices_in(form)
    finally:
        await form.close()
    roster = await site_of(request).workers.run(roster_or_why_not, content, chosen)
    if isinstance(roster, Phrase):
        raise ChoiceError(roster)
    return _Reading(content, roster, preview_form.guesses_in(roster.used, chosen))


def _preview(reading: _Reading, form: FormData, listed: list[Pupil]) -> Preview:
    answers = preview_form.answers_in(form, enrolment.stamp_of(listed))
    preview = preview_of(reading.roster.lines, answers, listed)
    return preview if preview_form.has_same_sheet(form) else preview._replace(is_as_seen=False)


async def _list_page(
    request: Request,
    own: Class,
    problem: Phrase | None = None,
    pasted: str = "",
    count: str = "",
    status: int = 200,
) -> Response:
    listed = await site_of(request).school.class_lists.pupils_of(own.id)
    return render(
        "teach/import.html",
        status=status,
        own=own,
        has_pupils=bool(listed),
        stamp=enrolment.stamp_of(listed),
        problem=problem and str(problem),
        pasted=pasted,
        count=count,
        largest=LARGEST_FILE,
    )


async def _preview_page(
    request: Request, own: Class, reading: _Reading, form: FormData, problem: Phrase | None = None
) -> Response:
    listed = await site_of(request).school.class_lists.pupils_of(own.id)
    return await asyncio.to_thread(
        lambda: render(
            "teach/import_preview.html",
            status=422 if problem else 200,
            own=own,
            stamp=enrolment.stamp_of(listed),
            packed=preview_form.packed(reading.content),
            roster=reading.roster,
            fields=preview_form.fields_of(reading.roster.used),
            guesses=reading.guesses,
            encodings=ENCODINGS,
            preview=_preview(reading, form, listed),
            problem=problem and str(problem),
        )
    )
