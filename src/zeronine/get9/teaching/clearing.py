"""Clearing a hand in Get 9: the throws are known ahead, and each play uses up the next one."""

from collections.abc import Sequence
from functools import cache

from zeronine.core.cards import without
from zeronine.core.clearing import Height, Layout, Piece
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.get9.rules.options import CARD_VALUES, Rules
from zeronine.get9.rules.play import Play, is_tricky
from zeronine.get9.solving import solver

_ADDING = "+ - ++ +- --"
_EVERY_SIGN = "+ - ? +- +* -* +/ -/ */"

# A height's `uses` are its throws.
heights: Sequence[Height] = (
    Height((2, 2), luck=0.5, difficulty=0.8, uses="+ - ? +-"),
    Height((2, 3), luck=0.5, difficulty=1.3, uses=_ADDING),
    Height((2, 2, 3), luck=0.25, difficulty=1.8, uses=_ADDING),
    Height((2, 3, 3), luck=0.12, difficulty=2.4, uses=_EVERY_SIGN),
    Height((2, 2, 3, 3), luck=0.05, difficulty=3.2, uses=_EVERY_SIGN),
    Height((2, 2, 2, 3, 3), luck=0.015, difficulty=4.2, uses=_EVERY_SIGN),
)


def rules(height: Height) -> Json:
    return {"level": "intermediate" if "*" in height.uses else "beginner"}


@cache
def pieces(height: Height, size: int) -> Sequence[Sequence[Piece]]:
    """A family for each throw. A wild die's own play only adds or takes away."""
    deck, families = tuple(sorted([*CARD_VALUES] * 2)), []
    for throw in height.uses.split():
        if len(throw) == size - 1 or throw == "+-":  # That one may have a die to spare.
            plays = solver.plays(deck, throw.replace("?", "+-"), Rules(), size)
            families.append([Piece(play.cards, throw) for play in plays if not is_tricky(play)])
    return families


def position(layout: Layout) -> Json:
    return {"hand": layout.hand, "dice": layout.supply[0] if layout.supply else ""}


def after(layout: Layout, play: Play) -> Layout:
    return Layout(without(layout.hand, play.cards), layout.supply[1:])


task: Phrase = say("Use up all your cards. Make 9 once with each throw.")
