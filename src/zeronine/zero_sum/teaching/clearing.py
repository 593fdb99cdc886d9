"""Clearing a hand in Zero-Sum: the row is never refilled, so each play uses up one of its cards."""

from collections.abc import Sequence
from functools import cache

from zeronine.core.cards import without
from zeronine.core.clearing import Height, Layout, Piece
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.rules.options import Rules
from zeronine.zero_sum.teaching.puzzles import seeds

# Two plays need a spare row card. Without one, whatever the first play left would make the second.
heights: Sequence[Height] = (
    Height((1, 2), luck=0.7, difficulty=0.8, spare=1),
    Height((2, 2), luck=0.5, difficulty=1.3, spare=2),
    Height((1, 2, 2), luck=0.4, difficulty=1.8, spare=1),
    Height((2, 2, 2), luck=0.25, difficulty=2.4, spare=1),
    Height((2, 2, 2, 2), luck=0.12, difficulty=3.2, uses="big"),
    Height((2, 2, 2, 3), luck=0.07, difficulty=4.2, uses="big"),
)


def rules(height: Height) -> Json:
    return {}


@cache
def pieces(height: Height, size: int) -> Sequence[Sequence[Piece]]:
    every = [Piece(seed.position["hand"], *seed.position["row"]) for seed in seeds(Rules())]
    sized = [piece for piece in every if len(piece.hand) == size]
    return [[piece for piece in sized if height.uses != "big" or _is_big(piece)]]


def _is_big(piece: Piece) -> bool:
    """Small cards fit in almost anywhere, so a long hand of them has few dead ends."""
    return min(map(abs, piece.hand)) >= 2 and abs(piece.supply) >= 4


def position(layout: Layout) -> Json:
    return {"hand": layout.hand, "row": layout.supply}


def after(layout: Layout, play: Play) -> Layout:
    return Layout(without(layout.hand, play.hand_cards), without(layout.supply, [play.row_card]))


task: Phrase = say("Use up all your cards. Make 0 with one middle card at a time.")
