"""How a Zero-Sum stage's puzzles are made: a `core.stages.Recipe`."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement, product

from zeronine.core.cards import Cards, without
from zeronine.core.json_object import Json
from zeronine.core.stages import StageSeed
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.solving import solver


@dataclass(frozen=True)
class Balances:
    """A position is sound if each play that finishes it has the cards of a seed."""

    shapes: Sequence[tuple[int, int]]  # How many cards add, and how many take away.
    totals: range  # Of the cards that add.
    highest: int = 10
    hand_room: tuple[int, int] = (1, 3)  # Spare cards, in the easiest puzzles and the hardest.
    row_room: tuple[int, int] = (0, 1)
    only_take: bool = False  # Whether every hand card takes away.
    twin: bool = False  # Whether the hand has a copy of the row card, as a decoy.

    @cached_property
    def seeds(self) -> Sequence[StageSeed]:
        """A play of three cards or more has no pair inside it, which would be seen first."""
        plays = []
        for total, (adding, taking) in product(self.totals, self.shapes):
            for added, taken in product(self._sides(adding, total), self._sides(taking, total)):
                if adding + taking == 2 or set(added).isdisjoint(taken):
                    cards = tuple(sorted([*added, *(-card for card in taken)]))
                    middles = [card for card in set(cards) if card > 0 or not self.only_take]
                    plays += [Play(card, without(cards, [card])) for card in sorted(middles)]
        return [
            StageSeed({}, {"hand": play.hand_cards, "row": (play.row_card,)}, play)
            for play in plays
        ]

    def _sides(self, size: int, total: int) -> list[Cards]:
        sides = combinations_with_replacement(range(1, self.highest + 1), size)
        return [side for side in sides if sum(side) == total and max(map(side.count, side)) <= 2]

    @cached_property
    def _asked(self) -> Set[Cards]:
        return {seed.play.cards for seed in self.seeds}

    def starts(self, kind: str, seed: StageSeed) -> Sequence[Json]:
        """Finding them all takes a second pair. Finding the biggest takes a pair to beat."""
        hand, row = seed.position["hand"], seed.position["row"]
        if kind == "all":
            others = [card for card in self._cards(self.highest) if abs(card) != abs(row[0])]
            return [{"hand": tuple(sorted((*hand, -card))), "row": (*row, card)} for card in others]
        if kind == "biggest":
            return [{"hand": tuple(sorted((*hand, -row[0]))), "row": row}]
        return [{"hand": tuple(sorted(hand + row)), "row": row} if self.twin else seed.position]

    def spares(self, seed: StageSeed, hardness: float) -> Mapping[str, Sequence[int]]:
        """Easy puzzles keep to cards about as small as the answer's."""
        cards = self._cards(max(map(abs, seed.play.cards)) + 2 + round(8 * hardness))
        return {"hand": [card for card in cards if card < 0 or not self.only_take], "row": cards}

    def _cards(self, highest: int) -> list[int]:
        values = range(1, min(highest, self.highest) + 1)
        return [sign * value for sign in (-1, 1) for value in values]

    def room(self, hardness: float) -> Mapping[str, int]:
        rooms = {"row": self.row_room, "hand": self.hand_room}
        return {place: low + round(hardness * (high - low)) for place, (low, high) in rooms.items()}

    def answers(self, kind: str, rules: Json, position: Json) -> int | None:
        hand, row = position["hand"], position["row"]
        plays = solver.biggest_plays(hand, row) if kind == "biggest" else solver.plays(hand, row)
        found = [play.cards for play in plays]
        # Two plays of the same cards would look like one to a child who is counting them.
        if not self._asked >= set(found) or (kind == "all" and len(set(found)) < len(found)):
            return None
        return len(set(found))
