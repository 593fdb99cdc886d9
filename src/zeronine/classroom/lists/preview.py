"""A class list with the teacher's changes, set beside the pupils who are already in the class."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zeronine.classroom.accounts import typed_name
from zeronine.classroom.lists.enrolment import Listed
from zeronine.classroom.lists.matching import Comparison, Match, compare
from zeronine.classroom.lists.names import plain
from zeronine.classroom.lists.roster import Line
from zeronine.classroom.lists.sheet import MOST_PUPILS, TOO_MANY
from zeronine.core.phrase import ChoiceError, say
from zeronine.store.pupils import Pupil

NEWCOMER = "new"


class Verdict(NamedTuple):
    name: str
    is_kept: bool


class Answer(NamedTuple):
    """What a preview sends back about one line."""

    offered: Verdict  # The reader's.
    given: Verdict  # The teacher's.
    who: str | None  # A pupil's id, or `NEWCOMER`. None if she has not said.


class Item(NamedTuple):
    line: Line
    name: str
    is_kept: bool
    match: Match
    who: str | None  # None if she must say.
    chosen: Pupil | None = None  # Whom she says it is.


class Preview(NamedTuple):
    items: list[Item]  # One for each line.
    comparison: Comparison
    is_as_seen: bool  # False if other choices have changed a name since she last saw it.

    def to_save(self) -> list[Listed]:
        """Raises `ChoiceError` if she has more to put right."""
        if not self.is_as_seen:
            raise ChoiceError(say("Your choices have changed the names. Check them, then save."))
        kept = [item for item in self.items if item.is_kept]
        if not kept:
            raise ChoiceError(say("Tick at least one name to keep."))
        if len(kept) > MOST_PUPILS:
            raise ChoiceError(TOO_MANY)
        listed: dict[str, Listed] = {}
        for item in kept:
            is_typed = item.name != item.line.name
            if is_typed or not item.name:
                _check_typed(item)
            if item.name.casefold() in listed:
                raise ChoiceError(say("Two lines say {name}. Change one of them.", name=item.name))
            if item.who is None:
                raise ChoiceError(say("Say who {name} is first.", name=item.name))
            pupil_id = None if item.who == NEWCOMER else item.who
            listed[item.name.casefold()] = Listed(item.name, pupil_id, is_typed)
        return list(listed.values())


def preview_of(
    lines: Sequence[Line], answers: Mapping[int, Answer], pupils: Sequence[Pupil]
) -> Preview:
    """`answers` are by place. Her changes outlast a new reading, and all else follows it."""
    verdicts, whos, is_as_seen = [], [], True
    for place, line in enumerate(lines):
        now = Verdict(line.name, line.is_kept)
        offered, given, who = answers.get(place, Answer(now, now, None))
        name = plain(given.name) if given.name != offered.name else now.name
        is_kept = given.is_kept if given.is_kept != offered.is_kept else now.is_kept
        verdicts.append(Verdict(name, is_kept))
        whos.append(who if offered == now else None)
        is_as_seen &= offered == now
    comparison = compare([each.name for each in verdicts if each.is_kept], pupils)
    matches, by_id = iter(comparison.matches), {pupil.id: pupil for pupil in pupils}
    items = []
    for line, (name, is_kept), who in zip(lines, verdicts, whos, strict=True):
        match = next(matches) if is_kept else Match(name, None, [])
        plainly = match.pupil.id if match.pupil else None if match.could_be else NEWCOMER
        items.append(Item(line, name, is_kept, match, who or plainly, by_id.get(who or "")))
    return Preview(items, comparison, is_as_seen)


def _check_typed(item: Item) -> None:
    try:
        typed_name(item.name)
    except ChoiceError as error:
        where = say("Line {line}: {problem}", line=item.line.number, problem=error.phrase)
        raise ChoiceError(where) from None
