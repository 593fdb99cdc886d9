"""What a learner has practised, at home or in a class, from the tallies of their turns."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from zeronine.core.coach import Fact
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.games import GAMES
from zeronine.tutor.tallies import Counts, Tally

OPERATIONS = "+-*/"
SIDE = range(13)


class Cell(NamedTuple):
    fact: Fact
    state: Literal["used", "hinted", "not-yet", "out-of-reach"]

    @property
    def numbers(self) -> tuple[int, int, int]:
        """As it is said: 11, 2 and 9 for 11 − 2 = 9."""
        operation, x, y = self.fact
        whole = x + y if operation in "+-" else x * y
        return (x, y, whole) if operation in "+*" else (whole, x, y)


class SlipKind(NamedTuple):
    game_name: str
    name: str

    @property
    def title(self) -> Phrase:
        return GAMES[self.game_name].coach.slip_titles[self.name]


@dataclass(slots=True)
class Progress:
    counts: Counts = field(default_factory=Counts)
    used: set[Fact] = field(default_factory=set)
    hinted: set[Fact] = field(default_factory=set)
    reachable: set[Fact] = field(default_factory=set)
    slips: dict[SlipKind, list[int]] = field(default_factory=dict)  # Turns' ids, latest first.

    @property
    def slips_by_title(self) -> Counter[Phrase]:
        titles: Counter[Phrase] = Counter()
        for kind, turns in self.slips.items():
            titles[kind.title] += len(turns)
        return titles

    @property
    def operations(self) -> list[str]:
        """Those with a fact that is within reach, or that was practised at another level."""
        met = {operation for operation, _, _ in self.reachable | self.used | self.hinted}
        return [operation for operation in OPERATIONS if operation in met]

    def grid(self, operation: str) -> list[list[Cell]]:
        rows = SIDE[1:] if operation == "/" else SIDE
        return [[self._cell(Fact(operation, x, y)) for y in SIDE] for x in rows]

    def _cell(self, fact: Fact) -> Cell:
        if fact in self.used:
            return Cell(fact, "used")
        if fact in self.hinted:
            return Cell(fact, "hinted")
        return Cell(fact, "not-yet" if fact in self.reachable else "out-of-reach")


def summed(some: list[Tally], rules: Mapping[str, Json]) -> Progress:
    """`rules` say, for each game, which facts are within reach."""
    reachable = (
        GAMES[name].coach.reachable_facts(GAMES[name].rulebook.read_rules(each))
        for name, each in rules.items()
    )
    return Progress(
        Counts.total(tally.counts for tally in some),
        _facts(tally.facts for tally in some),
        _facts(tally.hinted_facts for tally in some),
        set().union(*reachable),
        slips_in(some),
    )


def slips_in(some: Iterable[Tally]) -> dict[SlipKind, list[int]]:
    """The commonest first, each with the turns that had it, the latest first."""
    slips: dict[tuple[str, str], list[int]] = {}
    for tally in some:
        for name, turn_id in tally.slips:
            slips.setdefault((tally.game, name), []).append(turn_id)
    return {
        SlipKind(game, name): sorted(turns, reverse=True)
        for (game, name), turns in sorted(slips.items(), key=lambda s: (-len(s[1]), s[0]))
        if name in GAMES[game].coach.slip_titles
    }


def _facts(texts: Iterable[str]) -> set[Fact]:
    return set(map(_fact, set(" ".join(texts).split())))


@cache
def _fact(text: str) -> Fact:
    operation, x, y = text.split(",")
    return Fact(operation, int(x), int(y))
