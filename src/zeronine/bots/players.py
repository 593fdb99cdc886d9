"""The built-in bots. All but the expert differ only in which plays they notice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import exp
from random import Random
from typing import Protocol

from zeronine.core.game import AnyGame
from zeronine.core.play import Play
from zeronine.core.state import View


class Bot(Protocol):
    def find(self, view: View, game: AnyGame, rng: Random) -> Play | None:
        """The play that this bot would make, if it sees one."""


@dataclass(frozen=True, slots=True)
class RandomBot:
    """Any outcome, evenly. A hand with more than `patience` of them is cut off there."""

    patience: int | None = None

    def find(self, view: View, game: AnyGame, rng: Random) -> Play | None:
        plays = list(islice(view.plays(), self.patience))
        return rng.choice(plays) if plays else None


@dataclass(frozen=True, slots=True)
class GreedyBot:
    """A biggest play, ties at random."""

    patience: int | None = None

    def find(self, view: View, game: AnyGame, rng: Random) -> Play | None:
        biggest = view.biggest_plays(self.patience)
        return rng.choice(biggest) if biggest else None


@dataclass(frozen=True, slots=True)
class NoticingBot:
    """Plays the biggest play that it happens to notice, as a person does."""

    reach: float  # The difficulty of a play that it notices half as often as the easiest.
    attention: float  # How often it notices even the easiest.
    most_cards: int
    looks: int  # How many plays of each size it gets round to looking at.
    steals_right_answers: bool = True

    def find(self, view: View, game: AnyGame, rng: Random) -> Play | None:
        if view.challenges_a_play and not self.steals_right_answers:
            return None
        for size in range(self.most_cards, 1, -1):
            noticed = list(self._noticed(view.plays(size), game, rng))
            if noticed:
                return min(noticed, key=game.grader.difficulty)
        return None

    def _noticed(self, plays: Iterator[Play], game: AnyGame, rng: Random) -> Iterator[Play]:
        there = list(islice(plays, 40))
        for play in rng.sample(there, min(self.looks, len(there))):
            chance = self.attention / (1 + exp(5 * (game.grader.difficulty(play) - self.reach)))
            if rng.random() < chance:
                yield play


@dataclass(frozen=True, slots=True)
class BuddyBot:
    """Keeps the game close: the further it falls behind, the more it notices."""

    def find(self, view: View, game: AnyGame, rng: Random) -> Play | None:
        shortfall = game.expert.shortfall(view)
        behind = min(max(0.0, shortfall), 6.0)
        eyes = NoticingBot(
            reach=0.6 + behind,
            attention=min(max(0.1, 0.5 + 0.4 * shortfall), 1.0),
            most_cards=2 + int(behind),
            looks=min(2 + int(2 * behind), 8),
            steals_right_answers=False,
        )
        return eyes.find(view, game, rng)


@dataclass(frozen=True, slots=True)
class ExpertBot:
    """Plays to win. Its work is a count, not a time, so a seed always gives the same game."""

    steps: int = 40_000

    def find(self, view: View, game: AnyGame, rng: Random) -> Play | None:
        # A source of its own, so that how long it thinks does not change the dice that follow.
        return game.expert.strongest_play(view, self.steps, Random(rng.getrandbits(64)).shuffle)


def built_in_bots(patience: int | None = None) -> dict[str, Bot]:
    return {
        "easy": NoticingBot(0.45, 0.8, most_cards=3, looks=2, steals_right_answers=False),
        "medium": NoticingBot(0.85, 0.85, most_cards=4, looks=3),
        "hard": NoticingBot(1.3, 0.86, most_cards=6, looks=3),
        "buddy": BuddyBot(),
        "expert": ExpertBot(),
        "random": RandomBot(patience),
        "greedy": GreedyBot(patience),
    }


BOTS = built_in_bots()
