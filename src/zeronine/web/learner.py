"""Which of a device's learners is using it. Their animal is all the sign-in that there is."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from zeronine.store import learners
from zeronine.store.learners import Learner
from zeronine.web.device import holder_asking, keep_device, set_cookie
from zeronine.web.site import site_of

_COOKIE = "zeronine_learner"


async def learners_here(request: HTTPConnection) -> dict[str, Learner]:
    """By animal."""
    holder = holder_asking(request)
    found = await site_of(request).runner.store.read(lambda db: learners.on_device(db, holder))
    return {learner.animal: learner for learner in found}


def chosen_animal(request: HTTPConnection) -> str:
    return request.cookies.get(_COOKIE, "")


async def current_learner(request: HTTPConnection) -> Learner | None:
    return (
        (await learners_here(request)).get(chosen_animal(request))
        if chosen_animal(request)
        else None
    )


def choose(request: HTTPConnection, response: Response, animal: str) -> None:
    keep_device(request, response)
    set_cookie(request, response, _COOKIE, animal)
