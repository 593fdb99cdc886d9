"""How a Get 9 stage's puzzles are made: a `core.stages.Recipe`."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.play import first_of_one_size
from zeronine.core.stages import StageSeed
from zeronine.get9.rules.calculation import Calculation, operations_of
from zeronine.get9.rules.options import OPERATIONS, TARGET, Rules
from zeronine.get9.rules.play import Play, play_of
from zeronine.get9.teaching.forms import Form, cards
from zeronine.get9.teaching.ideas import any_way
from zeronine.get9.teaching.ways import every_way


@dataclass(frozen=True)
class Sums:
    """A position is sound if each way to finish it has the cards of a seed, and `needs` holds."""

    forms: Sequence[Form]
    targets: Collection[int] = (TARGET,)
    needs: Callable[[Play], bool] = any_way
    spare: range = range(1, 13)  # The cards that may lie beside the answer's.
    most_spare: int = 4
    dice: str = ""  # If they are not just the answer's own signs.
    two_sums: bool = False  # Whether an answer is two of the calculations, with a die each.
    beside_a_pair: bool = False  # Whether a play of two cards is there too, to be beaten.
    beside_twins: bool = False  # Whether two equal cards are there too, as a decoy.

    @cached_property
    def seeds(self) -> Sequence[StageSeed]:
        found: dict[tuple[int, str, Cards], StageSeed] = {}
        for _, target, calculations in sorted(self._calculations(), key=lambda each: each[0]):
            play = play_of(*calculations)
            signs = sorted("".join(map(operations_of, calculations)), key=OPERATIONS.index)
            dice = self.dice or "".join(signs)
            is_new = (target, dice, play.cards) not in found
            if is_new and _is_worth_asking(play, dice, target) and self.needs(play):
                position: Json = {"hand": play.cards, "dice": dice}
                found[target, dice, play.cards] = StageSeed({"target": target}, position, play)
        return list(found.values())

    def _calculations(self) -> Iterator[tuple[int, int, tuple[Calculation, ...]]]:
        """Each with its effort and its target."""
        right = [one for form in self.forms for one in form.worked() if one.value in self.targets]
        if not self.two_sums:
            yield from ((one.effort, one.value, (one.calculation,)) for one in right)
            return
        for one, other in product(right, repeat=2):
            if one.value == other.value:
                yield one.effort + other.effort, one.value, (one.calculation, other.calculation)

    @cached_property
    def _asked(self) -> Set[tuple[int, Cards]]:
        return {(seed.rules["target"], seed.play.cards) for seed in self.seeds}

    def starts(self, kind: str, seed: StageSeed) -> Sequence[Json]:
        if self.beside_twins:
            others = [card for card in self.spare if 0 < abs(card - seed.play.cards[0]) <= 2]
            hands = [tuple(sorted((*seed.play.cards, card, card))) for card in others]
            return [seed.position | {"hand": hand} for hand in hands]
        if not self.beside_a_pair:
            return [seed.position]
        own, any_card = Counter(seed.play.cards), cards(self.spare[0], self.spare[-1])
        starts = []
        for face in dict.fromkeys(seed.position["dice"]):
            for calculation, value, _ in Form(face, (any_card, any_card)).worked():
                if value == seed.rules["target"]:
                    pair = play_of(calculation)
                    hand = tuple(sorted((own | Counter(pair.cards)).elements()))
                    played = {"first_play": str(pair)} if kind == "steal" else {}
                    starts.append(seed.position | {"hand": hand} | played)
        fewest = min((len(start["hand"]) for start in starts), default=0)
        return [start for start in starts if len(start["hand"]) == fewest]

    def spares(self, seed: StageSeed, hardness: float) -> Mapping[str, Sequence[int]]:
        """Easy puzzles keep to cards about as small as the answer's."""
        highest = max(seed.play.cards) + 3 + 10 * hardness
        return {"hand": [card for card in self.spare if card <= highest]}

    def room(self, hardness: float) -> Mapping[str, int]:
        return {"hand": 1 + round(hardness * (self.most_spare - 1))}

    def answers(self, kind: str, rules: Json, position: Json) -> int | None:
        ways = every_way(position["hand"], position["dice"], Rules(**rules))
        plays: Iterable[Play] = (
            way for way in ways if way.dice == 2 or "first_play" not in position
        )
        if kind == "biggest":
            plays = first_of_one_size(iter(sorted(plays, key=lambda play: -len(play.cards))), None)
        found = set()
        for play in plays:
            if (rules["target"], play.cards) not in self._asked or not self.needs(play):
                return None
            found.add(play.cards)
        return len(found)


def _is_worth_asking(play: Play, dice: str, target: int) -> bool:
    """Not with three equal cards, nor where two cards only undo each other: 9 + 4 − 4."""
    undoes = dice in ("+-", "--") and len(play.cards) == 3 and target in play.cards
    return max(map(play.cards.count, play.cards)) <= 2 and (0 in play.cards or not undoes)
