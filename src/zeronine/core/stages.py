"""The stages and regions of the trail. Each game lists its own, and the tutor brings the chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.core.play import Play


class StageSeed(NamedTuple):
    """An answer that a stage may ask for, in a position that holds its cards and no others."""

    rules: Json  # Those that differ from the stage's, such as a target.
    position: Json
    play: Play


class Recipe(Protocol):
    """What a stage's puzzles are made from."""

    @property
    def seeds(self) -> Sequence[StageSeed]:
        """Easiest first, and always in the same order."""

    def starts(self, kind: str, seed: StageSeed) -> Sequence[Json]:
        """Positions with the fewest cards that this kind of puzzle needs. Some may be unsound."""

    def spares(self, seed: StageSeed, hardness: float) -> Mapping[str, Sequence[int]]:
        """For each place of a position, the cards that may be added to it."""

    def room(self, hardness: float) -> Mapping[str, int]:
        """For each place of a position, how many cards to add to it."""

    def answers(self, kind: str, rules: Json, position: Json) -> int | None:
        """How many sets of cards finish the puzzle. None if any way to finish avoids the idea."""


@dataclass(frozen=True, slots=True, eq=False)
class Stage:
    """One idea, and how to make puzzles that need it."""

    key: str  # In addresses and awards, so it never changes.
    emblem: str  # A tiny sum, of at most 7 characters.
    title: Phrase
    idea: Phrase  # One sentence, said while an example is shown.
    rules: Json  # A puzzle may have a target of its own.
    recipe: Recipe
    kind: str = "find"  # Of its puzzles.
    no_steal: float = 0.0  # The share of its puzzles in which there is nothing to steal.


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Region:
    """A few stages of one game, and a closing game against the character who lives there."""

    place: int  # Along the trail, among the regions of every game.
    key: str  # In addresses and awards, so it never changes.
    title: Phrase
    about: Phrase
    character: str  # An animal.
    bot: str
    choices: Mapping[str, str]  # For the closing game, as the set-up form would give them.
    step_down: str  # The key of an easier stage of this game, for a child who is stuck.
    stages: tuple[Stage, ...]
