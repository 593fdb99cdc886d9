"""The number facts in Get 9 plays: one for each die used, where the step is on the grid."""

from collections.abc import Iterator, Set
from functools import cache, lru_cache
from itertools import permutations, product

from zeronine.core.coach import FACT_RANGE, Fact, facts_of_step
from zeronine.get9.rules.calculation import Step, digit_sum, is_plain, parts, value_of
from zeronine.get9.rules.options import (
    OPERATIONS,
    WILD,
    Rules,
    goal_of,
    live_dice,
)
from zeronine.get9.rules.play import Play
from zeronine.get9.solving.numbers import finishers, mask_of, numbers_in


def facts(play: Play) -> frozenset[Fact]:
    found: set[Fact] = set()
    for calculation in play.calculations:
        for part in parts(calculation):
            if isinstance(part, Step):
                left, right = value_of(part.left), value_of(part.right)
                if is_plain(left) and is_plain(right):
                    found |= facts_of_step(int(left), part.operation, int(right))
    return frozenset(found)


@lru_cache(maxsize=64)
def reachable_facts(rules: Rules) -> frozenset[Fact]:
    """Asks of each fact whether it can be a play's only step, its first or its last.

    Listing plays would miss some: the solver gives one way to use a set of cards, and a child may
    find another.
    """
    alone, in_turn = _operations(rules)
    target, cross_sums = goal = goal_of(rules)
    mask = _numbers(rules.join)
    numbers = {shown.value for shown in numbers_in(mask)}

    def is_reachable(left: int, operation: str, right: int, result: int) -> bool:
        results = _with_cross_sums(result, cross_sums)
        if left in numbers and right in numbers:
            if target in results and operation in alone:
                return True
            for (first, second), value, leads in product(in_turn, results, (True, False)):
                if first == operation and finishers(value, 1, second, leads, goal) & mask:
                    return True
        return target in results and any(
            card in numbers and made in _results(first, rules.join, cross_sums)
            for first, second in in_turn
            if second == operation
            for card, made in ((left, right), (right, left))
        )

    return frozenset(fact for fact, step in _grids() if is_reachable(*step))


def _operations(rules: Rules) -> tuple[Set[str], Set[tuple[str, str]]]:
    """The operations that some throw allows, and the pairs of them that one throw allows."""
    alone: set[str] = set()
    in_turn: set[tuple[str, str]] = set()
    for thrown in product(*rules.faces):
        dice = [OPERATIONS if face == WILD else face for face in live_dice("".join(thrown), rules)]
        alone.update(*dice)
        for first, second in permutations(dice, 2):
            in_turn.update(product(first, second))
    return alone, in_turn


def _grids() -> Iterator[tuple[Fact, tuple[int, str, int, int]]]:
    """Each fact, with its step and result."""
    for x, y in product(FACT_RANGE, repeat=2):
        yield Fact("+", x, y), (x, "+", y, x + y)
        yield Fact("-", x, y), (x + y, "-", x, y)
        yield Fact("*", x, y), (x, "*", y, x * y)
        if x:
            yield Fact("/", x, y), (x * y, "/", x, y)


def _numbers(join: bool) -> int:
    return mask_of(lambda shown: join or len(shown.number.cards) == 1)


def _with_cross_sums(value: int, cross_sums: bool) -> list[int]:
    values = [value]
    while cross_sums and values[-1] >= 10:
        values.append(digit_sum(values[-1]))
    return values


@cache
def _results(operation: str, join: bool, cross_sums: bool) -> frozenset[int]:
    """The whole numbers that one step can hand on to the next, up to the grids' biggest."""
    pairs = product({shown.value for shown in numbers_in(_numbers(join))}, repeat=2)
    match operation:
        case "+":
            made = {a + b for a, b in pairs}
        case "-":
            made = {a - b for a, b in pairs}
        case "*":
            made = {a * b for a, b in pairs}
        case _:
            made = {a // b for a, b in pairs if b and a % b == 0}
    handed_on = (value for result in made for value in _with_cross_sums(result, cross_sums))
    return frozenset(value for value in handed_on if 0 <= value <= FACT_RANGE[-1] ** 2)
