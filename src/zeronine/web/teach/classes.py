"""A teacher's classes, and the settings of each."""

from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response

from zeronine.core.clock import A_DAY
from zeronine.core.phrase import ChoiceError
from zeronine.pages.replies import File
from zeronine.store import expiry
from zeronine.store.classes import Class
from zeronine.store.teachers import Teacher
from zeronine.web.pages import go_to, render, respond, url_for
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, SignedIn
from zeronine.web.teach.forms import TextField
from zeronine.web.ways_in import ways_to

router = APIRouter(include_in_schema=False)


@router.get("/teach")
async def my_classes(request: Request, teacher: SignedIn, done: str = "") -> Response:
    return await _classes_page(request, teacher, done=done)


@router.post("/teach/classes")
async def make_class(request: Request, teacher: SignedIn, name: TextField = "") -> Response:
    try:
        new = await site_of(request).school.classes.make(teacher.id, name)
    except ChoiceError as error:
        return await _classes_page(request, teacher, name, str(error))
    return go_to("list_form", new.id)


@router.get("/teach/classes/{class_id}/settings")
async def class_settings(request: Request, own: OwnClass, done: str = "") -> Response:
    return await _settings_page(request, own, own.name, done=done)


@router.post("/teach/classes/{class_id}/name")
async def rename_class(request: Request, own: OwnClass, name: TextField = "") -> Response:
    try:
        await site_of(request).school.classes.rename(own.id, name)
    except ChoiceError as error:
        return await _settings_page(request, own, name, str(error))
    return go_to("class_settings", own.id, done="name")


@router.post("/teach/classes/{class_id}/station")
async def replace_station(request: Request, own: OwnClass) -> Response:
    await site_of(request).school.visits.replace_station(own.id)
    return go_to("class_settings", own.id, done="station")


@router.get("/teach/classes/{class_id}/export")
async def export_class(request: Request, own: OwnClass) -> Response:
    site = site_of(request)
    site.limits.count_export(own.teacher_id)
    return await respond(File(own.name, "json", site.school.classes.export(own.id)))


@router.post("/teach/classes/{class_id}/delete")
async def delete_class(request: Request, own: OwnClass) -> Response:
    await site_of(request).retention.delete_class(own.id)
    return go_to("my_classes", done="deleted")


async def _classes_page(
    request: Request, teacher: Teacher, name: str = "", problem: str | None = None, done: str = ""
) -> Response:
    site = site_of(request)
    return render(
        "teach/classes.html",
        today=datetime.fromtimestamp(site.clock.now(), UTC).date(),
        keep_days=site.keep_class_days,
        is_damaged=bool(site.store.damage),
        status=422 if problem else 200,
        teacher=teacher,
        classes=await site.school.classes.of_teacher(teacher.id),
        name=name,
        problem=problem,
        done=done,
    )


async def _settings_page(
    request: Request, own: Class, name: str, problem: str | None = None, done: str = ""
) -> Response:
    site = site_of(request)
    last_used = await site.school.classes.last_used(own)
    return render(
        "teach/class_settings.html",
        status=422 if problem else 200,
        own=own,
        name=name,
        keep_days=site.keep_class_days,
        grace_days=expiry.CLASSES.grace_days,
        expires=datetime.fromtimestamp(last_used + site.keep_class_days * A_DAY, UTC).date(),
        problem=problem,
        done=done,
        **ways_to(request, url_for("station_page", own.station)),
    )
