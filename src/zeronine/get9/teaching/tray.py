"""What a child has built on the board so far. `games/get9/tray.js` sends it."""

from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.get9.rules.options import OPERATIONS, WILD
from zeronine.get9.rules.play import Play

_STEPS_FOR_NUMBERS = {2: 1, 3: 2, 4: 2}
_MOST_CROSS_SUMS = 3


class Placed(NamedTuple):
    """A die on the tray."""

    face: str
    operation: str
    cross_sums: int


class Tray(NamedTuple):
    """Two numbers are one step, three a chain, four two calculations. Any place may be empty."""

    numbers: tuple[Cards, ...] = ((), ())
    steps: tuple[Placed | None, ...] = (None,)
    right_first: bool = False

    @property
    def cards(self) -> Cards:
        return tuple(card for number in self.numbers for card in number)

    def without_dice(self) -> "Tray":
        return self._replace(steps=(None,) * len(self.steps))

    def single_steps(self) -> list["Tray"]:
        """Each whole `card sign card` on it, as a tray by itself."""
        stride = 1 if len(self.numbers) == 3 else 2
        found = [
            Tray(self.numbers[index * stride :][:2], (step,))
            for index, step in enumerate(self.steps)
        ]
        return [each for each in found if all(each.numbers) and all(each.steps)]


def laid_down(play: Play, dice: str) -> Tray:
    """As the board lays a play out: a wild die is used only where no other will do."""
    numbers, steps, right_first = [], [], False
    for pieces in play.to_json()["calculations"]:
        numbers += pieces["numbers"]
        right_first |= pieces["right_first"]
        for step in pieces["steps"]:
            face = step["operation"] if step["operation"] in dice else WILD
            dice = dice.replace(face, "", 1)
            steps.append(Placed(face, step["operation"], step["cross_sums"]))
    return Tray(tuple(numbers), tuple(steps), right_first)


def read_tray(built: Json) -> Tray | None:
    """None for anything that taps could not have built."""
    match built:
        case {"numbers": [*numbers], "steps": [*steps], "right_first": bool(right_first)} if (
            _STEPS_FOR_NUMBERS.get(len(numbers)) == len(steps) and all(map(_is_number, numbers))
        ):
            placed = tuple(map(_placed, steps))
            if placed.count(None) == steps.count(None):
                return Tray(tuple(map(tuple, numbers)), placed, right_first)
    return None


def _is_number(cards: object) -> bool:
    return isinstance(cards, list) and len(cards) <= 2 and all(type(each) is int for each in cards)


def _placed(step: object) -> Placed | None:
    match step:
        case {"face": str(face), "operation": str(operation), "cross_sums": int(count)} if (
            operation in tuple(OPERATIONS)
            and face in (operation, WILD)
            and 0 <= count <= _MOST_CROSS_SUMS
        ):
            return Placed(face, operation, count)
    return None
