"""A unit's checks before and after, side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zeronine.classroom.reports.marks import Results
from zeronine.store.pupils import Pupil
from zeronine.tutor.units.catalogue import UNITS
from zeronine.tutor.units.shape import Unit


class Checks(NamedTuple):
    """Only "first time" is compared, since giving a check again cannot change that."""

    unit: Unit
    before: Results | None  # None until it is given.
    after: Results | None

    def taking(self, pupils: Sequence[Pupil], *, before: bool, after: bool) -> list[Pupil]:
        """Those who took just these."""
        return [
            pupil
            for pupil in pupils
            if (_took(self.before, pupil), _took(self.after, pupil)) == (before, after)
        ]

    def compared(self, pupils: Sequence[Pupil]) -> list[Pupil]:
        """Those who took both. While nobody has taken one of the two, those who took the other."""
        before, after = (any(_took(x, p) for p in pupils) for x in (self.before, self.after))
        return self.taking(pupils, before=before, after=after) if before or after else []


def checks_in(results: Mapping[str, Results]) -> list[Checks]:
    every = (
        Checks(unit, results.get(f"{number}:before"), results.get(f"{number}:after"))
        for number, unit in UNITS.items()
    )
    return [each for each in every if each.before or each.after]


def _took(results: Results | None, pupil: Pupil) -> bool:
    return results is not None and pupil.id in results.papers
