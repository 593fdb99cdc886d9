"""What one seat sees of a Zero-Sum game."""

from collections.abc import Iterator
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.verdict import Refusal
from zeronine.zero_sum.rules import referee
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.solving import solver


class View(NamedTuple):
    actions: tuple[str, ...]
    turn: int
    hand: Cards
    row: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    seat: int | None = 0
    piles: tuple[Cards, ...] = ((),)
    passes: int = 0  # In a row.
    highest: int = 10  # Of the cards in the deck.

    @property
    def challenges_a_play(self) -> bool:
        return False

    def plays(self, size: int | None = None) -> Iterator[Play]:
        return solver.plays(self.hand, self.row, size)

    def plays_after(self, play: Play) -> Iterator[Play]:
        return solver.plays(self.hand, self.row, len(play.cards), after=play)

    def has_play(self) -> bool:
        return solver.has_play(self.hand, self.row)

    def biggest_plays(self, most: int | None = None) -> list[Play]:
        return solver.biggest_plays(self.hand, self.row, most)

    def judge(self, text: str) -> Play | Refusal:
        return referee.judge(text, self.hand, self.row)

    def position(self) -> Json:
        return {"hand": self.hand, "row": self.row}

    def to_json(self) -> Json:
        return {
            "position": self.position(),
            "turn": self.turn,
            "hand_sizes": self.hand_sizes,
            "stock": self.stock_size,
        }
