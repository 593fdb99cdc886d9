"""Handfuls of cards, as tuples in which only the number of each value matters."""

import reprlib
from collections.abc import Callable, Container, Iterable, Sequence
from typing import Literal

from zeronine.core.phrase import ChoiceError, say

Cards = tuple[int, ...]
Place = Literal["hand", "row"]  # What an error calls a player's own cards, and shared ones.
Shuffle = Callable[[list[int]], None]  # In place. A game has no random source of its own.

BIGGEST_HAND = 40


def without(cards: Cards, taken: Iterable[int]) -> Cards:
    """`cards` less `taken`, which must all be there."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def first_missing(wanted: Iterable[int], cards: Cards) -> int | None:
    """The first wanted card that `cards` does not hold, or not that many times."""
    left = list(cards)
    for card in wanted:
        if card not in left:
            return card
        left.remove(card)
    return None


def replaced(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    changed = list(hands)
    changed[seat] = cards
    return tuple(changed)


def real_cards(cards: Iterable[int], *, values: Container[int], place: Place, most: int) -> Cards:
    """A caller's cards, sorted. Raises `ValueError` if no game could hold them."""
    try:
        given = tuple(cards)
    except TypeError:
        raise ValueError(f"The {place} must be a list of cards, not {cards!r}.") from None
    if len(given) > most:
        raise _too_many(len(given), place, most)
    for card in given:
        if isinstance(card, bool) or not isinstance(card, int) or card not in values:
            raise not_a_card(card, place)
    return tuple(sorted(given))


def _too_many(cards: int, place: Place, most: int) -> ChoiceError:
    sizes = {"cards": cards, "most": most}
    if place == "row":
        return ChoiceError(say("The row has {cards} cards, but can hold at most {most}.", **sizes))
    return ChoiceError(say("The hand has {cards} cards, but can hold at most {most}.", **sizes))


def not_a_card(card: object, place: Place) -> ChoiceError:
    shown = reprlib.repr(card).replace("-", "−")
    if place == "row":
        return ChoiceError(say("The row has {card}, which is not a card in this game.", card=shown))
    return ChoiceError(say("The hand has {card}, which is not a card in this game.", card=shown))


def require_copies(cards: Cards, most: int) -> None:
    for card in cards:
        if cards.count(card) > most:
            raise ChoiceError(
                say(
                    "The card {card} is there too often: the deck has only {most}.",
                    card=str(card).replace("-", "−"),
                    most=most,
                )
            )


def grandness(cards: Sequence[int]) -> tuple[int, int]:
    """To choose a best play: more cards are better, and then bigger numbers."""
    return len(cards), sum(map(abs, cards))
