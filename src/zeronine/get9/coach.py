"""What makes a Get 9 play easy or hard to see."""

from zeronine.get9.calculation import Calculation, CrossSum, Number, Step, is_plain, parts, value_of
from zeronine.get9.play import Play

_OPERATION_EFFORT = {"+": 0.0, "-": 0.1, "*": 0.15, "/": 0.25}


def effort(play: Play) -> float:
    """One small sum is seen at a glance. Big numbers, chains, joins and cross sums take longer."""
    steps = sum(_effort_of(part) for each in play.calculations for part in parts(each))
    second_calculation = 0.6 * (len(play.calculations) - 1)
    return steps + second_calculation + (1.5 if is_tricky(play) else 0.0)


def _effort_of(part: Calculation) -> float:
    if isinstance(part, Number):
        return 0.7 if len(part.cards) > 1 else 0.015 * part.cards[0]
    if isinstance(part, CrossSum):
        return 0.45
    chained = not (isinstance(part.left, Number) and isinstance(part.right, Number))
    return _OPERATION_EFFORT[part.operation] + (0.6 if chained else 0.0)


def is_tricky(play: Play) -> bool:
    return any(
        isinstance(part, Step) and not is_plain(value_of(part))
        for calculation in play.calculations
        for part in parts(calculation)
    )
