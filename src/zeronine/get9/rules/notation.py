"""Reading typed Get 9 plays."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from zeronine.core.phrase import say
from zeronine.core.typing_in import UnreadableError, sides_of, split_totals, tidy, tokens_of
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    value_of,
    with_cross_sums,
)
from zeronine.get9.rules.options import WILD
from zeronine.get9.rules.play import has_cross_sum, show, working

Token: TypeAlias = Number | str

BETWEEN_CALCULATIONS = re.compile(r"(?:[,;] ?)?(?:and|&|(?<![a-z])y(?![a-z]))|[,;]")
SHEET_OPERATION = re.compile(r"\( ?([-+*/?]) ?\)")
_TOKEN = re.compile(r"[0-9]+(?: ?\| ?[0-9]+)*|cs|[-+*/?()]")
_MOST_SIDES = 8  # A chain of two steps, each with its cross sums, has no more.


class Written(NamedTuple):
    """One calculation as typed. It stays tokens because a `?` decides how the steps group."""

    tokens: tuple[Token, ...]
    totals: tuple[int, ...]


def read(text: str) -> list[Written]:
    """Raises `UnreadableError`."""
    text = SHEET_OPERATION.sub(r"\1", tidy(text))
    return [_read_one(part) for part in BETWEEN_CALCULATIONS.split(text)]


def _read_one(text: str) -> Written:
    try:
        calculation, totals = split_totals(text)
    except UnreadableError:
        raise _running_chain(text) from None
    tokens = _tokens(calculation)
    if tokens[:1] in (("-",), ("+",)):
        raise UnreadableError(say("Start with a card, like this: 11 − 2."))
    grouped(tokens)
    return Written(_without_doubled_brackets(tokens), totals)


def _without_doubled_brackets(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    """`((6 + 3))` as `(6 + 3)`, so that a right play is always short. The brackets must match."""
    opened: list[int] = []
    doubled: set[int] = set()
    last_pair = None
    for index, token in enumerate(tokens):
        if token == "(":
            opened.append(index)
        elif token == ")":
            start = opened.pop()
            if last_pair == (start + 1, index - 1):
                doubled |= {start + 1, index - 1}
            last_pair = (start, index)
    if not doubled:
        return tokens
    return tuple([token for index, token in enumerate(tokens) if index not in doubled])


def _tokens(text: str) -> tuple[Token, ...]:
    return tuple(
        Number(tuple(map(int, token.split("|")))) if token[0].isdigit() else token
        for token in tokens_of(text, _TOKEN)
    )


def _running_chain(text: str) -> UnreadableError:
    """`11-4=7+2=9` says that 11 − 4 is 7 + 2. Show how to write what was meant."""
    first, *later = sides = [*map(_tokens, sides_of(text))]
    if len(sides) > _MOST_SIDES or any(not side or WILD in side or "cs" in side for side in sides):
        return UnreadableError()
    whole = grouped(first)
    for side in later:
        carried = _carried_on(whole, side[0])
        if carried is None:
            return UnreadableError(say("Put just the answer by the equals sign: 11 − 2 = 9."))
        whole = grouped((carried, *side[1:]))
    if has_cross_sum(whole):
        return _in_steps(whole)
    line = show(whole, as_typed=True)
    return UnreadableError(say("Write it on one line, like this: {line}.", line=line))


def _in_steps(whole: Calculation) -> UnreadableError:
    """Only records write a cross sum on one line."""
    try:
        steps = working(whole).replace(" → ", ", ")
    except ZeroDivisionError:
        return UnreadableError()
    return UnreadableError(say("Write each step by itself, like this: {steps}.", steps=steps))


def _carried_on(so_far: Calculation, start: Token) -> Calculation | None:
    """What the number after an equals sign stands for: the work so far, or a cross sum of it."""
    if isinstance(start, Number):
        with suppress(ZeroDivisionError):
            for link in with_cross_sums(so_far):
                if value_of(link) == value_of(start):
                    return link
    return None


def grouped(tokens: Iterable[Calculation | str]) -> Calculation:
    """Group by school precedence. A `?` that is still there groups as `+` does."""
    stack = [*tokens][::-1]

    def take(*signs: str) -> str | None:
        top = stack[-1] if stack else None
        if isinstance(top, str) and top in signs:
            stack.pop()
            return top
        return None

    def terms() -> Calculation:
        left = factors()
        while operation := take("+", "-", WILD):
            left = Step(left, operation, factors())
        return left

    def factors() -> Calculation:
        left = operand()
        while operation := take("*", "/"):
            left = Step(left, operation, operand())
        return left

    def operand() -> Calculation:
        cross_sum = take("cs")
        if take("("):
            inner = terms()
            if not take(")"):
                raise UnreadableError(say("Each ( needs a ) after it."))
            return CrossSum(inner) if cross_sum else inner
        if cross_sum or not stack or isinstance(top := stack.pop(), str):
            raise UnreadableError
        return top

    whole = terms()
    if stack:
        raise UnreadableError
    return whole
