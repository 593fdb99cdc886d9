"""Finds the Get 9 plays of one size in one hand, lazily, each outcome once.

A play is one step, two separate steps, or a chain in which one step feeds another. The last
number of a step or chain is never guessed: `finishers` gives every number that would do. So the
work grows with the square of the numbers in the hand, not the cube.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from math import gcd, inf

from zeronine.get9.rules.calculation import Calculation, CrossSum, Step, digit_sum
from zeronine.get9.rules.goal import Goal
from zeronine.get9.rules.options import OPERATIONS, WILD
from zeronine.get9.rules.play import Play, play_of
from zeronine.get9.solving.numbers import GUARDS, Shown, finishers, lacking, mask_of, numbers_in

# A first step: its numbers and operation, and its value as a fraction in lowest terms.
_Inner = tuple[Shown, str, Shown, int, int]


class Search:
    def __init__(
        self, packed_hand: int, dice: str, *, join: bool, goal: Goal, wanted: int = 0
    ) -> None:
        """Only plays that use all the `wanted` cards are found."""
        self._wanted = wanted
        self._room = packed_hand | GUARDS
        self._goal = goal
        self._dice = [OPERATIONS if face == WILD else face for face in dice]
        # By how many cards they take: the numbers that this hand can show.
        self._masks = {width: self._mask(width) for width in ((1, 2) if join else (1,))}
        self._numbers = {width: [*numbers_in(mask)] for width, mask in self._masks.items()}
        self._steps: dict[tuple[str, int], dict[int, tuple[Shown, str, Shown]]] = {}

    def one_die(self, size: int) -> Iterator[Play]:
        operations = "".join(sorted(set("".join(self._dice)), key=OPERATIONS.index))
        for packed, step in self._single_steps(operations, size).items():
            if self._can_finish(packed, 0):
                yield play_of(self._finished(step))

    def two_dice(self, size: int) -> Iterator[Play]:
        if len(self._dice) == 2:
            seen: set[int] = set()
            yield from self.pairs(size, seen)
            yield from self.chains(size, seen)

    def _mask(self, width: int) -> int:
        return mask_of(lambda shown: len(shown.number.cards) == width and self._holds(shown.packed))

    def _holds(self, packed: int) -> bool:
        return (self._room - packed) & GUARDS == GUARDS

    def _can_finish(self, packed: int, more: int) -> bool:
        """Whether `more` further cards could bring in all the wanted ones."""
        return not self._wanted or lacking(packed, self._wanted) <= more

    def _widths(self, numbers: int, size: int) -> list[tuple[int, ...]]:
        return [each for each in product(self._masks, repeat=numbers) if sum(each) == size]

    def _single_steps(self, operations: str, size: int) -> dict[int, tuple[Shown, str, Shown]]:
        if (operations, size) not in self._steps:
            found = self._steps[operations, size] = {}
            for operation, (first, second) in product(operations, self._widths(2, size)):
                # Bigger numbers first, as children write them: 6 + 3.
                for left in reversed(self._numbers[first]):
                    mask = finishers(left.value, 1, operation, True, self._goal)
                    for right in numbers_in(mask & self._masks[second]):
                        packed = left.packed + right.packed
                        if packed not in found and self._holds(packed):
                            found[packed] = (left, operation, right)
        return self._steps[operations, size]

    def pairs(self, size: int, seen: set[int]) -> Iterator[Play]:
        room = self._room
        for first_size in range(max(2, size - 4), min(4, size - 2) + 1):
            firsts = self._single_steps(self._dice[0], first_size)
            seconds = self._single_steps(self._dice[1], size - first_size) if firsts else {}
            useful = [second for second in seconds if self._can_finish(second, first_size)]
            for first in firsts:
                if not self._can_finish(first, size - first_size):
                    continue
                left_over = room - first
                for second in useful:
                    if (
                        (left_over - second) & GUARDS == GUARDS
                        and first + second not in seen
                        and self._can_finish(first + second, 0)
                    ):
                        seen.add(first + second)
                        yield play_of(
                            self._finished(firsts[first]), self._finished(seconds[second])
                        )

    def chains(self, size: int, seen: set[int]) -> Iterator[Play]:
        """Chains through a negative number or a fraction wait, in case a plainer one exists."""
        tricky: list[Iterator[Play]] = []
        for operation, (first, second, last) in product(OPERATIONS, self._widths(3, size)):
            outer = "".join(
                other
                for other in OPERATIONS
                if any(operation in a and other in b for a, b in (self._dice, self._dice[::-1]))
            )
            if not outer or (operation in "+*" and first < second):
                continue
            last_numbers = self._masks[last]
            for inner in self._first_steps(operation, first, second, last, outer):
                top, bottom = inner[3:]
                if mask := _any_finishers(top, bottom, outer, self._goal) & last_numbers:
                    plays = self._finish_chain(inner, outer, mask, seen)
                    if top >= 0 and bottom == 1:
                        yield from plays
                    else:
                        tricky.append(plays)
        yield from chain.from_iterable(tricky)

    def _ceiling(self, operations: str, width: int) -> float:
        """No first step above this can be brought to the target by a last number of this width."""
        target, cross_sums = self._goal
        if cross_sums:
            return inf
        values = [shown.value for shown in self._numbers[width]] or [0]
        least, most = values[0], values[-1]
        ceilings = {
            "+": target - least,
            "-": target + most,
            "*": -(-target // max(least, 1)),  # Rounded up.
            "/": target * most,
        }
        return max(ceilings[operation] for operation in operations)

    def _first_steps(
        self, operation: str, first: int, second: int, last: int, outer: str
    ) -> Iterator[_Inner]:
        # Only adding or taking away can bring a negative number up to the target.
        stays_positive = operation == "-" and not {"+", "-"} & {*outer}
        bigger_first = stays_positive or (operation in "+*" and first == second)
        wanted, ceiling = self._wanted, self._ceiling(outer, last)
        for left in reversed(self._numbers[first]):
            if not self._can_finish(left.packed, second + last):
                continue
            a, left_over = left.value, self._room - left.packed
            for right in self._numbers[second]:
                b = right.value
                if bigger_first and b > a:
                    break
                if (left_over - right.packed) & GUARDS != GUARDS:
                    continue
                if wanted and lacking(left.packed + right.packed, wanted) > last:
                    continue
                if operation == "-":
                    if a - b <= ceiling:
                        yield left, operation, right, a - b, 1
                elif operation != "/":
                    top = a + b if operation == "+" else a * b
                    if top > ceiling:
                        break  # The numbers to come are bigger still.
                    yield left, operation, right, top, 1
                elif b and a <= b * ceiling:
                    common = gcd(a, b)
                    yield left, operation, right, a // common, b // common

    def _finish_chain(self, inner: _Inner, outer: str, mask: int, seen: set[int]) -> Iterator[Play]:
        left, operation, right, top, bottom = inner
        for last in numbers_in(mask):
            packed = left.packed + right.packed + last.packed
            if packed in seen or not self._holds(packed) or not self._can_finish(packed, 0):
                continue
            seen.add(packed)
            cross_sums, last_operation, leads = next(
                way
                for way, fits in _ways_to_finish(top, bottom, outer, self._goal)
                if last in numbers_in(fits & mask)
            )
            step: Calculation = Step(left.number, operation, right.number)
            for _ in range(cross_sums):
                step = CrossSum(step)
            sides = (step, last.number) if leads else (last.number, step)
            yield play_of(self._summed(Step(sides[0], last_operation, sides[1])))

    def _finished(self, step: tuple[Shown, str, Shown]) -> Calculation:
        return self._summed(Step(step[0].number, step[1], step[2].number))

    def _summed(self, step: Step) -> Calculation:
        return (self._goal.cross_sums and self._goal.reached(step)) or step


def _ways_to_finish(
    top: int, bottom: int, operations: str, goal: Goal
) -> Iterator[tuple[tuple[int, str, bool], int]]:
    """(Cross sums of the first step, last operation, whether the step leads), with its numbers."""
    taken = 0
    while True:
        for operation in operations:
            for leads in (True,) if operation in "+*" else (True, False):
                yield (
                    (taken, operation, leads),
                    finishers(top, bottom, operation, leads, goal),
                )
        if not goal.cross_sums or bottom != 1 or top < 10:
            return
        top, taken = digit_sum(top), taken + 1


@lru_cache(maxsize=65536)
def _any_finishers(top: int, bottom: int, operations: str, goal: Goal) -> int:
    mask = 0
    for _, fits in _ways_to_finish(top, bottom, operations, goal):
        mask |= fits
    return mask
