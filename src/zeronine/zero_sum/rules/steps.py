"""A second reading of a Zero-Sum play that is written in steps: `8-6=2, 2-2=0`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zeronine.core.cards import without
from zeronine.core.typing_in import UnreadableError, tidy, without_closing_mark
from zeronine.zero_sum.rules.equations import read_sides
from zeronine.zero_sum.rules.notation import Written

_LINE_BREAK = re.compile(r"(?<=[\d)\].!])\s*[\r\n]\s*")
_BETWEEN_STEPS = re.compile(
    r"(?: ?(?:[,;&→!]|\.(?![0-9])|\b(?:and|y|then|so|luego|entonces)\b) ?)+"
    # A text box turns a pasted line break into a space: `8-6=2 2-2=0`.
    r"|(?<=[0-9]) (?=[0-9])"
)
_MOST_STEPS = 6


class Step(NamedTuple):
    work: Written  # Some of its numbers may be the totals of earlier steps, and not cards.
    total: int


def read_steps(text: str) -> list[Step]:
    """Two or more, or else none. Only the last may leave out its total, which is then 0."""
    try:
        tidy(text)  # It refuses a long text before anything else looks through it.
        written = _BETWEEN_STEPS.split(without_closing_mark(tidy(_LINE_BREAK.sub(";", text))))
        if not 2 <= len(written) <= _MOST_STEPS:
            return []
        if "=" not in (last := written[-1].rstrip("= ")):
            written[-1] = f"{last}=0"
        return [_step(each) for each in written]
    except UnreadableError:
        return []


def _step(text: str) -> Step:
    match sorted((side.written for side in read_sides(text)), key=lambda side: len(side.cards)):
        case [Written(cards=(total,)), work] if len(work.cards) > 1:
            return Step(work, total)
    raise UnreadableError


def on_one_line(steps: Sequence[Step]) -> Iterator[Written]:
    """Each way to put every step's cards in the place of its total, in a step after it."""
    first, *later = steps
    if not later:
        yield first.work
    elif first.total == 0 and not any(0 in step.work.cards for step in later):
        # Nothing is handed on, so these cards only stand beside the rest.
        yield from on_one_line([*later[:-1], _with(later[-1], first.work, 1, in_place_of=[])])
    else:
        for index, step in enumerate(later):
            free = without(step.work.cards, step.work.bracketed)
            for sign in (1, -1) if first.total else (1,):
                if (number := sign * first.total) in free:
                    merged = _with(step, first.work, sign, in_place_of=[number])
                    yield from on_one_line([*later[:index], merged, *later[index + 1 :]])


def _with(step: Step, work: Written, sign: int, in_place_of: list[int]) -> Step:
    cards = (*[sign * card for card in work.cards], *without(step.work.cards, in_place_of))
    bracketed = (*[sign * card for card in work.bracketed], *step.work.bracketed)
    return Step(Written(cards, bracketed, totals=()), step.total)
