"""Signing up, in and out."""

import hmac
from hashlib import sha256

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom import accounts, passwords
from zeronine.core.clock import A_DAY
from zeronine.core.phrase import ChoiceError
from zeronine.home.errors import TooManyError
from zeronine.store.teachers import Account
from zeronine.tables.seats import holder_of
from zeronine.web.device import holder_asking, keep_device, new_token, set_cookie
from zeronine.web.network.access import came_by_opening
from zeronine.web.pages import go_to, render, url_for
from zeronine.web.site import site_of
from zeronine.web.teach.access import COOKIE, teacher_here
from zeronine.web.teach.forms import TextField

router = APIRouter(include_in_schema=False)

_KNOWN_COOKIE = "zeronine_known"


@router.get("/teach/sign-up")
async def sign_up_form(request: Request) -> Response:
    if await teacher_here(request):
        return go_to("my_classes")
    return _form(request, "teach/sign_up.html")


@router.post("/teach/sign-up")
async def sign_up(request: Request, name: TextField = "", password: TextField = "") -> Response:
    site = site_of(request)
    if not _may_sign_up(request):
        return _form(request, "teach/sign_up.html", status=403)
    try:
        site.limits.count_sign_up(request)
        with site.limits.password_checks.admit(None):
            now = site.clock.now()
            account = await passwords.on_a_thread(accounts.new_account, name, password, now)
        await site.school.accounts.keep(account)
        return await signed_in_as(request, account, url_for("my_classes"))
    except ChoiceError as error:
        return _form(request, "teach/sign_up.html", name, str(error), 422)


@router.get("/teach/sign-in")
async def sign_in_form(request: Request) -> Response:
    if await teacher_here(request):
        return go_to("my_classes")
    return _form(request, "teach/sign_in.html")


@router.post("/teach/sign-in")
async def sign_in(request: Request, name: TextField = "", password: TextField = "") -> Response:
    try:
        if account := await account_opened_by(request, name, password):
            return await signed_in_as(request, account, url_for("my_classes"))
        return _form(request, "teach/sign_in.html", name, str(accounts.NO_MATCH), 422)
    except ChoiceError as error:
        return _form(request, "teach/sign_in.html", name, str(error), 422)
    except TooManyError as refusal:
        return _form(request, "teach/sign_in.html", name, str(refusal.phrase), 429)


@router.post("/teach/sign-out")
async def sign_out(request: Request) -> Response:
    if await teacher_here(request):
        holder = holder_of(request.cookies[COOKIE])
        await site_of(request).school.accounts.sign_out(holder)
    response = go_to("sign_in_form")
    response.delete_cookie(COOKIE)
    return response


async def account_opened_by(request: Request, name: str, password: str) -> Account | None:
    """Every password is checked here, so that guessing is slowed on every form."""
    site, device = site_of(request), holder_asking(request)
    key = accounts.name_key(name[: 4 * accounts.LONGEST_NAME])
    account = await site.school.accounts.with_key(key)
    shown = request.cookies.get(_KNOWN_COOKIE, "").encode()
    is_known = account and hmac.compare_digest(shown, _proof(request, account).encode())
    counted = None if is_known else key
    await site.limits.before_password(request, device, counted)
    with site.limits.password_checks.admit(None):
        stored = account.password if account else None
        if not await passwords.on_a_thread(passwords.matches, stored, password):
            return None
    site.limits.count_right_password(request, device, counted)
    return account


async def signed_in_as(request: Request, account: Account, then: str) -> Response:
    """Raises `ChoiceError` if the password has changed since it was checked."""
    token, earlier = new_token(), request.cookies.get(COOKIE, "")
    await site_of(request).school.accounts.sign_in(account, holder_of(token), holder_of(earlier))
    response = RedirectResponse(then, 303)
    set_cookie(request, response, COOKIE, token, accounts.SIGN_IN_DAYS * A_DAY)
    set_cookie(request, response, _KNOWN_COOKIE, _proof(request, account))
    keep_device(request, response)
    return response


def _proof(request: Request, account: Account) -> str:
    """That this browser has had this password right. It opens nothing."""
    return hmac.new(account.password.encode(), holder_asking(request).encode(), sha256).hexdigest()


def _may_sign_up(request: Request) -> bool:
    """A teacher who opens her laptop to a class does not mean to hand out accounts on it."""
    return site_of(request).sign_up_open and not came_by_opening(request)


def _form(
    request: Request, template: str, name: str = "", problem: str | None = None, status: int = 200
) -> Response:
    is_open = _may_sign_up(request)
    done = request.query_params.get("done")
    page = render(template, status, name=name, problem=problem, done=done, sign_up_open=is_open)
    keep_device(request, page)
    return page
