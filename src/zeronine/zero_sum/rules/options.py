"""The cards and options of Zero-Sum."""

from collections.abc import Iterable
from dataclasses import dataclass

from zeronine.core.cards import BIGGEST_HAND, Cards, real_cards
from zeronine.core.setup import require_choice

ONE_SET = (*range(-10, 0), *range(1, 11))
HAND_SIZE = 4
ROW_SIZE = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """With `must_play`, a player who has a play may not draw or pass."""

    must_play: bool = False

    def __post_init__(self) -> None:
        require_choice("must_play", self.must_play, (False, True))


def real_position(hand: Iterable[int], row: Iterable[int]) -> tuple[Cards, Cards]:
    return (
        real_cards(hand, values=ONE_SET, place="hand", most=BIGGEST_HAND),
        real_cards(row, values=ONE_SET, place="row", most=ROW_SIZE),
    )
