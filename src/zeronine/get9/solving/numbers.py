"""Every number that cards can show, and which of them would finish a calculation.

A set of numbers is a bit mask over `NUMBERS`, which is sorted by value. A set of cards is packed
into one integer, seven bits to a value, so that one subtraction tells whether a hand holds it:
the top bit of each field is set beforehand, and is borrowed only if that card runs short.

Digit sums keep a number's remainder by 9, and end on one digit. So cross sums bring a result to a
target of one digit exactly when it is positive and leaves the same remainder. For a bigger target
that is needed but not enough, and the few numbers that pass are tried one by one.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from math import gcd
from typing import NamedTuple

from zeronine.get9.rules.calculation import Number, value_of
from zeronine.get9.rules.goal import Goal
from zeronine.get9.rules.joining import PAIRS
from zeronine.get9.rules.options import CARD_VALUES

_PACKED = [1 << 7 * card for card in CARD_VALUES]
GUARDS = sum(_PACKED) << 6


def pack(cards: Iterable[int]) -> int:
    return sum([_PACKED[card] for card in cards])


def lacking(packed: int, wanted: int) -> int:
    """How many of the wanted cards are not among the packed ones."""
    left = (wanted | GUARDS) - packed
    unborrowed = left & GUARDS
    # Keep the fields that did not go below zero. 2**7 leaves 1 by 127, so this adds them up.
    return (left & (unborrowed - (unborrowed >> 6))) % 127


class Shown(NamedTuple):
    value: int
    packed: int
    number: Number


NUMBERS = sorted(
    Shown(int(value_of(Number(cards))), pack(cards), Number(cards))
    for cards in [*((card,) for card in CARD_VALUES), *PAIRS]
)
_VALUES = [shown.value for shown in NUMBERS]
_FROM_ONE = sorted({*_VALUES} - {0})
_MOST_IN_DIGITS = 82  # No result reaches 2,000,000,000, so no digits add up to more.


def mask_of(test: Callable[[Shown], bool]) -> int:
    return sum([1 << index for index, shown in enumerate(NUMBERS) if test(shown)])


def numbers_in(mask: int) -> Iterator[Shown]:
    while mask:
        lowest = mask & -mask
        yield NUMBERS[lowest.bit_length() - 1]
        mask ^= lowest


def finishers(top: int, bottom: int, operation: str, leads: bool, goal: Goal) -> int:
    """The numbers n for which `v operation n` (if v `leads`) or `n operation v` meets the goal.

    v is `top / bottom`, in lowest terms with `bottom` positive.
    """
    if operation in "+-":
        if bottom != 1:
            return 0
    elif top <= 0 or (operation == "/" and leads and bottom != 1):
        return 0
    elif operation == "/" and not leads:
        top, bottom, operation = bottom, top, "*"  # Dividing by v is multiplying by its inverse.
    target = goal.target
    if not goal.cross_sums or target > _MOST_IN_DIGITS:
        return _exactly(top, bottom, operation, leads, target)
    mask = _by_remainder(top, bottom, operation, leads, target % 9)
    if target < 10:
        return mask
    for shown in numbers_in(mask):
        if not goal.is_met_by(_result(top, bottom, operation, leads, shown.value)):
            mask &= ~_equal_to(shown.value)
    return mask


def _exactly(top: int, bottom: int, operation: str, leads: bool, target: int) -> int:
    if operation == "+":
        return _equal_to(target - top)
    if operation == "-":
        return _equal_to(top - target if leads else top + target)
    if operation == "/":
        return 0 if top % target else _equal_to(top // target)
    return 0 if target * bottom % top else _equal_to(target * bottom // top)


def _by_remainder(top: int, bottom: int, operation: str, leads: bool, remainder: int) -> int:
    """Those that give a whole number from 1 up, which leaves this remainder by 9."""
    if operation == "-" and leads:
        return _leaving((top - remainder) % 9) & _below(top)
    if operation in "+-":
        start = top if operation == "-" else -top
        return _leaving((start + remainder) % 9) & ~_below(start + 1)
    if operation == "/":
        return 0 if top % gcd(remainder, 9) else _divisors_leaving(top, remainder)
    return _factors_leaving(top % 9, bottom, remainder) if bottom <= _VALUES[-1] else 0


def _result(top: int, bottom: int, operation: str, leads: bool, number: int) -> int:
    if operation == "+":
        return top + number
    if operation == "-":
        return top - number if leads else number - top
    return top // number if operation == "/" else top * number // bottom


def _below(value: int) -> int:
    return (1 << bisect_left(_VALUES, value)) - 1


def _equal_to(value: int) -> int:
    return (1 << bisect_right(_VALUES, value)) - (1 << bisect_left(_VALUES, value))


@cache
def _leaving(remainder: int) -> int:
    return mask_of(lambda shown: shown.value % 9 == remainder)


@lru_cache(maxsize=16384)
def _factors_leaving(top: int, bottom: int, remainder: int) -> int:
    multiples = range(bottom, _VALUES[-1] + 1, bottom)
    return sum([_equal_to(n) for n in multiples if top * n // bottom % 9 == remainder])


@lru_cache(maxsize=8192)
def _divisors_leaving(top: int, remainder: int) -> int:
    return sum([_equal_to(n) for n in _FROM_ONE if top % n == 0 and top // n % 9 == remainder])
