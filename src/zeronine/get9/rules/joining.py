"""Decides which cards a typed number such as 18 stands for, when cards may be joined."""

from functools import cache

from zeronine.core.cards import Cards, first_missing, without
from zeronine.get9.rules.calculation import Number
from zeronine.get9.rules.notation import Written
from zeronine.get9.rules.options import CARD_VALUES

PAIRS = [(first, second) for first in CARD_VALUES if first for second in CARD_VALUES]

# For each value, its readings in order of preference: 10 before 1|0, and 1|10 before 11|0.
_READINGS: dict[int, list[Cards]] = {card: [(card,)] for card in CARD_VALUES}
for _pair in PAIRS:
    _READINGS.setdefault(int(f"{_pair[0]}{_pair[1]}"), []).append(_pair)

# A play has at most four numbers. The readings of many more are too many to search.
_MOST_NUMBERS = 6


def with_joins(calculations: list[Written], hand: Cards) -> list[Written]:
    """Spell out the joins, preferring whichever reading the hand can supply."""
    options = [
        _readings(token)
        for written in calculations
        for token in written.tokens
        if isinstance(token, Number)
    ]

    @cache
    def supply(index: int, left: Cards) -> tuple[Cards, ...] | None:
        if index == len(options):
            return ()
        for cards in options[index]:
            if first_missing(cards, left) is None:
                rest = supply(index + 1, without(left, cards))
                if rest is not None:
                    return (cards, *rest)
        return None

    supplied = supply(0, hand) if len(options) <= _MOST_NUMBERS else None
    # If none fits, keep each number that the hand can show, so that the right card is blamed.
    chosen = iter(supplied or [_likeliest(readings, hand) for readings in options])
    return [
        Written(
            tuple(Number(next(chosen)) if isinstance(token, Number) else token for token in tokens),
            totals,
        )
        for tokens, totals in calculations
    ]


def _likeliest(readings: list[Cards], hand: Cards) -> Cards:
    return next((cards for cards in readings if first_missing(cards, hand) is None), readings[0])


def _readings(number: Number) -> list[Cards]:
    if len(number.cards) > 1:
        return [number.cards]
    return _READINGS.get(number.cards[0], [number.cards])
