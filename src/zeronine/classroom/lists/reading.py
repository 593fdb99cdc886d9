"""A class list read in a worker, with an answer that can be sent back from one."""

from typing import NamedTuple

from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.roster import Roster, UnclearColumnsError, read_roster
from zeronine.core.phrase import ChoiceError, Phrase

_LONGEST_SAMPLE = 30


class UnreadableList(NamedTuple):
    why: Phrase
    sample: tuple[str, ...] = ()  # One row, if the teacher must say which columns hold the names.


def roster_or_why_not(content: bytes, columns: Columns | None) -> Roster | UnreadableList:
    try:
        return read_roster(content, columns)
    except UnclearColumnsError as error:
        return UnreadableList(error.phrase, tuple(cell[:_LONGEST_SAMPLE] for cell in error.sample))
    except ChoiceError as error:
        return UnreadableList(error.phrase)
