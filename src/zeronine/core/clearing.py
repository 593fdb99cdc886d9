"""What a game knows about "clear the hand": puzzles in which every card of a hand must be used."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase

PlayT_contra = TypeVar("PlayT_contra", contravariant=True)


class Layout(NamedTuple):
    """A hand, and all that there will ever be to play it with."""

    hand: Cards  # Sorted.
    supply: tuple[Any, ...]  # Row cards, or throws. Each play uses up one. They are stored as JSON.


class Piece(NamedTuple):
    """One play's part of a layout."""

    hand: Cards
    supply: Any


class Height(NamedTuple):
    """A recipe for layouts that are about as hard as one another."""

    sizes: tuple[int, ...]  # The hand cards in each play that a layout is made from, in any order.
    luck: float  # The chance to aim below, that plays picked at random clear the hand.
    difficulty: float  # On the scale of other puzzles.
    spare: int = 0  # How much more supply there is than plays.
    uses: str = ""  # For the game, to say which pieces suit.


class Clearing(Protocol[PlayT_contra]):
    """The heights, pieces and wording of a game's hands to clear."""

    @property
    def heights(self) -> Sequence[Height]:
        """Easiest first. Their numbers, from 1, are stored."""

    def rules(self, height: Height) -> Json:
        """For `Rulebook.read_rules`."""

    def pieces(self, height: Height, size: int) -> Sequence[Sequence[Piece]]:
        """Those with this many hand cards, in families that are each to come up as often."""

    def position(self, layout: Layout) -> Json:
        """What the next play is judged against."""

    def after(self, layout: Layout, play: PlayT_contra) -> Layout: ...

    @property
    def task(self) -> Phrase: ...
