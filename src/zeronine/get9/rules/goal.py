"""What a calculation must come to."""

from typing import NamedTuple

from zeronine.get9.rules.calculation import (
    Calculation,
    Value,
    digit_sum,
    takes_cross_sum,
    value_of,
    with_cross_sums,
)


class Goal(NamedTuple):
    target: int
    cross_sums: bool

    def is_met_by(self, result: Value) -> bool:
        """By a step's result, as it is or after cross sums."""
        while result != self.target and self.cross_sums and takes_cross_sum(result):
            result = digit_sum(int(result))
        return result == self.target

    def reached(self, calculation: Calculation) -> Calculation | None:
        """The calculation with whatever last cross sums bring it to the target, if any do."""
        chain = with_cross_sums(calculation) if self.cross_sums else [calculation]
        return next((link for link in chain if value_of(link) == self.target), None)
