"""Get 9 calculations as trees, and their exact values."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from zeronine.core.cards import Cards

Value: TypeAlias = int | Fraction


class Number(NamedTuple):
    """One card, or joined cards read side by side."""

    cards: Cards


class Step(NamedTuple):
    left: "Calculation"
    operation: str
    right: "Calculation"


class CrossSum(NamedTuple):
    inner: "Calculation"


Calculation: TypeAlias = Number | Step | CrossSum


def parts(calculation: Calculation) -> Iterator[Calculation]:
    """Every node, each after those that it is worked out from."""
    found, to_visit = [], [calculation]
    while to_visit:
        found.append(part := to_visit.pop())
        if isinstance(part, Step):
            to_visit += (part.left, part.right)
        elif isinstance(part, CrossSum):
            to_visit.append(part.inner)
    return reversed(found)


def cards_of(calculation: Calculation) -> Cards:
    if isinstance(calculation, Number):
        return calculation.cards
    if isinstance(calculation, Step):
        return cards_of(calculation.left) + cards_of(calculation.right)
    return cards_of(calculation.inner)


def operations_of(calculation: Calculation) -> str:
    if isinstance(calculation, Number):
        return ""
    if isinstance(calculation, Step):
        left, operation, right = calculation
        return operations_of(left) + operation + operations_of(right)
    return operations_of(calculation.inner)


def value_of(calculation: Calculation) -> Value:
    """Raises `ZeroDivisionError`. Cross sums must already be known to be allowed."""
    if isinstance(calculation, Number):
        cards = calculation.cards
        return cards[0] if len(cards) == 1 else int("".join(map(str, cards)))
    if isinstance(calculation, CrossSum):
        return digit_sum(int(value_of(calculation.inner)))
    left, operation, right = calculation
    return worked_out(value_of(left), operation, value_of(right))


def worked_out(left: Value, operation: str, right: Value) -> Value:
    """Raises `ZeroDivisionError`."""
    match operation:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
    return left // right if left % right == 0 else Fraction(left, right)


def is_plain(value: Value) -> bool:
    """A whole number from 0 up."""
    return value.denominator == 1 and value >= 0


def takes_cross_sum(value: Value) -> bool:
    return value.denominator == 1 and value >= 10


def digit_sum(number: int) -> int:
    return sum(map(int, str(number)))


def with_cross_sums(calculation: Calculation) -> list[Calculation]:
    """The calculation, then each cross sum that can be taken of it in turn."""
    chain = [calculation]
    while not isinstance(chain[-1], Number) and takes_cross_sum(value_of(chain[-1])):
        chain.append(CrossSum(chain[-1]))
    return chain
