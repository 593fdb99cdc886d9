"""What a game knows about setting puzzles. The tutor brings the chance and does the choosing."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple, Protocol, TypeVar

from zeronine.core.cards import Cards, without
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.core.play import Play

RulesT_contra = TypeVar("RulesT_contra", contravariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
PlayT_contra = TypeVar("PlayT_contra", contravariant=True)


class Seed(NamedTuple):
    """A play, in a position that holds its cards and no others. Puzzles grow around one."""

    position: Json
    play: Play
    topics: Set[str]  # Those that it can be used to practise.
    family: str = ""  # Seeds of one family differ only in their cards, so they can be mixed.


class Gap(NamedTuple):
    """A play with one hand card left out. `line` and `template` each hold one GAP."""

    line: str  # As a child sees it.
    template: str  # As the referee reads it, once a card's value is filled in.
    card: int
    fitting: Sequence[int]  # The cards that would make sense in the line, right or wrong.
    difficulty: float


class Puzzles(Protocol[RulesT_contra, ViewT_contra, PlayT_contra]):
    """The topics, seeds and wording of a game's puzzles."""

    def topics(self, rules: RulesT_contra) -> Mapping[str, Phrase]:
        """What can be practised, easiest first. The keys are stored, so they never change."""

    def needs(self, view: ViewT_contra, play: PlayT_contra, topic: str) -> bool:
        """Whether every right way to play these cards uses the topic."""

    def seeds(self, rules: RulesT_contra) -> Sequence[Seed]: ...

    def places(self, difficulty: float) -> Mapping[str, int]:
        """How many cards a puzzle this hard should have in each place of its position."""

    def biggest_hand(self, rules: RulesT_contra) -> int:
        """The most cards that any puzzle's hand has. Listing its plays is then quick."""

    def clutter(self, position: Json) -> float:
        """What there is to look through, on the scale of a play's difficulty."""

    def gaps(self, play: PlayT_contra) -> Sequence[Gap]: ...

    def after(self, position: Json, play: PlayT_contra) -> Json | None:
        """The position once Owl has made this play, if that can leave it open to a steal."""

    def thinned(self, view: ViewT_contra, play: PlayT_contra) -> Json:
        """A real game's position, cut down to a fair size with this play still in it."""

    def task(self, kind: str, view: ViewT_contra, line: str | None) -> Phrase:
        """What to do, for every kind of puzzle but "all"."""

    def reminder(self, rules: RulesT_contra) -> Phrase | None:
        """Of a rule that a child who comes to these rules from elsewhere might not think of."""

    def praise(self, play: PlayT_contra | None) -> Phrase:
        """For a right play, or for rightly saying that Owl missed nothing."""


def thin(hand: Cards, kept: Cards, most: int) -> Cards:
    """The `kept` cards, and an even spread of the sorted hand's others up to `most` in all."""
    others = without(hand, kept)
    room = min(len(others), max(0, most - len(kept)))
    return tuple(sorted([*kept, *(others[n * len(others) // room] for n in range(room))]))
