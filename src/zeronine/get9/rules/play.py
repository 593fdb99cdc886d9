"""A Get 9 play, and how it is written for records and for children."""

from collections.abc import Iterator
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    Value,
    cards_of,
    is_plain,
    operations_of,
    parts,
    value_of,
)

SIGNS = str.maketrans({"-": "−", "*": "×", "/": "÷"})


class Play(NamedTuple):
    cards: Cards
    dice: int
    calculations: tuple[Calculation, ...]

    def __str__(self) -> str:
        return " and ".join(map(canonical, self.calculations))

    def to_json(self) -> Json:
        lines = [working(calculation) for calculation in self.calculations]
        return {
            "shown": ",  ".join(lines),
            "lines": lines,
            "text": str(self),
            "cards": self.cards,
            "worked": [step for calculation in self.calculations for step in _worked(calculation)],
            "calculations": [_pieces(calculation) for calculation in self.calculations],
        }


def play_of(*calculations: Calculation) -> Play:
    cards = [card for calculation in calculations for card in cards_of(calculation)]
    dice = sum([len(operations_of(calculation)) for calculation in calculations])
    return Play(tuple(sorted(cards)), dice, calculations)


def is_tricky(play: Play) -> bool:
    """Whether some step comes to a negative number or a fraction."""
    return any(
        isinstance(part, Step) and not is_plain(value_of(part))
        for calculation in play.calculations
        for part in parts(calculation)
    )


def canonical(calculation: Calculation) -> str:
    """Text with one reading: every join, inner bracket and cross sum is written."""
    if isinstance(calculation, Number):
        return "|".join(map(str, calculation.cards))
    if isinstance(calculation, CrossSum):
        return f"cs({canonical(calculation.inner)})"
    left, operation, right = calculation
    return f"{_bracketed(left, canonical(left))} {operation} {_bracketed(right, canonical(right))}"


def _bracketed(calculation: Calculation, text: str) -> str:
    return f"({text})" if isinstance(calculation, Step) else text


def show(calculation: Calculation, *, as_typed: bool = False) -> str:
    """For a child: brackets are left out only where the order cannot matter.

    With `as_typed`, adding and taking away also run left to right without them: 11 − 4 + 2.
    A cross sum is shown as its digits added. To show where they came from, use `working`.
    """
    if isinstance(calculation, Number):
        return str(value_of(calculation))
    if isinstance(calculation, CrossSum):
        return _show_step(calculation)
    left, operation, right = calculation
    first = show(left, as_typed=as_typed)
    runs_on = "+-" if as_typed else "+"
    if not (isinstance(left, Step) and left.operation in runs_on and operation in "+-"):
        first = _set_apart(left, first)
    return f"{first} {operation.translate(SIGNS)} {_set_apart(right, show(right))}"


def _set_apart(calculation: Calculation, text: str) -> str:
    return text if isinstance(calculation, Number) else f"({text})"


def show_value(value: Value) -> str:
    """Fractions are shown as mixed numbers: 9 1/2."""
    whole, rest = divmod(abs(value.numerator), value.denominator)
    pieces = [str(whole)] if whole or not rest else []
    if rest:
        pieces.append(f"{rest}/{value.denominator}")
    return ("−" if value < 0 else "") + " ".join(pieces)


def has_cross_sum(calculation: Calculation) -> bool:
    return any(isinstance(part, CrossSum) for part in parts(calculation))


def working(calculation: Calculation, *, bars: bool = False) -> str:
    """The calculation with its result. Cross sums go step by step, as their digits added.

    With `bars`, a joined number keeps its bar, so that 1|2 is not taken for the card 12.
    """
    if not has_cross_sum(calculation):
        text = canonical(calculation)
        line = text.translate(SIGNS) if bars and "|" in text else show(calculation)
        return f"{line} = {show_value(value_of(calculation))}"
    return " → ".join(
        f"{_show_step(part, bars=bars)} = {show_value(value_of(part))}"
        for part in parts(calculation)
        if not isinstance(part, Number)
    )


def _show_step(step: Step | CrossSum, *, bars: bool = False) -> str:
    if isinstance(step, CrossSum):
        return " + ".join(str(value_of(step.inner)))
    left, right = (
        canonical(side) if bars and isinstance(side, Number) else _show_operand(value_of(side))
        for side in (step.left, step.right)
    )
    return f"{left} {step.operation.translate(SIGNS)} {right}"


def _show_operand(value: Value) -> str:
    text = show_value(value)
    return text if text.isdigit() else f"({text})"


def _worked(calculation: Calculation) -> Iterator[tuple[int, str, int, int]]:
    """Each step that a number line can show: one in whole numbers from 0 up."""
    for part in parts(calculation):
        if isinstance(part, Step):
            left, right, result = map(value_of, (part.left, part.right, part))
            if is_plain(left) and is_plain(right) and is_plain(result):
                yield int(left), part.operation, int(right), int(result)


def _pieces(calculation: Calculation) -> Json:
    """The calculation left to right, as it would be tapped in."""
    numbers: list[Cards] = []
    steps: list[Json] = []
    right_first = False

    def walk(part: Calculation, cross_sums: int = 0) -> None:
        nonlocal right_first
        if isinstance(part, Number):
            numbers.append(part.cards)
        elif isinstance(part, CrossSum):
            walk(part.inner, cross_sums + 1)
        else:
            walk(part.left)
            steps.append({"operation": part.operation, "cross_sums": cross_sums})
            right_first |= not isinstance(part.right, Number)
            walk(part.right)

    walk(calculation)
    return {"numbers": numbers, "steps": steps, "right_first": right_first}
