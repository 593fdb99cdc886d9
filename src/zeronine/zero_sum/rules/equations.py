"""Second readings of a Zero-Sum play: cards grouped in brackets, and equations."""

import re
from typing import NamedTuple

from zeronine.core.typing_in import (
    UnreadableError,
    sides_of,
    tidy,
    tokens_of,
    without_closing_mark,
)
from zeronine.zero_sum.rules.notation import Written

_TOKEN = re.compile(r"[0-9]+|[-+()\[\]{}]")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_SIGNS = {"+": 1, "-": -1}
_MOST_SIDES = 3  # A sum with a total before it and after it.


class Side(NamedTuple):
    """One side of an equals sign, with its brackets worked into the signs of its cards."""

    written: Written
    is_grouped: bool  # Whether any brackets held two cards or more.

    @property
    def is_zero(self) -> bool:
        """There is no 0 card, so a lone 0 is always a total."""
        return self.written.cards == (0,)


def read_sides(text: str) -> list[Side]:
    """Raises `UnreadableError`."""
    sides = sides_of(without_closing_mark(tidy(text)))
    if len(sides) > _MOST_SIDES:
        raise UnreadableError
    return [_read_side(side) for side in sides]


def taken_from(kept: Side, taken: Side) -> Written:
    """`6 + 2 = 8` as `6 + 2 - 8`."""
    return Written(
        (*kept.written.cards, *[-card for card in taken.written.cards]),
        (*kept.written.bracketed, *[-card for card in taken.written.bracketed]),
        totals=(),
    )


def _read_side(text: str) -> Side:
    stack = ["", *reversed(tokens_of(text, _TOKEN))]  # The empty token marks the end.
    cards: list[int] = []
    bracketed: list[int] = []
    is_grouped = False

    def take_sign() -> int:
        return _SIGNS[stack.pop()] if stack[-1] in _SIGNS else 1

    def terms(sign: int, closing: str) -> None:
        after_row_card = term(sign)
        while stack[-1] != closing:
            # Only the row card's brackets can stand in for the sign between two terms.
            has_sign, row_card_before = stack[-1] in _SIGNS, after_row_card
            after_row_card = term(sign)
            if not (has_sign or row_card_before or after_row_card):
                raise UnreadableError
        stack.pop()

    def term(sign: int) -> bool:
        """Whether it marks the row card, as square brackets round one card do."""
        nonlocal is_grouped
        sign *= take_sign() * take_sign()
        token, before = stack.pop(), len(cards)
        if token.isdigit():
            cards.append(sign * int(token))
            return False
        if token not in _CLOSING:
            raise UnreadableError
        terms(sign, _CLOSING[token])
        is_one_card = len(cards) == before + 1
        is_grouped |= not is_one_card
        if is_one_card and token == "[":
            bracketed.append(cards[-1])
        return is_one_card and token == "["

    terms(1, "")
    return Side(Written(tuple(cards), tuple(bracketed), totals=()), is_grouped)
