"""The button that opens the site to this network, and the one that closes it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from starlette.responses import RedirectResponse

from zeronine.core.phrase import say
from zeronine.web.language import page_left
from zeronine.web.network.access import is_at_this_computer, is_from_our_page
from zeronine.web.network.opening import Opening
from zeronine.web.pages import ADDRESSES, go_to, render, url_for
from zeronine.web.site import site_of

router = APIRouter(prefix="/network", include_in_schema=False)


async def _opening(request: Request) -> Opening:
    opening = site_of(request).opening
    if opening is None or not is_at_this_computer(request):
        raise HTTPException(404)
    return opening


OwnOpening = Annotated[Opening, Depends(_opening)]


@router.get("")
async def network_page(request: Request, _: OwnOpening, trouble: str = "") -> Response:
    port = site_of(request).address.port
    return render("network/page.html", trouble=trouble, port=port, back=_back(request))


@router.post("")
async def switch_network(
    request: Request, opening: OwnOpening, action: Annotated[Literal["open", "close"], Form()]
) -> Response:
    if not is_from_our_page(request):
        raise HTTPException(403, str(say("That was sent from another site.")))
    if action == "close":
        await opening.close()
    elif trouble := await opening.open(site_of(request).address.port):
        return go_to("network_page", trouble=trouble, back=_back(request))
    return RedirectResponse(_back(request), 303)


def _back(request: Request) -> str:
    back = request.query_params.get("back") or page_left(request) or ""
    return back if ADDRESSES.is_local(back) else url_for("home")
