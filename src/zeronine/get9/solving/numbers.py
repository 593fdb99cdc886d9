"""Every number that cards can show, and which of them would finish a calculation.

A set of numbers is a bit mask over `NUMBERS`, which is sorted by value. A set of cards is packed
into one integer, seven bits to a value, so that one subtraction tells whether a hand holds it:
the top bit of each field is set beforehand, and is borrowed only if that card runs short.

Digit sums keep a number's remainder by 9, and end on one digit. So cross sums bring a result to
9 exactly when it is a positive multiple of 9, which is all that `finishers` has to look for.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from math import gcd
from typing import NamedTuple

from zeronine.get9.rules.calculation import Number, value_of
from zeronine.get9.rules.joining import PAIRS
from zeronine.get9.rules.options import CARD_VALUES, TARGET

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


def mask_of(test: Callable[[Shown], bool]) -> int:
    return sum([1 << index for index, shown in enumerate(NUMBERS) if test(shown)])


def numbers_in(mask: int) -> Iterator[Shown]:
    while mask:
        lowest = mask & -mask
        yield NUMBERS[lowest.bit_length() - 1]
        mask ^= lowest


def finishers(top: int, bottom: int, operation: str, leads: bool, cross_sums: bool) -> int:
    """The numbers n for which `v operation n` (if v `leads`) or `n operation v` makes 9.

    v is `top / bottom`, in lowest terms with `bottom` positive.
    """
    if operation in "+-":
        if bottom != 1:
            return 0
        if operation == "-" and leads:
            if cross_sums:
                return _leaving(top % TARGET) & _below(top)
            return _equal_to(top - TARGET)
        start = top if operation == "-" else -top
        if cross_sums:
            return _leaving(start % TARGET) & ~_below(start + 1)
        return _equal_to(start + TARGET)
    if top <= 0:
        return 0
    if operation == "/" and leads:
        if bottom != 1 or top % TARGET:
            return 0
        return _divisors_of(top // TARGET) if cross_sums else _equal_to(top // TARGET)
    if operation == "/":
        top, bottom = bottom, top  # Dividing by v is multiplying by its inverse.
    if cross_sums:
        least = TARGET * bottom // gcd(top, TARGET)
        return _multiples_of(least) if least <= _VALUES[-1] else 0
    return 0 if TARGET * bottom % top else _equal_to(TARGET * bottom // top)


def _below(value: int) -> int:
    return (1 << bisect_left(_VALUES, value)) - 1


def _equal_to(value: int) -> int:
    return (1 << bisect_right(_VALUES, value)) - (1 << bisect_left(_VALUES, value))


@cache
def _leaving(remainder: int) -> int:
    return mask_of(lambda shown: shown.value % TARGET == remainder)


@cache
def _multiples_of(factor: int) -> int:
    return mask_of(lambda shown: shown.value > 0 and shown.value % factor == 0)


@lru_cache(maxsize=8192)
def _divisors_of(multiple: int) -> int:
    return mask_of(lambda shown: shown.value > 0 and multiple % shown.value == 0)
