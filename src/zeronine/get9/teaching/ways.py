"""Every right way to play in a small hand. The solver lists just one for each set of cards."""

from collections.abc import Iterator
from itertools import combinations, permutations, product
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    Value,
    digit_sum,
    takes_cross_sum,
    value_of,
    worked_out,
)
from zeronine.get9.rules.options import OPERATIONS, WILD, Rules, goal_of
from zeronine.get9.rules.play import Play, play_of
from zeronine.get9.solving.numbers import finishers, numbers_in


class _Part(NamedTuple):
    calculation: Calculation
    value: Value
    used: int  # A bit for each place in the hand.


def every_way(hand: Cards, dice: str, rules: Rules) -> Iterator[Play]:
    """With one die and with both, through negative numbers and fractions too. Some come twice."""
    numbers, goal = _numbers(hand, join=rules.join), goal_of(rules)

    def steps(lefts: list[_Part], face: str, rights: list[_Part]) -> Iterator[_Part]:
        for operation, left, right in product(_signs(face), lefts, rights):
            if left.used & right.used or (operation == "/" and not right.value):
                continue
            step: Calculation = Step(left.calculation, operation, right.calculation)
            value = worked_out(left.value, operation, right.value)
            yield _Part(step, value, left.used | right.used)
            while goal.cross_sums and takes_cross_sum(value):
                step, value = CrossSum(step), digit_sum(int(value))
                yield _Part(step, value, left.used | right.used)

    firsts = {face: list(steps(numbers, face, numbers)) for face in dice}
    right = {face: [part for part in firsts[face] if part.value == goal.target] for face in dice}
    for parts in right.values():
        yield from (play_of(part.calculation) for part in parts)
    for first, second in combinations(dice, 2):
        for one, other in product(right[first], right[second]):
            if not one.used & other.used:
                yield play_of(one.calculation, other.calculation)
    for first, second in dict.fromkeys(permutations(dice, 2)):
        for inner, operation, leads in product(firsts[first], _signs(second), (True, False)):
            fitting = finishers(
                inner.value.numerator, inner.value.denominator, operation, leads, goal
            )
            values = {shown.value for shown in numbers_in(fitting)}
            last = [number for number in numbers if number.value in values] if values else []
            sides = ([inner], last) if leads else (last, [inner])
            for part in steps(sides[0], operation, sides[1]):
                if part.value == goal.target:
                    yield play_of(part.calculation)


def _signs(face: str) -> str:
    return OPERATIONS if face == WILD else face


def _numbers(hand: Cards, *, join: bool) -> list[_Part]:
    numbers = [_Part(Number((card,)), card, 1 << place) for place, card in enumerate(hand)]
    for (first, tens), (second, ones) in permutations(enumerate(hand), 2):
        if join and tens:
            number = Number((tens, ones))
            numbers.append(_Part(number, value_of(number), 1 << first | 1 << second))
    return numbers
