"""A play as an album shows it: laid out in cards, with what is special about it."""

from typing import Literal, NamedTuple


class Piece(NamedTuple):
    kind: Literal["card", "red", "joined", "die", "bracket", "note"]  # "joined" to the card before.
    text: str
    dots: int | None = None  # A card's counters.


class Way(NamedTuple):
    """One calculation, and the number that it makes."""

    makes: int
    # The same for the same numbers and signs in any order. Simpler ways sort first.
    key: tuple[int, str, tuple[int, ...]]
    pieces: tuple[Piece, ...]
    shown: str  # With its result.


class Sticker(NamedTuple):
    ways: tuple[Way, ...]
    ideas: frozenset[str]  # Keys of `tutor.album.FIRSTS`.
