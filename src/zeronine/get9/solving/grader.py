"""What makes a Get 9 play easy or hard to see."""

from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    parts,
)
from zeronine.get9.rules.play import Play, is_tricky

__all__ = ["difficulty", "is_tricky", "least_difficulty"]

_OPERATION_DIFFICULTY = {"+": 0.0, "-": 0.1, "*": 0.15, "/": 0.25}
_SECOND_STEP_DIFFICULTY = 0.6
_JOIN_DIFFICULTY = 0.7


def difficulty(play: Play) -> float:
    """One small sum is seen at a glance. Big numbers, chains, joins and cross sums take longer."""
    steps = sum(_difficulty_of(part) for each in play.calculations for part in parts(each))
    second_calculation = _SECOND_STEP_DIFFICULTY * (len(play.calculations) - 1)
    return steps + second_calculation + (1.5 if is_tricky(play) else 0.0)


def least_difficulty(dice: str, steps: int, joins: int) -> float:
    """No play with this many steps and joins is easier. A wild die may be a free `+`."""
    operations = sorted(_OPERATION_DIFFICULTY.get(face, 0.0) for face in dice)[:steps]
    return sum(operations) + _SECOND_STEP_DIFFICULTY * (steps - 1) + _JOIN_DIFFICULTY * joins


def _difficulty_of(part: Calculation) -> float:
    if isinstance(part, Number):
        return _JOIN_DIFFICULTY if len(part.cards) > 1 else 0.015 * part.cards[0]
    if isinstance(part, CrossSum):
        return 0.45
    chained = not (isinstance(part.left, Number) and isinstance(part.right, Number))
    return _OPERATION_DIFFICULTY[part.operation] + (_SECOND_STEP_DIFFICULTY if chained else 0.0)
