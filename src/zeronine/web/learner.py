"""Which of a device's learners is using it. Their animal is all the sign-in that there is."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from zeronine.store import learners
from zeronine.store.learners import Learner
from zeronine.store.pupil_devices import Visit, visit_at
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.web.device import holder_asking, keep_device, set_cookie
from zeronine.web.site import site_of

_COOKIE = "zeronine_learner"


async def visit_here(request: HTTPConnection) -> Visit | None:
    if "zeronine.visit" not in request.scope:
        holder, store = holder_asking(request), site_of(request).runner.store
        found = await store.read(lambda db: visit_at(db, holder))
        request.scope["zeronine.visit"] = found and _with_two_animals(found)
    visit: Visit | None = request.scope["zeronine.visit"]
    return visit


def _with_two_animals(visit: Visit) -> Visit:
    """A very big class runs out of animals, but a device knows its learners by them."""
    first, *others = visit.pupils
    spare = next(animal for animal in PUPIL_ANIMALS if animal != first.animal)
    others = [p._replace(animal=spare) if p.animal == first.animal else p for p in others]
    return visit._replace(pupils=[first, *others])


async def learners_here(request: HTTPConnection) -> dict[str, Learner]:
    """By animal. While a pupil is signed in, the device's own learners are out of sight."""
    if visit := await visit_here(request):
        return {p.animal: Learner(p.id, p.animal, p.name, visit.lesson_id) for p in visit.pupils}
    holder = holder_asking(request)
    found = await site_of(request).runner.store.read(lambda db: learners.on_device(db, holder))
    return {learner.animal: learner for learner in found}


def chosen_animal(request: HTTPConnection) -> str:
    return request.cookies.get(_COOKIE, "")


async def current_learner(request: HTTPConnection) -> Learner | None:
    here = await learners_here(request)
    a_pupil = next((learner for learner in here.values() if learner.name), None)
    return here.get(chosen_animal(request), a_pupil)


async def saved_grade(request: HTTPConnection) -> int | None:
    """The grade that a teacher has saved for the pupil who is using this device."""
    visit, learner = await visit_here(request), await current_learner(request)
    if visit is None or learner is None:
        return None
    return next(pupil.settings.grade for pupil in visit.pupils if pupil.id == learner.id)


def choose(request: HTTPConnection, response: Response, animal: str) -> None:
    keep_device(request, response)
    set_cookie(request, response, _COOKIE, animal)
