"""A learner's puzzle rank and personal bests, read from her awards.

Both come from the hardest puzzle that she has solved with no hint and no wrong answer. How many
she has solved, and how fast, count for nothing.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from zeronine.core.cards import BIGGEST_HAND
from zeronine.core.game import AnyGame
from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.tutor.skill import Skill, hardest_proved


class Rank(NamedTuple):
    number: int  # From 1, which everyone has. It is stored.
    title: Phrase
    picture: str  # Its name in `art.svg`.


class Best(NamedTuple):
    kind: Literal["puzzle", "hand"]  # The hardness of a puzzle, or the cards in a cleared hand.
    game: AnyGame
    score: int


# Each with the hardness that earns it.
_LADDER = (
    (0, Rank(1, say("Boots"), "rank-boots")),
    (3, Rank(2, say("Backpack"), "rank-backpack")),
    (7, Rank(3, say("Compass"), "rank-compass")),
    (12, Rank(4, say("Lantern"), "rank-lantern")),
    (17, Rank(5, say("Tent"), "rank-tent")),
    (23, Rank(6, say("Telescope"), "rank-telescope")),
    (30, Rank(7, say("Flag"), "rank-flag")),
    (40, Rank(8, say("Crown"), "rank-crown")),
)
RANKS = tuple(rank for _, rank in _LADDER)
_MOST: Mapping[Literal["puzzle", "hand"], int] = {"puzzle": 99, "hand": BIGGEST_HAND}


def hardness(difficulty: float) -> int:
    """A difficulty as a child is shown it: in whole tenths."""
    return min(_MOST["puzzle"], int(10 * difficulty + 1e-9))


def rank_for(difficulty: float) -> Rank:
    """What a puzzle this hard earns."""
    return [rank for least, rank in _LADDER if least <= max(0, hardness(difficulty))][-1]


def awards_for(game: AnyGame, puzzle_difficulty: float, unaided: bool) -> dict[str, int]:
    """Scores by award key, for a solved puzzle. `unaided` is with no hint and no wrong answer."""
    if not unaided or hardness(puzzle_difficulty) < 1:
        return {}
    return {
        "rank": rank_for(puzzle_difficulty).number,
        best_key("puzzle", game): hardness(puzzle_difficulty),
    }


def awards_proved_by(game: AnyGame, skills: Iterable[Skill], solved: int) -> dict[str, int]:
    """For puzzles that were solved before there were ranks, as far as a run's skills show."""
    proved = [hardest_proved(skill, solved) for skill in skills]
    return awards_for(game, max(proved, default=0.0), unaided=True)


def best_key(kind: Literal["puzzle", "hand"], game: AnyGame) -> str:
    return f"best:{kind}:{game.name}"


def rank_of(awards: Mapping[str, int]) -> Rank:
    return RANKS[min(len(RANKS), max(1, awards.get("rank", 1))) - 1]


def bests_of(awards: Mapping[str, int]) -> list[Best]:
    """Those that she has."""
    return [
        Best(kind, game, min(most, score))
        for kind, most in _MOST.items()
        for game in GAMES.values()
        if (score := awards.get(best_key(kind, game), 0)) > 0
    ]
