"""A teacher's classes, and the settings of each."""

from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection
from starlette.responses import RedirectResponse

from zeronine.classroom.accounts import typed_name
from zeronine.classroom.lists import enrolment
from zeronine.core.phrase import ChoiceError
from zeronine.store import classes, expiry, exports, lessons, pupil_devices, pupils
from zeronine.store.classes import Class
from zeronine.store.ids import new_id
from zeronine.store.learners import A_DAY
from zeronine.store.teachers import Teacher
from zeronine.web.pages import render
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, SignedIn
from zeronine.web.teach.exporting import download
from zeronine.web.teach.forms import TextField
from zeronine.web.ways_in import ways_to

router = APIRouter(include_in_schema=False)


@router.get("/teach")
async def my_classes(request: Request, teacher: SignedIn, done: str = "") -> Response:
    return await _classes_page(request, teacher, done=done)


@router.post("/teach/classes")
async def make_class(request: Request, teacher: SignedIn, name: TextField = "") -> Response:
    runner = site_of(request).runner
    try:
        new = await runner.store.write(
            lambda db: enrolment.make_class(db, teacher.id, name, runner.now())
        )
    except ChoiceError as error:
        return await _classes_page(request, teacher, name, str(error))
    return RedirectResponse(f"/teach/classes/{new.id}/import", 303)


@router.get("/teach/classes/{class_id}/settings")
async def settings(request: Request, own: OwnClass, done: str = "") -> Response:
    return await _settings_page(request, own, own.name, done=done)


@router.post("/teach/classes/{class_id}/name")
async def rename_class(request: Request, own: OwnClass, name: TextField = "") -> Response:
    try:
        tidied = typed_name(name)
    except ChoiceError as error:
        return await _settings_page(request, own, name, str(error))
    await site_of(request).runner.store.write(lambda db: classes.rename(db, own.id, tidied))
    return RedirectResponse(f"/teach/classes/{own.id}/settings?done=name", 303)


@router.post("/teach/classes/{class_id}/station")
async def replace_station(request: Request, own: OwnClass) -> Response:
    def replace(db: Connection) -> None:
        classes.move_station(db, own.id, new_id())
        pupil_devices.end_visits_by(db, "station", [p.id for p in pupils.of_class(db, own.id)])

    await site_of(request).runner.store.write(replace)
    return RedirectResponse(f"/teach/classes/{own.id}/settings?done=station", 303)


@router.get("/teach/classes/{class_id}/export")
async def export_class(request: Request, own: OwnClass) -> Response:
    return await download(
        request, own.teacher_id, own.name, lambda db: exports.of_class(db, own.id)
    )


@router.post("/teach/classes/{class_id}/delete")
async def delete_class(request: Request, own: OwnClass) -> Response:
    await site_of(request).retention.delete_class(own.id)
    return RedirectResponse("/teach?done=deleted", 303)


async def _classes_page(
    request: Request, teacher: Teacher, name: str = "", problem: str | None = None, done: str = ""
) -> Response:
    hers = await site_of(request).runner.store.read(
        lambda db: [
            (each, pupils.count_in(db, each.id), lessons.live_in(db, each.id) is not None)
            for each in classes.of_teacher(db, teacher.id)
        ]
    )
    site, ids = site_of(request), [each.id for each, _, _ in hers]
    return render(
        "teach/classes.html",
        days_left=await site.runner.store.read(
            lambda db: expiry.days_left(db, expiry.CLASSES, ids)
        ),
        today=datetime.fromtimestamp(site.runner.now(), UTC).date(),
        keep_days=site.keep_class_days,
        is_damaged=bool(site.runner.store.damage),
        status=422 if problem else 200,
        teacher=teacher,
        classes=hers,
        name=name,
        problem=problem,
        done=done,
    )


async def _settings_page(
    request: Request, own: Class, name: str, problem: str | None = None, done: str = ""
) -> Response:
    site = site_of(request)
    last_used = await site.runner.store.read(lambda db: classes.last_used(db, own))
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
        **ways_to(request, f"/s/{own.station}"),
    )
