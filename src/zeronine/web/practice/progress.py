"""Picking an animal, "My progress", and a parent's export and delete."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Request, Response
from starlette.responses import RedirectResponse

from zeronine.classroom.reports.progress import OPERATIONS, progress_of
from zeronine.store import exports, learners
from zeronine.store.database import ConflictError
from zeronine.store.ids import new_id
from zeronine.store.learners import Learner
from zeronine.tables.animals import PEOPLE_ANIMALS
from zeronine.web.attachments import exported
from zeronine.web.device import holder_asking, keep_device
from zeronine.web.learner import choose, chosen_animal, current_learner, learners_here, visit_here
from zeronine.web.pages import render
from zeronine.web.printing.paper import usual_paper
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)

Then = Literal["", "puzzles", "progress"]


@router.get("/who")
async def who(request: Request, then: Then = "") -> Response:
    if await visit_here(request):
        return RedirectResponse("/me", 303)
    here = await learners_here(request)
    page = render(
        "who.html", animals=PEOPLE_ANIMALS, here=here, chosen=chosen_animal(request), then=then
    )
    keep_device(request, page)
    return page


@router.post("/who")
async def pick(
    request: Request, animal: Annotated[str, Form()] = "", then: Annotated[Then, Form()] = ""
) -> Response:
    """An animal that is new here becomes a learner. Anything else plays unremembered."""
    site, holder = site_of(request), holder_asking(request)
    if await visit_here(request):
        return RedirectResponse("/me", 303)
    if animal not in PEOPLE_ANIMALS:
        animal, then = "", ""
    elif animal not in await learners_here(request):
        site.limits.count_table(request, holder)
        learner, now = Learner(new_id(), animal), site.runner.now()
        with suppress(ConflictError):  # A double tap.
            await site.runner.store.write(lambda db: learners.add(db, learner, holder, now))
    response = RedirectResponse(f"/{then}", 303)
    choose(request, response, animal)
    return response


@router.get("/progress")
async def progress(request: Request) -> Response:
    learner = await current_learner(request)
    if learner is None:
        return RedirectResponse("/who?then=progress", 303)
    if learner.lesson:  # Its code is on a wall, so it must not open anyone's history.
        return RedirectResponse(f"/l/{learner.lesson}", 303)
    summed = await site_of(request).runner.store.read(lambda db: progress_of(db, learner.id))
    return render(
        "progress.html",
        learner=learner,
        progress=summed,
        operations=OPERATIONS,
        paper=usual_paper(request),
    )


@router.get("/progress/{animal}/export")
async def export(request: Request, animal: str) -> Response:
    learner, runner = await _own_learner(request, animal), site_of(request).runner
    if learner is None:
        raise HTTPException(404)
    site_of(request).limits.count_saved_file(request, holder_asking(request))
    made = datetime.fromtimestamp(runner.now(), UTC).isoformat(timespec="seconds")
    heading, store = {"format": 1, "animal": learner.animal, "exported": made}, runner.store
    return await exported(
        store, learner.animal, lambda: heading | exports.of_learner(store.database, learner.id)
    )


@router.post("/progress/{animal}/delete")
async def delete(request: Request, animal: str) -> Response:
    if learner := await _own_learner(request, animal):
        await site_of(request).retention.delete_progress(learner.id)
    response = RedirectResponse("/who", 303)
    choose(request, response, "")
    return response


async def _own_learner(request: Request, animal: str) -> Learner | None:
    """A pupil's work is their teacher's to export or delete: anyone at a station can tap a name."""
    return None if await visit_here(request) else (await learners_here(request)).get(animal)
