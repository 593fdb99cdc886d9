"""Gives a teacher a class of simulated pupils."""

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom import demo
from zeronine.web.site import site_of
from zeronine.web.teach.access import SignedIn

router = APIRouter(include_in_schema=False)

_PLAYED: dict[int, demo.Played] = {}  # The lessons never differ, so a server plays them once.


@router.post("/teach/demo")
async def make_demo(request: Request, teacher: SignedIn) -> Response:
    runner = site_of(request).runner
    hers = await runner.store.read(lambda db: demo.demo_class_of(db, teacher.id))
    if hers is None:
        with site_of(request).limits.demos.admit(None):
            # One at a time, so that other jobs get their turn in between.
            for number in demo.LESSONS:
                if number not in _PLAYED:
                    _PLAYED[number] = await runner.workers.run(demo.play, number)
            played, now = [_PLAYED[number] for number in demo.LESSONS], runner.now()
            hers = await runner.store.write(
                lambda db: demo.add_demo_class(db, teacher.id, played, now)
            )
    return RedirectResponse(f"/teach/classes/{hers.id}/report", 303)
