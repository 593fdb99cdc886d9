"""Which names on a new list are pupils who are already in the class.

Only short names are kept, so "Maya R." may be either of "Maya Ri." and "Maya Ro.". Wherever a
name could mean more than one thing, the teacher is asked.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zeronine.classroom.lists.names import Name, key_of
from zeronine.store.pupils import Pupil

_SHORT_NAME = re.compile(r"(.+?)(?: ([^.]+)\.)?(?: \d+)?")
_MOST_OFFERED = 40


class Match(NamedTuple):
    name: str
    pupil: Pupil | None  # Who it plainly is.
    could_be: list[Pupil]  # If there are any, the teacher must say.


class Comparison(NamedTuple):
    matches: list[Match]
    unlisted: list[Pupil]  # They stay in the class.

    @property
    def spare(self) -> list[Pupil]:
        """Whom a name that looks new may really be, after a change of name or spelling."""
        return self.unlisted if len(self.unlisted) <= _MOST_OFFERED else []


def parts_of(short: str) -> Name:
    """A first name and the start of a last name, without a twin's number."""
    found = _SHORT_NAME.fullmatch(short)
    if not found:
        return Name(short)
    first, last = found[1], found[2] or ""
    # The initial is the last word: "Mary Jane W." is not a Mary.
    middle, _, last = last.rpartition(" ")
    return Name(f"{first} {middle}".strip(), last)


def says_less(name: str, than: str) -> bool:
    """As "Maya R." does than "Maya Ri.", and "Sam L." than "Sam L. 2"."""
    return than.casefold().startswith(name.casefold().rstrip("."))


def compare(names: Sequence[str], pupils: Sequence[Pupil]) -> Comparison:
    exact = _exact_matches(names, pupils)
    claimed = {pupil.id for pupil in exact.values()}
    loose: defaultdict[str, list[tuple[str, Pupil]]] = defaultdict(list)
    for pupil in pupils:
        if pupil.id not in claimed:
            for first, last in {_keys(pupil.name), _keys(pupil.listed_as or pupil.name)}:
                loose[first].append((last, pupil))
    matches = []
    for name in names:
        first, last = _keys(name)
        alike = (p for start, p in loose[first] if start.startswith(last) or last.startswith(start))
        others, same = _first_few(alike), exact.get(name)
        if others:
            matches.append(Match(name, None, [same, *others] if same else others))
        else:
            matches.append(Match(name, same, []))
    offered = claimed | {pupil.id for match in matches for pupil in match.could_be}
    return Comparison(matches, [pupil for pupil in pupils if pupil.id not in offered])


def _exact_matches(names: Sequence[str], pupils: Sequence[Pupil]) -> dict[str, Pupil]:
    """By the name that a list last gave them, or the one that they go by, if only one has it."""
    called: defaultdict[str, list[Pupil]] = defaultdict(list)
    for pupil in pupils:
        for name in {pupil.name.casefold(), (pupil.listed_as or pupil.name).casefold()}:
            called[name].append(pupil)
    wanted: defaultdict[Pupil, list[str]] = defaultdict(list)
    for name in names:
        if len(found := called[name.casefold()]) == 1:
            wanted[found[0]].append(name)
    return {theirs[0]: pupil for pupil, theirs in wanted.items() if len(theirs) == 1}


def _keys(short: str) -> tuple[str, str]:
    """Blind to accents and middle names, which one list may have and the next may not."""
    first, last = parts_of(short)
    return key_of(first.split(" ")[0]), key_of(last)


def _first_few(pupils: Iterable[Pupil]) -> list[Pupil]:
    few: dict[str, Pupil] = {}
    for pupil in pupils:
        few[pupil.id] = pupil
        if len(few) == _MOST_OFFERED:
            break
    return list(few.values())
