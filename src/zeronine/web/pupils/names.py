"""The page of names to tap, for a lesson and for a station."""

from collections.abc import Collection, Sequence
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Form, Request, Response

from zeronine.core.phrase import ChoiceError, say
from zeronine.store.pupils import Pupil
from zeronine.web.device import keep_device
from zeronine.web.pages import ADDRESSES, render
from zeronine.web.pupils.destinations import sign_out_last_pupils

TappedNames = Annotated[list[str], Form(max_length=2)]


def among(listed: Sequence[Pupil], tapped: Collection[str]) -> list[Pupil]:
    found = [pupil for pupil in listed if pupil.id in tapped]
    if not found or len(found) < len(set(tapped)):
        raise ChoiceError(say("That name is not in the class any more."))
    return found


def link_followed(request: Request) -> str | None:
    """Where a child was going when she was asked who she is."""
    then = request.query_params.get("then", "")
    return then if ADDRESSES.is_local(then) else None


async def names_page(
    request: Request,
    listed: Sequence[Pupil],
    taken: Collection[str] = (),
    problem: str | None = None,
    *,
    locked: bool = False,
) -> Response:
    """Two who share a device tap "Two of us", and then one name after the other."""
    await sign_out_last_pupils(request)
    first = next((each for each in listed if each.id == request.query_params.get("with")), None)
    then = link_followed(request)
    page = render(
        "pupils/names.html",
        path=request.url.path + (f"?{urlencode({'then': then})}" if then else ""),
        then=then,
        pupils=[pupil for pupil in listed if pupil != first],
        taken=taken,
        sharing="with" in request.query_params,
        first=first,
        locked=locked,
        problem=problem,
    )
    # Given out now, so that a double tap on a name cannot make two devices of one.
    keep_device(request, page)
    return page
