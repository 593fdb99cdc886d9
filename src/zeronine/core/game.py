"""A game as shared code sees it: a name, and one part for each kind of use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from zeronine.core.clearing import Clearing
from zeronine.core.coach import Coach
from zeronine.core.dailies import Daily
from zeronine.core.expert import Expert
from zeronine.core.grader import Grader
from zeronine.core.menu import Menu
from zeronine.core.narrator import Narrator
from zeronine.core.play import Play
from zeronine.core.puzzles import Puzzles
from zeronine.core.rulebook import Rulebook
from zeronine.core.stages import Region
from zeronine.core.state import State, View
from zeronine.core.tokens import Tokens

RulesT = TypeVar("RulesT")
ViewT = TypeVar("ViewT", bound=View)
PlayT = TypeVar("PlayT", bound=Play)
StateT = TypeVar("StateT", bound=State)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Game(Generic[RulesT, ViewT, PlayT, StateT]):
    """The parts of one game. The type parameters make them agree with one another."""

    name: str  # In records and addresses, so it never changes.
    title: str
    rulebook: Rulebook[RulesT, ViewT, StateT]
    menu: Menu[RulesT]
    narrator: Narrator[StateT]
    grader: Grader[PlayT]
    expert: Expert[ViewT, PlayT]
    coach: Coach[RulesT, ViewT, PlayT]
    puzzles: Puzzles[RulesT, ViewT, PlayT]
    clearing: Clearing[PlayT]
    tokens: Tokens[ViewT, PlayT]
    regions: tuple[Region, ...] = ()  # Of the trail.
    dailies: Mapping[str, Sequence[Daily]] = field(default_factory=dict)  # By size.

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


# Whichever game is being played. Give its parts only rules, views, plays and states of its own.
AnyGame: TypeAlias = Game[object, View, Play, State]
