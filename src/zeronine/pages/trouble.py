"""Each of home's refusals as a status and one sentence."""

from collections.abc import Mapping
from typing import NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.home import errors
from zeronine.pages.replies import Page
from zeronine.pages.request import MalformedError
from zeronine.tables.commands import StrangerError

EXPECTED = (
    errors.NotFoundError,
    errors.NoTableError,
    errors.NotNowError,
    errors.LearnerGoneError,
    errors.TooManyError,
    errors.StorageError,
    errors.JobError,
    MalformedError,
    StrangerError,
)


class Trouble(NamedTuple):
    status: int  # As HTTP has it.
    message: Phrase | str
    headers: Mapping[str, str] | None = None

    def page(self) -> Page:
        return Page("trouble.html", self.status, message=self.message, can_retry=self.status >= 429)


def trouble_of(error: Exception) -> Trouble:
    match error:
        case errors.NotFoundError():
            return Trouble(404, say("There is no page here."))
        case errors.NoTableError():
            return Trouble(404, say("That game is not here. It may have been tidied away."))
        case StrangerError():
            no_seat = say("You do not have a seat at that game.")
            return Trouble(401, no_seat, {"www-authenticate": "Bearer"})
        case errors.NotNowError():
            return Trouble(409, error.phrase)
        case errors.LearnerGoneError():
            gone = say("Who is playing here has changed, so this page has stopped.")
            return Trouble(409, gone)
        case MalformedError():
            return Trouble(422, str(error))
        case errors.TooManyError():
            return Trouble(429, error.phrase, {"retry-after": str(error.seconds)})
        case errors.DamagedError():
            damaged = say(
                "Some saved games are damaged. Tell the grown-up who looks after this site."
            )
            return Trouble(503, damaged, {"retry-after": "60"})
        case errors.StorageError():
            unsaved = say("Games cannot be saved just now. Nothing is lost. Try again soon.")
            return Trouble(503, unsaved, {"retry-after": "1"})
        case errors.JobError():
            return Trouble(503, say("The site is very busy. Try again soon."), {"retry-after": "2"})
    return Trouble(500, say("Something went wrong on our side. Try again."))
