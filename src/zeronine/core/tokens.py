"""What a game provides so that a learning program can play it one token at a time.

A play is spelled as several tokens, ending in `DONE`. Any other action is one token, its own
name. A change to a game's tokens, masks or fields needs a new `VERSION`, since trained agents
depend on all three.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

DONE = "done"

Spelled: TypeAlias = tuple[str, ...]
T = TypeVar("T")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
PlayT_contra = TypeVar("PlayT_contra", contravariant=True)


class Field(NamedTuple):
    """A run of numbers in an observation, each from 0 to `most`."""

    numbers: Sequence[int]
    most: int


class Tokens(Protocol[ViewT_contra, PlayT_contra]):
    """A game's action tokens, masks and observations."""

    VERSION: int
    TOKENS: tuple[str, ...]

    def following(self, view: ViewT_contra, spelled: Spelled) -> set[str]:
        """The tokens that take `spelled` on towards a right answer."""

    def text_of(self, spelled: Spelled) -> str:
        """A finished play, for the referee."""

    def spell(self, play: PlayT_contra) -> Spelled:
        """Tokens that take the same cards as this play, with the same effect."""

    def fields(self, view: ViewT_contra, spelled: Spelled) -> list[Field]:
        """An observation. Its shape and limits depend only on the rules and the player count."""

    def describe(self, view: ViewT_contra, names: Sequence[str]) -> list[str]:
        """The table as lines of text, for a programmer."""


def counts(things: Iterable[T], kinds: Sequence[T]) -> list[int]:
    counted = [0] * len(kinds)
    for thing in things:
        counted[kinds.index(thing)] += 1
    return counted


def seats_from(seat: int, players: int) -> list[int]:
    """Every seat in playing order, starting with this one."""
    return [(seat + step) % players for step in range(players)]
