"""A class list read in a worker, with an answer that can be sent back from one."""

from zeronine.classroom.lists.layout import Choices
from zeronine.classroom.lists.roster import Roster, draft_roster
from zeronine.core.phrase import ChoiceError, Phrase


def roster_or_why_not(content: bytes, choices: Choices) -> Roster | Phrase:
    try:
        return draft_roster(content, choices)
    except ChoiceError as error:
        return error.phrase
