"""Sign-in cards. Their tokens are stored hashed, so each printing makes new ones."""

from fastapi import APIRouter, Request, Response

from zeronine.core.phrase import reader, say
from zeronine.store.cards import MOST_CARDS
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.web.pages import go_to, render, url_for
from zeronine.web.qr import qr_codes
from zeronine.web.site import site_of
from zeronine.web.teach.access import OwnClass, OwnPupil
from zeronine.words.languages import speaking

router = APIRouter(include_in_schema=False)

_CODES_AT_ONCE = 50  # So that other jobs get their turn at the workers in between.


@router.get("/teach/classes/{class_id}/cards")
async def about_cards(request: Request, own: OwnClass, done: str = "") -> Response:
    return _about(request, own, done)


@router.post("/teach/classes/{class_id}/cards")
async def print_for_class(request: Request, own: OwnClass) -> Response:
    return await _sheet(request, own, None)


@router.post("/teach/pupils/{pupil_id}/cards")
async def print_for_pupil(request: Request, found: OwnPupil) -> Response:
    own, pupil = found
    return await _sheet(request, own, pupil.id)


@router.post("/teach/classes/{class_id}/cards/cancel")
async def cancel_for_class(request: Request, own: OwnClass) -> Response:
    await site_of(request).school.visits.cancel_cards(own.id)
    return go_to("about_cards", own.id, done="cancelled")


@router.post("/teach/pupils/{pupil_id}/cards/cancel")
async def cancel_for_pupil(request: Request, found: OwnPupil) -> Response:
    _, pupil = found
    await site_of(request).school.visits.cancel_cards(pupil.class_id, pupil.id)
    return go_to("pupil_page", pupil.id, done="cancelled")


def _about(request: Request, own: Class, done: str = "") -> Response:
    address = site_of(request).address
    return render(
        "teach/cards.html",
        own=own,
        root=address.to_invite_to(request),
        is_public=bool(address.public_url),
        only_loopback=address.is_loopback,
        most=MOST_CARDS,
        done=done,
    )


async def _sheet(request: Request, own: Class, only: str | None) -> Response:
    site = site_of(request)
    if not (root := site.address.to_invite_to(request)):
        return _about(request, own)
    site.limits.count_export(own.teacher_id)
    issued = await site.school.visits.issue_cards(own.id, only)
    links, codes = [root + url_for("card", token) for token in issued], []
    for start in range(0, len(links), _CODES_AT_ONCE):
        codes += await site.workers.run(qr_codes, links[start : start + _CODES_AT_ONCE])
    printed = list(zip(issued.values(), links, codes, strict=True))
    return render("teach/card_sheet.html", own=own, cards=printed, note_for_home=_note_for_home)


def _note_for_home(pupil: Pupil) -> tuple[str, str]:
    """A family reads it, so it is in the pupil's language. Gives that language, and the note."""
    note = say(
        "For home: scan this with a phone or tablet to play maths card games. The teacher sees "
        "what is practised. Keep the card safe, as it signs your child in."
    )
    with speaking(pupil.settings.language):
        return reader.get().language, str(note)
