"""The pupils of a class: their names, grades and supports, and who is kept apart."""

import asyncio

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse

from zeronine.classroom.lessons.plan import GRADES, SUPPORTS
from zeronine.classroom.lists import enrolment
from zeronine.classroom.settings_edit import SettingsEdit
from zeronine.core.phrase import ChoiceError, say
from zeronine.pages.replies import File
from zeronine.store.classes import Class
from zeronine.store.pupils import Settings
from zeronine.web.pages import go_to, render, respond, url_for
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, OwnPupil
from zeronine.web.teach.forms import TextField, long_form, number_in, text_in
from zeronine.words.languages import LANGUAGES

router = APIRouter(include_in_schema=False)


@router.get("/teach/classes/{class_id}/pupils")
async def class_list(request: Request, own: OwnClass, done: str = "", added: str = "") -> Response:
    return await _list_page(request, own, done=done, added=enrolment.Added(added, []))


@router.post("/teach/classes/{class_id}/pupils")
async def save_settings(request: Request, own: OwnClass) -> Response:
    site, form = site_of(request), await long_form(request)
    try:
        await site.school.class_lists.save_settings(own.id, _settings_in(form))
    except ChoiceError as error:
        return await _list_page(request, own, str(error))
    return _back_to(own, "settings")


@router.post("/teach/classes/{class_id}/pupils/add")
async def add_pupil(
    request: Request, own: OwnClass, name: TextField = "", stamp: TextField = ""
) -> Response:
    try:
        added = await site_of(request).school.class_lists.add_typed(own.id, name, stamp)
    except ChoiceError as error:
        return await _list_page(request, own, str(error), name)
    if added.doubts:  # One may quote a last name, which must stay out of addresses and logs.
        return await _list_page(request, own, done="added", added=added)
    return go_to("class_list", own.id, done="added", added=added.pupil_id)


@router.post("/teach/classes/{class_id}/apart")
async def set_apart(
    request: Request,
    own: OwnClass,
    one: TextField = "",
    other: TextField = "",
    undo: TextField = "",
) -> Response:
    site = site_of(request)
    try:
        await site.school.class_lists.set_apart(own.id, (one, other), apart=not undo)
    except ChoiceError as error:
        return await _list_page(request, own, str(error))
    return RedirectResponse(url_for("class_list", own.id) + "#apart", 303)


@router.get("/teach/pupils/{pupil_id}")
async def pupil_page(found: OwnPupil, done: str = "") -> Response:
    own, pupil = found
    return render(
        "teach/pupil.html", own=own, pupil=pupil, name=pupil.name, problem=None, done=done
    )


@router.post("/teach/pupils/{pupil_id}/name")
async def rename_pupil(request: Request, found: OwnPupil, name: TextField = "") -> Response:
    own, pupil = found
    try:
        await site_of(request).school.class_lists.rename(pupil, name)
    except ChoiceError as error:
        return render(
            "teach/pupil.html", 422, own=own, pupil=pupil, name=name, problem=str(error), done=""
        )
    return _back_to(own, "renamed")


@router.get("/teach/pupils/{pupil_id}/export")
async def export_pupil(request: Request, found: OwnPupil) -> Response:
    own, pupil = found
    site = site_of(request)
    site.limits.count_export(own.teacher_id)
    return await respond(File(pupil.name, "json", site.school.class_lists.export(pupil.id)))


@router.post("/teach/pupils/{pupil_id}/delete")
async def delete_pupil(request: Request, found: OwnPupil) -> Response:
    own, pupil = found
    await site_of(request).retention.delete_pupil(pupil)
    return _back_to(own, "deleted")


def _as_shown(settings: Settings) -> str:
    return " ".join([str(settings.grade or "-"), settings.language or "-", *settings.supports])


def _shown_in(text: str) -> Settings | None:
    match text.split():
        case [grade, language, *supports]:
            return Settings(number_in(grade), tuple(supports), language.strip("-") or None)
    return None


def _settings_in(form: FormData) -> dict[str, SettingsEdit]:
    """Only for pupils who were on the page: each has a level field, even if it is empty."""
    saved = {}
    for field, grade in form.items():
        if field.startswith("level-") and isinstance(grade, str):
            if grade and number_in(grade) not in GRADES:
                raise ChoiceError(say("Choose each level from the list."))
            pupil_id = field.removeprefix("level-")
            supports = tuple(each for each in SUPPORTS if f"{each}-{pupil_id}" in form)
            language = next(
                (each for each in LANGUAGES if each == form.get(f"language-{pupil_id}")), None
            )
            shown = _shown_in(text_in(form, f"was-{pupil_id}"))
            saved[pupil_id] = SettingsEdit(shown, Settings(number_in(grade), supports, language))
    return saved


def _back_to(own: Class, done: str) -> Response:
    return go_to("class_list", own.id, done=done)


async def _list_page(
    request: Request,
    own: Class,
    problem: str | None = None,
    name: str = "",
    done: str = "",
    added: enrolment.Added | None = None,
) -> Response:
    lists = site_of(request).school.class_lists
    listed, apart = await lists.pupils_of(own.id), await lists.kept_apart(own.id)
    by_id = {pupil.id: pupil for pupil in listed}
    return await asyncio.to_thread(
        render,
        "teach/pupils.html",
        status=422 if problem else 200,
        own=own,
        pupils=listed,
        apart=[(by_id[a], by_id[b]) for a, b in apart if a in by_id and b in by_id],
        stamp=enrolment.stamp_of(listed),
        as_shown=_as_shown,
        grades=GRADES,
        supports=SUPPORTS,
        name=name,
        problem=problem,
        done=done,
        added=added and by_id.get(added.pupil_id),
        doubts=added.doubts if added else [],
    )
