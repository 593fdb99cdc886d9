"""Ideas that depend on how a play's cards are put together, and not only on which they are."""

from collections.abc import Iterator

from zeronine.get9.rules.calculation import Calculation, CrossSum, Number, Step, parts, value_of
from zeronine.get9.rules.play import Play
from zeronine.get9.teaching.puzzles import topics_of


def _parts(play: Play) -> Iterator[Calculation]:
    return (part for calculation in play.calculations for part in parts(calculation))


def any_way(play: Play) -> bool:
    return True


def is_double(play: Play) -> bool:
    return len(set(play.cards)) == 1


def has_brackets(play: Play) -> bool:
    return "brackets" in topics_of(play)


def has_no_brackets(play: Play) -> bool:
    return not has_brackets(play)


def multiplies_by_zero(play: Play) -> bool:
    steps = (part for part in _parts(play) if isinstance(part, Step))
    return any(step.operation == "*" and value_of(step) == 0 for step in steps)


def adds_digits(play: Play) -> bool:
    return any(isinstance(part, CrossSum) for part in _parts(play))


def adds_digits_twice(play: Play) -> bool:
    return sum(isinstance(part, CrossSum) for part in _parts(play)) > 1


def goes_on_from_digits(play: Play) -> bool:
    steps = (part for part in _parts(play) if isinstance(part, Step))
    return any(isinstance(side, CrossSum) for step in steps for side in (step.left, step.right))


def joins_with_two_dice(play: Play) -> bool:
    joins = any(isinstance(part, Number) and len(part.cards) > 1 for part in _parts(play))
    return joins and play.dice == 2
