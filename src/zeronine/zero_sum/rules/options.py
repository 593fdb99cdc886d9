"""The cards and options of Zero-Sum."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from zeronine.core.cards import BIGGEST_HAND, Cards, real_cards
from zeronine.core.setup import require_choice

ONE_SET: Cards = (*range(-10, 0), *range(1, 11))
HAND_SIZE = 4
ROW_SIZE = 4
# A set is always 20 cards, so that the deal and the length of a game stay as published. That takes
# a divisor of 10, and cards that stop at 2 or 1 would leave nothing to work out.
HIGHEST_CARDS = (10, 5)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """With `must_play`, a player who has a play may not draw or pass.

    With `highest=5`, a house rule, each player's set is two each of +1 to +5 and −1 to −5.
    """

    must_play: bool = False
    highest: int = 10

    def __post_init__(self) -> None:
        require_choice("must_play", self.must_play, (False, True))
        require_choice("highest", self.highest, HIGHEST_CARDS)


def copies_in_a_set(highest: int) -> int:
    return max(ONE_SET) // highest


@cache
def set_up_to(highest: int) -> Cards:
    """The 20 cards that each player brings to the deck, in order."""
    return tuple(sorted([c for c in ONE_SET if abs(c) <= highest] * copies_in_a_set(highest)))


def real_position(
    hand: Iterable[int], row: Iterable[int], rules: Rules | None = None
) -> tuple[Cards, Cards]:
    values = set_up_to(rules.highest) if rules else ONE_SET
    return (
        real_cards(hand, values=values, place="hand", most=BIGGEST_HAND),
        real_cards(row, values=values, place="row", most=ROW_SIZE),
    )
