"""Reading typed Get 9 plays."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from zeronine.core.phrase import say
from zeronine.core.typing_in import UnreadableError, sides_of, split_totals, tidy, tokens_of
from zeronine.get9.calculation import Calculation, CrossSum, Number, Step
from zeronine.get9.play import show
from zeronine.get9.rules import WILD

Token: TypeAlias = Number | str

_BETWEEN_CALCULATIONS = re.compile(r"(?:[,;] ?)?(?:and|&)|[,;]")
_SHEET_OPERATION = re.compile(r"\( ?([-+*/?]) ?\)")
_TOKEN = re.compile(r"[0-9]+(?: ?\| ?[0-9]+)*|cs|[-+*/?()]")


class Written(NamedTuple):
    """One calculation as typed. It stays tokens because a `?` decides how the steps group."""

    tokens: tuple[Token, ...]
    totals: tuple[int, ...]


def read(text: str) -> list[Written]:
    """Raises `UnreadableError`."""
    text = _SHEET_OPERATION.sub(r"\1", tidy(text))
    return [_read_one(part) for part in _BETWEEN_CALCULATIONS.split(text)]


def _read_one(text: str) -> Written:
    try:
        calculation, totals = split_totals(text)
    except UnreadableError:
        raise _running_chain(text) from None
    tokens = _tokens(calculation)
    if tokens[:1] in (("-",), ("+",)):
        raise UnreadableError(say("Start with a card, like this: 11 − 2."))
    grouped(tokens)
    return Written(tokens, totals)


def _tokens(text: str) -> tuple[Token, ...]:
    return tuple(
        Number(tuple(map(int, token.split("|")))) if token[0].isdigit() else token
        for token in tokens_of(text, _TOKEN)
    )


def _running_chain(text: str) -> UnreadableError:
    """`11-4=7+2=9` says that 11 − 4 is 7 + 2. Show how to write what was meant."""
    first, *later = map(_tokens, sides_of(text))
    whole = grouped(first)
    for side in later:
        if not side or not isinstance(side[0], Number):
            return UnreadableError()
        whole = grouped((whole, *side[1:]))
    return UnreadableError(say("Write it on one line, like this: {line} = 9.", line=show(whole)))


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
