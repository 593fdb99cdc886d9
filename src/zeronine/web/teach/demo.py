"""Gives a teacher a class of simulated pupils."""

from fastapi import APIRouter, Request, Response

from zeronine.web.pages import go_to
from zeronine.web.site import site_of
from zeronine.web.teach.access import SignedIn

router = APIRouter(include_in_schema=False)


@router.post("/teach/demo")
async def make_demo(request: Request, teacher: SignedIn) -> Response:
    site = site_of(request)
    hers = await site.school.demos.of_teacher(teacher.id)
    if hers is None:
        with site.limits.demos.admit(None):
            hers = await site.school.demos.add(teacher.id)
    return go_to("class_report", hers.id)
