"""Opening a learner's saved file."""

from zeronine.core.phrase import say
from zeronine.home.application import Home
from zeronine.home.errors import UnusableFileError
from zeronine.home.importing import Unrelated, Whose
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Reply
from zeronine.pages.request import MalformedError, Request
from zeronine.tables.animals import PEOPLE_ANIMALS


async def file_form(home: Home, visitor: Visitor, request: Request) -> Reply:
    return _form(visitor)


async def open_file(home: Home, visitor: Visitor, request: Request) -> Reply:
    whose = _whose(request.form.get("whose", ""))
    if "progress" not in request.files:
        return _form(visitor, 422, problem=say("Choose a file first."))
    try:
        outcome = await home.importing.open_file(visitor, request.files["progress"], whose)
    except UnusableFileError as error:
        return _form(visitor, 422, problem=error.phrase)
    if isinstance(outcome, Unrelated):
        return _form(visitor, 409, unrelated=outcome.animal)
    return Page("opened_progress.html", added=outcome)


def _form(visitor: Visitor, status: int = 200, **news: object) -> Page:
    free = [animal for animal in PEOPLE_ANIMALS if animal not in visitor.learners]
    values = {"here": visitor.learners, "free": free, "problem": None, "unrelated": None}
    return Page("open_progress.html", status, **values | news)


def _whose(choice: str) -> Whose | None:
    """The form says how it offered the animal, since a free one may have been taken since."""
    if not choice:
        return None
    offered_as, _, animal = choice.partition(":")
    if offered_as not in ("same", "new") or animal not in PEOPLE_ANIMALS:
        raise MalformedError(f"whose: {choice[:20]!r} is not like same:fox or new:fox.")
    return Whose(animal, offered_as == "same")
