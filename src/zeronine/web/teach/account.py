"""A teacher's own account: her password, an export, and deleting it all."""

from fastapi import APIRouter, Request, Response

from zeronine.classroom import passwords
from zeronine.core.phrase import ChoiceError, say
from zeronine.pages.replies import File
from zeronine.store import expiry
from zeronine.store.teachers import Teacher
from zeronine.web.pages import go_to, render, respond, url_for
from zeronine.web.site import site_of
from zeronine.web.teach.access import COOKIE, SignedIn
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
    try:
        passwords.check_new(new_password, teacher.name)
        if not (account := await account_opened_by(request, teacher.name, password)):
            raise ChoiceError(_WRONG)
        changed = await site_of(request).school.accounts.set_password(account, new_password)
        return await signed_in_as(request, changed, url_for("account_page", done="password"))
    except ChoiceError as error:
        return _page(request, teacher, str(error))


@router.get("/teach/account/export")
async def export_account(request: Request, teacher: SignedIn) -> Response:
    site = site_of(request)
    site.limits.count_export(teacher.id)
    return await respond(File(teacher.name, "json", site.school.accounts.export(teacher.id)))


@router.post("/teach/account/delete")
async def delete_account(request: Request, teacher: SignedIn, password: TextField = "") -> Response:
    if not await account_opened_by(request, teacher.name, password):
        return _page(request, teacher, str(_WRONG))
    await site_of(request).retention.delete_account(teacher.id)
    response = go_to("sign_in_form", done="deleted")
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
