"""A game's teaching knowledge, as shared code sees it. All of it is computed from the solver."""

from collections.abc import Mapping, Set
from enum import StrEnum
from typing import Literal, NamedTuple, Protocol, TypeVar

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.stickers import Outline, Sticker

RulesT_contra = TypeVar("RulesT_contra", contravariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
PlayT_contra = TypeVar("PlayT_contra", contravariant=True)

# The cards that a child has picked so far, by their place in the position, such as "hand".
Chosen = Mapping[str, Cards]

GAP = "□"
FACT_RANGE = range(13)


class Hint(NamedTuple):
    """One rung of the ladder. `none` is the only rung where there is no play."""

    kind: Literal["count", "think", "card", "gap", "answer", "none"]
    phrase: Phrase
    lit: tuple[str, int] | None = None  # The place and value of a card to light up.
    line: str | None = None  # A calculation with one GAP in it.
    play: Play | None = None  # Only in the answer.
    lasts: bool = True  # Whether it stays true while more is added to the tray.


class Ladder(NamedTuple):
    hints: tuple[Hint, ...]
    keeps_chosen: bool  # False if what is on the tray leads nowhere, and is to be put back.
    kept: Play | None = None  # A right part of it, which stays when the rest is put back.
    cards_only: bool = False  # Just the cards of `kept` are laid out, for the child to finish.


class Slip(NamedTuple):
    """A mistake that explains a wrong answer exactly. `name` is stored, so it never changes."""

    name: str
    phrase: Phrase  # Shows the working too, so it takes the place of the referee's sentence.


class Remedy(NamedTuple):
    """What an adult can do about a slip."""

    topic: str  # Of the puzzles that practise it.
    advice: Phrase


class Standard(StrEnum):
    """The Common Core standards that a game can practise."""

    WITHIN_20 = "1.OA.C.6"
    EQUALS_SIGN = "1.OA.D.7"
    FLUENT_WITHIN_20 = "2.OA.B.2"
    TIMES_WITHIN_100 = "3.OA.C.7"
    BRACKETS = "5.OA.A.1"
    # These need a lesson round the game.
    ADDING_IN_ANY_ORDER = "1.OA.B.3"
    UNKNOWN_ADDEND = "1.OA.B.4"
    UNKNOWN_NUMBER = "1.OA.D.8"
    EQUAL_GROUPS = "3.OA.A.1"
    TIMES_IN_PARTS = "3.OA.B.5"
    MULTIPLES = "4.OA.B.4"
    READING_EXPRESSIONS = "5.OA.A.2"

    @property
    def about(self) -> Phrase:
        return _ABOUT[self]


_ABOUT = {
    Standard.WITHIN_20: say("Adding and taking away up to 20"),
    Standard.EQUALS_SIGN: say("Deciding whether two sides are equal"),
    Standard.FLUENT_WITHIN_20: say("Adding and taking away up to 20 in the head"),
    Standard.TIMES_WITHIN_100: say("Multiplying and dividing up to 100"),
    Standard.BRACKETS: say("Writing and working out calculations with brackets"),
    Standard.ADDING_IN_ANY_ORDER: say("Reordering and regrouping numbers to add them"),
    Standard.UNKNOWN_ADDEND: say("Taking away by finding the missing part of a sum"),
    Standard.UNKNOWN_NUMBER: say("Finding the missing number in adding or taking away"),
    Standard.EQUAL_GROUPS: say("Reading times as equal groups"),
    Standard.TIMES_IN_PARTS: say("Regrouping and splitting numbers to multiply them"),
    Standard.MULTIPLES: say("Recognising factors and multiples"),
    Standard.READING_EXPRESSIONS: say(
        "Writing a calculation, and reading one without working it out"
    ),
}


class Fact(NamedTuple):
    """A cell of a 13 by 13 grid: x + y, (x + y) − x, x × y or (x × y) ÷ x, for 0 to 12."""

    operation: str  # One of + - * /
    x: int
    y: int


def facts_of_step(left: int, operation: str, right: int) -> set[Fact]:
    """The cells that one step practises: none if it is off the grid, both orders for + and ×."""
    if operation in "+*":
        cells = [(left, right), (right, left)]
    elif operation == "-":
        cells = [(right, left - right)]
    else:
        cells = [(right, left // right)] if right and left % right == 0 else []
    return {Fact(operation, x, y) for x, y in cells if x in FACT_RANGE and y in FACT_RANGE}


class Coach(Protocol[RulesT_contra, ViewT_contra, PlayT_contra]):
    """Hints for a position, the slips behind wrong answers, and what a play practises."""

    @property
    def slip_titles(self) -> Mapping[str, Phrase]:
        """For each slip's name, what to call it in a report for an adult."""

    @property
    def remedies(self) -> Mapping[str, Remedy]:
        """For each slip's name."""

    @property
    def toward_bigger_plays(self) -> Remedy:
        """For a child who finds plays, but seldom the biggest."""

    def standards(self, rules: RulesT_contra, topic: str | None = None) -> Set[Standard]:
        """What a game under these rules practises, or puzzles on this topic."""

    def ladder(
        self,
        view: ViewT_contra,
        chosen: Chosen,
        aim: PlayT_contra | None = None,
        built: Json | None = None,
    ) -> Ladder:
        """Five rungs to a play of `aim`'s cards; or to the easiest, with the chosen ones if it can.

        `built` is how the chosen cards lie on the tray, in a game where that matters.
        """

    def question(self, view: ViewT_contra, play: PlayT_contra) -> Phrase | None:
        """What to ask before this right answer scores, if a bigger one is there to be found."""

    def can_grow(self, view: ViewT_contra, play: PlayT_contra) -> bool:
        """Whether a bigger play holds all of this one's cards."""

    def slip(self, view: ViewT_contra, text: str) -> Slip | None: ...

    def facts(self, play: PlayT_contra) -> Set[Fact]: ...

    def outline(self, rules: RulesT_contra, text: str) -> Outline | None:
        """Far quicker than the referee. None for text that has not the shape of `str(play)`."""

    def sticker(self, play: PlayT_contra) -> Sticker:
        """The play as her album shows it."""

    def reachable_facts(self, rules: RulesT_contra) -> Set[Fact]:
        """Every fact that some play under these rules uses."""
