"""Second readings of a Get 9 play: other ways to write it, put into the form that `read` takes."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from zeronine.core.typing_in import sides_of, tidy, without_closing_mark
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    parts,
    takes_cross_sum,
    value_of,
    with_cross_sums,
)
from zeronine.get9.rules.notation import BETWEEN_CALCULATIONS, SHEET_OPERATION, grouped, read
from zeronine.get9.rules.options import OPERATIONS, WILD

_LINE_BREAK = re.compile(r"(?<=[\d).!])\s*[\r\n]\s*(?=[\d(cC])")
_ARROW_TO_A_TOTAL = re.compile(r"→(?= ?-?[0-9]+ ?(?:$|[→,;&]|and|y))")
_THEN = re.compile(r"(?:[,;.!] ?)?(?:(?:and|y) )?(?:then|so|luego|entonces|→),?")
_END_OF_SENTENCE = re.compile(r"[.!]+(?![0-9]) ?(?:[,;] ?)?(?:and|y|&)?")
# A text box turns a pasted line break into a space: `11-4=7 7+2=9`.
_AFTER_A_TOTAL = re.compile(r"(= ?-?[0-9]+) (?=[0-9])")
_BESIDE_A_BRACKET = re.compile(r"(?<=[0-9)]) ?(?=\(|cs)|(?<=\)) ?(?=[0-9])")
_TOTAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_MOST_STEPS = 6  # Two operations, each with two cross sums.
_MOST_OPERATIONS = 8  # Two, and the adding of digits in those cross sums.


class FalseStepError(Exception):
    """The total that a step hands on is not what the step makes."""

    def __init__(self, work: Calculation) -> None:
        super().__init__(work)
        self.work = work


class TypedStep(NamedTuple):
    """As typed, with no spaces."""

    calculation: str
    totals: list[str]


def in_plain_form(text: str) -> str:
    """With no closing marks, every × written, and a plain sign between two calculations.

    Raises `UnreadableError`.
    """
    tidy(text)  # It refuses a long text before anything else looks through it.
    text = without_closing_mark(tidy(_LINE_BREAK.sub(";", text)))
    text = _ARROW_TO_A_TOTAL.sub("=", text)
    text = _END_OF_SENTENCE.sub(";", _THEN.sub(";", text))
    text = _AFTER_A_TOTAL.sub(r"\1;", text)
    return _BESIDE_A_BRACKET.sub("*", SHEET_OPERATION.sub(r"\1", text))


def steps_of(plain: str, *, cross_sums: bool) -> list[TypedStep]:
    """Two or more, each using the total of the one before; or else none.

    The total must be written. Without it, `11-4, 7+2` is just what two calculations look like.
    """
    written = BETWEEN_CALCULATIONS.split(plain)
    if not 2 <= len(written) <= _MOST_STEPS:
        return []
    if len(re.findall(r"[0-9)] ?[-+*/?]", plain)) > _MOST_OPERATIONS:
        return []
    steps = [step for step in map(_step, written) if step]
    follow = all(_carried_on(*pair, cross_sums) for pair in pairwise(steps))
    return steps if follow and len(steps) == len(written) else []


def on_one_line(steps: list[TypedStep], *, cross_sums: bool) -> str:
    """`11-4=7, 7+2=9` as `(11-4)+2=9`. Raises `FalseStepError` or `UnreadableError`."""
    so_far, *later = steps
    for step in later:
        line = _carried_on(_true(so_far, cross_sums), step, cross_sums)
        assert line is not None
        so_far = TypedStep(line, step.totals)
    calculation, totals = so_far
    return "=".join([*totals[:-1], calculation, *totals[-1:]])


def _step(text: str) -> TypedStep | None:
    if re.search("[0-9] [0-9]", text):
        return None
    sides = sides_of(text.replace(" ", ""))
    totals = [side for side in sides if _TOTAL.fullmatch(side)]
    others = [side for side in sides if side not in totals]
    return TypedStep(others[0], totals) if len(others) == 1 else None


def _carried_on(before: TypedStep, step: TypedStep, cross_sums: bool) -> str | None:
    """The step, with the work before it in the place of that work's total."""
    if not before.totals:
        return None
    total = before.totals[-1]
    if cross_sums and len(total) > 1 and sorted(step.calculation.split("+")) == sorted(total):
        return f"cs({before.calculation})"
    # Where the number comes twice, either gives the same cards and the same value.
    starts = r"(?<![0-9|.)])" if total.startswith("-") else r"(?<![0-9|.])"
    found = re.search(rf"{starts}{re.escape(total)}(?![0-9|.])", step.calculation)
    if not found:
        return None
    line = step.calculation
    return f"{line[: found.start()]}({before.calculation}){line[found.end() :]}"


def _true(step: TypedStep, cross_sums: bool) -> TypedStep:
    """The step with any `?` filled in, and any cross sums written that lead to its total."""
    totals = [*map(Fraction, step.totals)]
    tried = []
    for operation in OPERATIONS if WILD in step.calculation else WILD:
        text = step.calculation.replace(WILD, operation)
        work = grouped(read(text)[0].tokens)
        if not _has_value(work):
            continue
        chain = with_cross_sums(work) if cross_sums else [work]
        values = [*map(value_of, chain)]
        if all(total in values for total in totals):
            taken = values.index(totals[-1])
            return TypedStep("cs(" * taken + text + ")" * taken, step.totals)
        tried.append(work)
    if tried:
        raise FalseStepError(tried[0])
    return step  # It has no value, and the referee will say why.


def _has_value(work: Calculation) -> bool:
    try:
        for part in parts(work):
            if isinstance(part, CrossSum) and not takes_cross_sum(value_of(part.inner)):
                return False
        value_of(work)
    except ZeroDivisionError:
        return False
    return True
