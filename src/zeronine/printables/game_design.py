"""A game's own words and pictures on paper. Each module in `games/` provides one `DESIGN`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.phrase import Phrase
from zeronine.printables.page import Box, Page
from zeronine.printables.pictures import Card, Piece
from zeronine.tutor.puzzle import Puzzle


class Step(NamedTuple):
    title: Phrase
    words: Phrase
    picture: Sequence[Piece]


class Note(NamedTuple):
    title: Phrase
    words: Phrase


class Row(NamedTuple):
    """Some of what a puzzle gives."""

    label: Phrase
    pieces: Sequence[Piece]


class PaperGame(NamedTuple):
    """How a pair play under some rules, with a printed kit."""

    kit: Phrase  # Which to print.
    pieces: Sequence[Phrase]  # What to take from it, or to use in its place.
    steps: Sequence[Phrase | str]
    needs_ordinary_dice: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class GameDesign:
    credit: Phrase
    emblem: str  # On the backs of the cards.
    deck_choice: Literal["players", "half_deck"] | None  # What the size of a deck depends on.
    card: Callable[[int], Card]
    steps: Sequence[Step]
    notes: Sequence[Note]
    recording_columns: Sequence[tuple[Phrase, float]]  # With each one's share of the width.
    recording_example: Sequence[str]
    dice: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Six signs, by letter.
    dice_uses: Mapping[str, Phrase] = field(default_factory=dict)
    chart: Callable[[Page, Box], None] | None = None
    chart_title: Phrase | None = None
    stealing: Phrase | None = None  # For the key: what it takes to steal a right answer.
    rows: Callable[[Puzzle], Sequence[Row]]
    allowances: Callable[[Any, Puzzle], Sequence[Phrase]]  # What else these rules permit.
    reminder: Phrase  # For a child, above the puzzles.
    marking: Callable[[Any], Sequence[Phrase]]  # For an adult: what is right by these rules.
    written: Callable[[Any], str]  # A play in the key, in a form that the referee reads too.
    attempt: Callable[[str], str]  # Text that the referee reads, as a child would write it.
    paper_game: Callable[[Any], PaperGame]  # By these rules.
    balanced: Callable[[Any], str] | None = None  # A play as two equal sides.
    gap_line: Callable[[str], str] = str  # A puzzle's line, as a child is to read it.
    kits: Mapping[str, "GameDesign"] = field(default_factory=dict)  # For levels with other cards.


def design_of(game: AnyGame) -> GameDesign:
    module = import_module(f"zeronine.printables.games.{game.name.replace('-', '_')}")
    design: GameDesign = module.DESIGN
    return design
