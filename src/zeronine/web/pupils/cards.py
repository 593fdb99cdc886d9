"""What a pupil's sign-in card opens. Signing in takes a tap, so that a link preview cannot."""

from fastapi import APIRouter, Request, Response

from zeronine.web.device import holder_asking, keep_device
from zeronine.web.pages import go_to, render
from zeronine.web.pupils.destinations import leave_other_lesson
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/card/{token}")
async def card(request: Request, token: str) -> Response:
    pupil = await site_of(request).school.visits.card_owner(token)
    page = render("pupils/card.html", pupil=pupil) if pupil else _unknown_card(request)
    keep_device(request, page)
    return page


@router.post("/card/{token}")
async def sign_in_by_card(request: Request, token: str) -> Response:
    visits = site_of(request).school.visits
    # Reading first keeps wrong tokens away from the writer.
    owner = await visits.card_owner(token)
    if owner is not None:
        await leave_other_lesson(request)
    if owner is not None and await visits.begin_by_card(holder_asking(request), token):
        response: Response = go_to("own_page")
    else:
        response = _unknown_card(request)
    keep_device(request, response)
    return response


def _unknown_card(request: Request) -> Response:
    site_of(request).limits.count_wrong_card(request, holder_asking(request))
    return render("pupils/card.html", status=404, pupil=None)
