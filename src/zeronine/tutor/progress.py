"""What a learner has practised, from their stored turns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from zeronine.core.coach import Fact
from zeronine.core.game import Json
from zeronine.core.phrase import Phrase
from zeronine.games import GAMES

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


@dataclass(slots=True)
class Progress:
    chances: int = 0
    found: int = 0
    biggest: int = 0
    grown: int = 0
    puzzles: int = 0
    used: set[Fact] = field(default_factory=set)
    hinted: set[Fact] = field(default_factory=set)
    reachable: set[Fact] = field(default_factory=set)
    slips: Counter[Phrase] = field(default_factory=Counter)

    def grid(self, operation: str) -> list[list[Cell]]:
        rows = SIDE[1:] if operation == "/" else SIDE
        return [[self._cell(Fact(operation, x, y)) for y in SIDE] for x in rows]

    def _cell(self, fact: Fact) -> Cell:
        if fact in self.used:
            return Cell(fact, "used")
        if fact in self.hinted:
            return Cell(fact, "hinted")
        return Cell(fact, "not-yet" if fact in self.reachable else "out-of-reach")


def progress_of(turns: Iterable[Json]) -> Progress:
    """`turns` come oldest first. A learner's level in a game is the one they last played."""
    progress, levels = Progress(), {}
    for turn in turns:
        game, details = GAMES[turn["game"]], turn["details"]
        levels[game.name] = details["rules"]
        facts = {Fact(*fact) for fact in details["facts"]}
        (progress.hinted if turn["hints"] else progress.used).update(facts)
        if turn["kind"] == "turn" and (turn["best"] or turn["found"]):
            progress.chances += 1
            progress.found += turn["found"] > 0
            progress.biggest += turn["found"] >= max(1, turn["best"])
        progress.grown += turn["kind"] == "grow" and turn["found"] > 0
        progress.puzzles += turn["kind"] == "puzzle"
        titles = game.teacher.slip_titles
        progress.slips.update(
            titles[each["slip"]] for each in details["wrong"] if each["slip"] in titles
        )
    for name, rules in (levels or {name: {} for name in GAMES}).items():
        progress.reachable |= GAMES[name].teacher.reachable_facts(GAMES[name].read_rules(rules))
    return progress
