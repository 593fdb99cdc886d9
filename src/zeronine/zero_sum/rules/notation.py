"""Reading and writing Zero-Sum plays."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.typing_in import UnreadableError, split_totals, tidy

# A term is a number with up to two signs, the inner one perhaps in brackets: `- (-6)`, `[-2]`.
_TERM = re.compile(
    r" ?(?P<outer>[+-]?) ?(?P<open>[(\[]?) ?(?P<inner>[+-]?) ?(?P<size>[0-9]+) ?(?P<close>[)\]]?)"
)


class Play(NamedTuple):
    row_card: int
    hand_cards: Cards

    @property
    def cards(self) -> Cards:
        return tuple(sorted((self.row_card, *self.hand_cards)))

    def __str__(self) -> str:
        hand = " ".join([f"{card:+}" for card in adding_first(self.hand_cards)])
        return f"[{self.row_card:+}] {hand}"

    def to_json(self) -> Json:
        cards = adding_first(self.cards)
        return {
            "shown": f"{show_sum(cards)} = 0",
            "cards": cards,
            "row_card": self.row_card,
            "hand_cards": self.hand_cards,
        }


class Written(NamedTuple):
    """A play as typed, before anyone has looked for its cards."""

    cards: Cards
    bracketed: Cards
    totals: tuple[int, ...]


def read(text: str) -> Written:
    calculation, totals = split_totals(tidy(text))
    calculation = calculation.strip()
    cards: list[int] = []
    bracketed: list[int] = []
    position, after_bracket = 0, False
    while position < len(calculation) or not cards:
        term = _TERM.match(calculation, position)
        if not term:
            raise UnreadableError
        outer, opening, inner, size, closing = term.groups()
        if opening + closing not in ("", "()", "[]"):
            raise UnreadableError
        in_brackets = opening == "["
        # Only the row card's brackets can stand in for the sign between two terms.
        if cards and not (outer or in_brackets or after_bracket):
            raise UnreadableError
        cards.append(-int(size) if (outer == "-") != (inner == "-") else int(size))
        if in_brackets:
            bracketed.append(cards[-1])
        position, after_bracket = term.end(), in_brackets
    return Written(tuple(cards), tuple(bracketed), totals)


def adding_first(cards: Iterable[int]) -> list[int]:
    """The adding cards and then the others, each kind from the biggest down."""
    ordered = sorted(cards)
    taking_away = bisect_left(ordered, 0)
    return ordered[taking_away:][::-1] + ordered[:taking_away]


def show_card(card: int) -> str:
    return f"{card:+}".replace("-", "−")


def show_sum(cards: Iterable[int]) -> str:
    """The sheet's form, `8 − 6 − 2`: adding cards first, each kind in the order given."""
    ordered = sorted(cards, key=lambda card: card < 0)
    terms = [f"{'−' if card < 0 else '+'} {abs(card)}" for card in ordered]
    return " ".join(terms).removeprefix("+ ")
