"""Sign-in cards. Their tokens are stored hashed, so each printing makes new ones."""

import secrets

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection
from starlette.responses import RedirectResponse

from zeronine.core.phrase import reader, say
from zeronine.store import cards, classes, pupils
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.tables.seats import holder_of
from zeronine.web.pages import render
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
    await site_of(request).runner.store.write(
        lambda db: cards.cancel(db, [pupil.id for pupil in pupils.of_class(db, own.id)])
    )
    return RedirectResponse(f"/teach/classes/{own.id}/cards?done=cancelled", 303)


@router.post("/teach/pupils/{pupil_id}/cards/cancel")
async def cancel_for_pupil(request: Request, found: OwnPupil) -> Response:
    _, pupil = found
    await site_of(request).runner.store.write(lambda db: cards.cancel(db, [pupil.id]))
    return RedirectResponse(f"/teach/pupils/{pupil.id}?done=cancelled", 303)


def _about(request: Request, own: Class, done: str = "") -> Response:
    address = site_of(request).address
    return render(
        "teach/cards.html",
        own=own,
        root=address.to_invite_to(request),
        is_public=bool(address.public_url),
        only_loopback=address.is_loopback,
        most=cards.MOST_CARDS,
        done=done,
    )


async def _sheet(request: Request, own: Class, only: str | None) -> Response:
    site = site_of(request)
    if not (root := site.address.to_invite_to(request)):
        return _about(request, own)
    site.limits.count_export(own.teacher_id)

    def issue(db: Connection) -> dict[str, Pupil]:
        now, issued = site.runner.now(), {}
        classes.touch(db, own.id, now)
        for pupil in pupils.of_class(db, own.id):
            if only in (None, pupil.id):
                token = secrets.token_hex(12)
                cards.add(db, pupil.id, holder_of(token), now)
                issued[f"{root}/card/{token}"] = pupil
        return issued

    issued = await site.runner.store.write(issue)
    links, codes = list(issued), []
    for start in range(0, len(links), _CODES_AT_ONCE):
        codes += await site.runner.workers.run(qr_codes, links[start : start + _CODES_AT_ONCE])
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
