"""Every Get 9 calculation in a hand, tried one by one. It shares no code with the solver."""

from fractions import Fraction
from itertools import permutations, product
from operator import add, mul, sub
from typing import NamedTuple

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": Fraction}


class Attempt(NamedTuple):
    text: str
    value: Fraction | int
    places: frozenset  # Where in the hand its cards lie.
    operations: str
    plain: bool  # Every step is a whole number from 0 up.


def numbers(hand, join):
    for place, card in enumerate(hand):
        yield Attempt(str(card), card, frozenset([place]), "", True)
    for (first, a), (second, b) in permutations(enumerate(hand), 2):
        if join and a != 0:
            yield Attempt(f"{a}|{b}", int(f"{a}{b}"), frozenset([first, second]), "", True)


def fits(operations, dice):
    return any(
        all(face in (operation, "?") for operation, face in zip(operations, chosen, strict=True))
        for chosen in permutations(dice, len(operations))
    )


def steps(pairs, dice, cross_sums):
    allowed = {used: [o for o in OPERATIONS if fits(used + o, dice)] for used in ["", *OPERATIONS]}
    for left, right in pairs:
        if left.places & right.places:
            continue
        used = left.operations + right.operations
        for operation in allowed[used]:
            if operation == "/" and right.value == 0:
                continue
            value = OPERATIONS[operation](left.value, right.value)
            whole = value.denominator == 1
            plain = left.plain and right.plain and whole and value >= 0
            text = f"({left.text} {operation} {right.text})"
            while True:
                yield Attempt(text, value, left.places | right.places, used + operation, plain)
                if not (cross_sums and whole and value >= 10):
                    break
                text, value = f"cs({text})", sum(map(int, str(value)))


def attempts(hand, dice, rules):
    """Each calculation that the dice allow, whatever its value, and each pair on target."""
    if "_" in dice and rules.blank == "turn":
        return []
    cross_sums, target = rules.level == "advanced", rules.target
    shown = list(numbers(hand, rules.join))
    singles = list(steps(product(shown, shown), dice, cross_sums))
    chains = steps([*product(singles, shown), *product(shown, singles)], dice, cross_sums)
    pairs = [
        Attempt(
            f"{a.text} and {b.text}", target, a.places | b.places, a.operations + b.operations, True
        )
        for a, b in product([single for single in singles if single.value == target], repeat=2)
        if not a.places & b.places and fits(a.operations + b.operations, dice)
    ]
    return [*singles, *chains, *pairs]


def outcome(attempt, hand):
    return tuple(sorted(hand[place] for place in attempt.places)), len(attempt.operations)
