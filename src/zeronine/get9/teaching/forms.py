"""Families of calculations, written as sums: `cards(1, 4) + cards(1, 4)` is sixteen of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    digit_sum,
    value_of,
    worked_out,
)


class Worked(NamedTuple):
    calculation: Calculation
    value: int
    effort: int  # All the numbers met on the way, added up.


@dataclass(frozen=True, slots=True)
class Form:
    """A step between two forms; or, with the operation "cs" or "|", a cross sum or a join."""

    operation: str = ""
    sides: tuple["Form", ...] = ()
    values: tuple[int, ...] = ()  # Of a single card.

    def __add__(self, other: "Form") -> "Form":
        return Form("+", (self, other))

    def __sub__(self, other: "Form") -> "Form":
        return Form("-", (self, other))

    def __mul__(self, other: "Form") -> "Form":
        return Form("*", (self, other))

    def __truediv__(self, other: "Form") -> "Form":
        return Form("/", (self, other))

    def worked(self) -> Iterator[Worked]:
        """Those of its calculations that stay in whole numbers from 0 up."""
        match self.operation:
            case "":
                yield from (Worked(Number((card,)), card, card) for card in self.values)
            case "|":
                for number in map(Number, product(*(side.values for side in self.sides))):
                    yield Worked(number, int(value_of(number)), int(value_of(number)))
            case "cs":
                for inner, value, effort in self.sides[0].worked():
                    if value >= 10:
                        yield Worked(CrossSum(inner), digit_sum(value), effort)
            case operation:
                for left, right in product(*(side.worked() for side in self.sides)):
                    if operation == "/" and (not right.value or left.value % right.value):
                        continue
                    if (value := int(worked_out(left.value, operation, right.value))) >= 0:
                        step = Step(left.calculation, operation, right.calculation)
                        yield Worked(step, value, left.effort + right.effort + value)


def cards(lowest: int, highest: int) -> Form:
    return Form(values=tuple(range(lowest, highest + 1)))


def card(*values: int) -> Form:
    return Form(values=values)


def joined(tens: Form, ones: Form) -> Form:
    return Form("|", (tens, ones))


def cross_sum(inner: Form) -> Form:
    return Form("cs", (inner,))
