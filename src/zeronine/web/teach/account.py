"""A teacher's own account: her password, an export, and deleting it all."""

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom import passwords
from zeronine.core.phrase import ChoiceError, say
from zeronine.store import expiry, exports, teachers
from zeronine.store.teachers import Teacher
from zeronine.web.pages import render
from zeronine.web.site import site_of
from zeronine.web.teach.access import COOKIE, SignedIn
from zeronine.web.teach.exporting import download
from zeronine.web.teach.forms import TextField
from zeronine.web.teach.signing_in import account_opened_by, signed_in_as

router = APIRouter(include_in_schema=False)

_WRONG = say("That is not your current password. Nothing has changed.")


@router.get("/teach/account")
async def account_page(request: Request, teacher: SignedIn, done: str = "") -> Response:
    return _page(request, teacher, done=done)


@router.post("/teach/account/password")
async def change_password(
    request: Request, teacher: SignedIn, password: TextField = "", new_password: TextField = ""
) -> Response:
    runner = site_of(request).runner
    try:
        passwords.check_new(new_password, teacher.name)
        if not (account := await account_opened_by(request, teacher.name, password)):
            raise ChoiceError(_WRONG)
        hashed = await passwords.on_a_thread(passwords.hashed, new_password)
        await runner.store.write(
            lambda db: teachers.set_password(db, teacher.id, hashed, runner.now())
        )
        changed = account._replace(password=hashed)
        return await signed_in_as(request, changed, "/teach/account?done=password")
    except ChoiceError as error:
        return _page(request, teacher, str(error))


@router.get("/teach/account/export")
async def export_account(request: Request, teacher: SignedIn) -> Response:
    return await download(
        request, teacher.id, teacher.name, lambda db: exports.of_teacher(db, teacher.id)
    )


@router.post("/teach/account/delete")
async def delete_account(request: Request, teacher: SignedIn, password: TextField = "") -> Response:
    if not await account_opened_by(request, teacher.name, password):
        return _page(request, teacher, str(_WRONG))
    await site_of(request).retention.delete_account(teacher.id)
    response = RedirectResponse("/teach/sign-in?done=deleted", 303)
    response.delete_cookie(COOKIE)
    return response


def _page(
    request: Request, teacher: Teacher, problem: str | None = None, done: str = ""
) -> Response:
    return render(
        "teach/account.html",
        status=422 if problem else 200,
        teacher=teacher,
        problem=problem,
        done=done,
        keep_days=site_of(request).keep_class_days,
        grace_days=expiry.CLASSES.grace_days,
    )
