"""A play as an album shows it: laid out in cards, with what is special about it."""

from typing import Literal, NamedTuple

from zeronine.core.cards import Cards

# The number made, and then what is the same for the same numbers and signs in any order.
# Of two ways to make a number, the simpler sorts first.
WayKey = tuple[int, ...]


class Outline(NamedTuple):
    """What a play's text says of it, without asking whether it is right."""

    cards: Cards
    ways: tuple[WayKey, ...]  # One for each calculation.
    ideas: tuple[str, ...] = ()  # Keys of `tutor.album.FIRSTS`.


class Piece(NamedTuple):
    kind: Literal["card", "red", "joined", "die", "bracket", "note"]  # "joined" to the card before.
    text: str
    dots: int | None = None  # A card's counters.


class Way(NamedTuple):
    """One calculation, and the number that it makes."""

    makes: int
    pieces: tuple[Piece, ...]
    shown: str  # With its result.
    working: str = ""  # Steps that take no card, between the pieces and the result.


Sticker = tuple[Way, ...]
