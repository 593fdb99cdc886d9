"""What a pupil's sign-in card opens. Signing in takes a tap, so that a link preview cannot."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection
from starlette.responses import RedirectResponse

from zeronine.store import cards, learners, pupil_devices
from zeronine.tables.seats import holder_of
from zeronine.web.device import holder_asking, keep_device
from zeronine.web.pages import render
from zeronine.web.pupils.destinations import leave_other_lesson
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/card/{token}")
async def greet(request: Request, token: str) -> Response:
    pupil = await site_of(request).runner.store.read(lambda db: cards.owner(db, holder_of(token)))
    page = render("pupils/card.html", pupil=pupil) if pupil else _unknown_card(request)
    keep_device(request, page)
    return page


@router.post("/card/{token}")
async def sign_in(request: Request, token: str) -> Response:
    runner, card, device = site_of(request).runner, holder_of(token), holder_asking(request)

    def begin(db: Connection) -> bool:
        pupil, now = cards.owner(db, card), runner.now()
        if pupil is None or not learners.touch(db, pupil.id, now):
            return False
        pupil_devices.begin_visit(db, device, [pupil.id], "card", now)
        return True

    # Reading first keeps wrong tokens away from the writer.
    owner = await runner.store.read(lambda db: cards.owner(db, card))
    if owner is not None:
        await leave_other_lesson(request)
    if owner is not None and await runner.store.write(begin):
        response: Response = RedirectResponse("/me", 303)
    else:
        response = _unknown_card(request)
    keep_device(request, response)
    return response


def _unknown_card(request: Request) -> Response:
    site_of(request).limits.count_wrong_card(request, holder_asking(request))
    return render("pupils/card.html", status=404, pupil=None)
