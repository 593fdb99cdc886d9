"""Works out who is asking, from a request's cookies and headers."""

from dataclasses import replace
from functools import partial

from starlette.requests import HTTPConnection
from starlette.responses import Response

from zeronine.home.ports import Learner
from zeronine.home.visitor import Visitor, paper_for
from zeronine.store.pupil_devices import Visit
from zeronine.web.device import holder_asking, set_cookie
from zeronine.web.site import site_of


class Cookies:
    """The `Preferences` port. What is set lasts only if `keep` is given the response."""

    def __init__(self, request: HTTPConnection) -> None:
        self._request = request
        self._changed: dict[str, str] = {}

    def get(self, name: str) -> str:
        return self._changed.get(name, self._request.cookies.get(f"zeronine_{name}", ""))

    def set(self, name: str, text: str) -> None:
        self._changed[name] = text

    def keep(self, response: Response) -> None:
        for name, text in self._changed.items():
            set_cookie(self._request, response, f"zeronine_{name}", text)


def device_of(request: HTTPConnection, cookies: Cookies | None = None) -> Visitor:
    """A visitor whose learners have not been looked up."""
    holder, spend = holder_asking(request), site_of(request).limits.spend
    return Visitor(
        holder,
        cookies or Cookies(request),
        paper=usual_paper(request),
        spend=partial(spend, request, holder),
    )


async def visitor_of(request: HTTPConnection, cookies: Cookies | None = None) -> Visitor:
    """While a pupil is signed in, the device's own learners are out of sight.

    Raises `LearnerGoneError` if the address names one who is not here.
    """
    device, visit = device_of(request, cookies), await visit_here(request)
    if visit is None:
        learners, grades = await site_of(request).home.animals.on_device(device.holder), {}
    else:
        learners = {each.animal: each for each in _learners_of(visit)}
        grades = {pupil.animal: pupil.settings.grade for pupil in visit.pupils}
    visitor = replace(device, learners=learners, grades=grades)
    return visitor.on_page_of(request.query_params.get("who"))


async def learners_here(request: HTTPConnection) -> list[Learner]:
    """The pupils who are signed in on this device."""
    visit = await visit_here(request)
    return _learners_of(visit) if visit else []


def _learners_of(visit: Visit) -> list[Learner]:
    return [Learner(pupil.id, pupil.animal, pupil.name, visit.lesson_id) for pupil in visit.pupils]


async def visit_here(request: HTTPConnection) -> Visit | None:
    """The pupils who are signed in on this device. It is read once for each request."""
    if "zeronine.visit" not in request.scope:
        visits = site_of(request).school.visits
        request.scope["zeronine.visit"] = await visits.at(holder_asking(request))
    visit: Visit | None = request.scope["zeronine.visit"]
    return visit


def forget_visit(request: HTTPConnection) -> None:
    """This request has changed who is signed in."""
    request.scope.pop("zeronine.visit", None)


def usual_paper(request: HTTPConnection) -> str:
    return paper_for(request.headers.get("accept-language", "en-US"))
