"""What one seat sees of a Get 9 game: everything but the order of the deck."""

from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.verdict import Refusal
from zeronine.get9.rules import referee
from zeronine.get9.rules.options import Rules, live_dice
from zeronine.get9.rules.play import Play
from zeronine.get9.solving import solver


class View(NamedTuple):
    actions: tuple[str, ...]
    rules: Rules
    turn: int
    hands: tuple[Cards, ...]
    deck_size: int
    dice: str
    first_play: Play | None  # A one-die play that is open to a steal.
    claimant: int | None
    seat: int | None = 0
    piles: tuple[Cards, ...] = ((),)

    @property
    def challenges_a_play(self) -> bool:
        return self.first_play is not None

    @property
    def min_dice(self) -> int:
        return 2 if self.first_play else 1

    def plays(self, size: int | None = None) -> Iterator[Play]:
        return solver.plays(self.hands[self.turn], self.dice, self.rules, size, self.min_dice)

    def plays_after(self, play: Play) -> Iterator[Play]:
        """The search starts again, but 13 values make only so many sets of cards."""
        outcome = (play.cards, play.dice)
        rest = dropwhile(
            lambda each: (each.cards, each.dice) != outcome, self.plays(len(play.cards))
        )
        return islice(rest, 1, None)

    def has_play(self) -> bool:
        return solver.has_play(self.hands[self.turn], self.dice, self.rules, self.min_dice)

    def biggest_plays(self, most: int | None = None) -> list[Play]:
        hand = self.hands[self.turn]
        return solver.biggest_plays(hand, self.dice, self.rules, self.min_dice, most)

    def judge(self, text: str) -> Play | Refusal:
        return referee.judge(text, self.hands[self.turn], self.dice, self.rules, self.min_dice)

    def position(self) -> Json:
        position: Json = {"hand": self.hands[self.turn], "dice": self.dice}
        return position | {"first_play": str(self.first_play)} if self.first_play else position

    def to_json(self) -> Json:
        position = {"hand": self.hands[self.turn], "dice": self.dice, "min_dice": self.min_dice}
        live = live_dice(self.dice, self.rules)
        return {
            "position": position,
            "min_dice": self.min_dice,
            "turn": self.turn,
            "hands": self.hands,
            "stock": self.deck_size,
            "live_dice": [face in live for face in self.dice],
            "first_play": self.first_play and self.first_play.to_json(),
            "claimant": self.claimant,
        }
