"""Filling a class from a list. The list is read and dropped: a preview holds only short names."""

import asyncio
from collections.abc import Mapping, Sequence

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException

from zeronine.classroom.lists import enrolment
from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.matching import compare
from zeronine.classroom.lists.names import plain
from zeronine.classroom.lists.reading import UnreadableList, roster_or_why_not
from zeronine.classroom.lists.sheet import LARGEST_FILE, MOST_PUPILS, TOO_BIG
from zeronine.core.phrase import ChoiceError, say
from zeronine.store.classes import Class
from zeronine.web.pages import go_to, render
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass
from zeronine.web.teach.forms import TextField, long_form, number_in, text_in

router = APIRouter(include_in_schema=False)

_NEWCOMER = "new"
_LONGEST_SHORT_NAME = 250


@router.get("/teach/classes/{class_id}/import")
async def list_form(request: Request, own: OwnClass) -> Response:
    return await _list_page(request, own)


@router.post("/teach/classes/{class_id}/import")
async def read_list(request: Request, own: OwnClass) -> Response:
    site = site_of(request)
    site.limits.count_class_list(own.teacher_id)
    try:
        form = await long_form(request)
    except HTTPException as refusal:
        if refusal.status_code != 413:
            raise
        return await _list_page(request, own, UnreadableList(TOO_BIG), status=413)
    pasted, columns = text_in(form, "pasted"), _columns_in(form)
    try:
        read = await site.workers.run(roster_or_why_not, await _list_in(form), columns)
    except ChoiceError as error:
        read = UnreadableList(error.phrase)
    finally:
        await form.close()
    if isinstance(read, UnreadableList):
        return await _list_page(request, own, read, pasted, status=422)
    return await _preview(request, own, read.names, read.left_out)


@router.post("/teach/classes/{class_id}/import/save")
async def save_list(request: Request, own: OwnClass) -> Response:
    form = await long_form(request)
    lines = text_in(form, "names").split("\n", MOST_PUPILS)
    names = [plain(line[:_LONGEST_SHORT_NAME]) for line in lines]
    if not all(names) or len(names) > MOST_PUPILS:
        raise HTTPException(400)
    answers = {place: text_in(form, f"who-{place}") for place in range(len(names))}
    stamp, is_first = text_in(form, "stamp"), text_in(form, "first")
    try:
        who = [(name, _pupil_meant(name, answers[place])) for place, name in enumerate(names)]
        await site_of(request).school.class_lists.take_list(own.id, who, stamp)
    except ChoiceError as error:
        return await _preview(request, own, names, problem=str(error), given=(stamp, answers))
    return go_to("lesson_form", own.id) if is_first else go_to("class_list", own.id, done="list")


@router.post("/teach/classes/{class_id}/made-up")
async def make_up_names(
    request: Request, own: OwnClass, count: TextField = "", stamp: TextField = ""
) -> Response:
    try:
        if not (how_many := number_in(count)):
            raise ChoiceError(say("Type how many pupils there are, from 1 to 1,000."))
        await site_of(request).school.class_lists.add_made_up(own.id, how_many, stamp)
    except ChoiceError as error:
        return await _list_page(request, own, UnreadableList(error.phrase), count=count, status=422)
    return go_to("class_list", own.id, done="made-up")


async def _list_in(form: FormData) -> bytes:
    file, pasted = form.get("file"), text_in(form, "pasted")
    if isinstance(file, UploadFile) and file.filename:
        if pasted.strip():
            raise ChoiceError(say("There is both a pasted list and a file. Use one at a time."))
        return await file.read()
    if not pasted.strip():
        raise ChoiceError(say("Paste your list, or choose a file."))
    return pasted.encode(errors="replace")


def _columns_in(form: FormData) -> Columns | None:
    first, last = number_in(text_in(form, "first_column")), text_in(form, "last_column")
    if first is None:
        return None
    return Columns(first, number_in(last), last == "before")


def _pupil_meant(name: str, answer: str) -> str | None:
    if not answer:
        raise ChoiceError(say("Say who {name} is first.", name=name))
    return None if answer == _NEWCOMER else answer


async def _list_page(
    request: Request,
    own: Class,
    unread: UnreadableList | None = None,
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
        problem=unread and str(unread.why),
        sample=unread.sample if unread else (),
        pasted=pasted,
        count=count,
        largest=LARGEST_FILE,
    )


async def _preview(
    request: Request,
    own: Class,
    names: Sequence[str],
    left_out: Sequence[int] = (),
    problem: str | None = None,
    given: tuple[str, Mapping[int, str]] = ("", {}),
) -> Response:
    """`given` is a stamp and the answers sent with it, which stand only for that class list."""
    listed = await site_of(request).school.class_lists.pupils_of(own.id)
    stamp = enrolment.stamp_of(listed)
    return await asyncio.to_thread(
        lambda: render(
            "teach/import_preview.html",
            status=422 if problem else 200,
            own=own,
            has_pupils=bool(listed),
            stamp=stamp,
            names=names,
            comparison=compare(names, listed),
            left_out=left_out,
            answers=given[1] if given[0] == stamp else {},
            problem=problem,
        )
    )
