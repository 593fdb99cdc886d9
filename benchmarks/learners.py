"""Whether simulated learners settle at four puzzles right in five, with 95% confidence intervals.

Run `python benchmarks/learners.py`. These are not children. Each starts as a newcomer and never
sees a puzzle's difficulty. At each look it notices each play in the position with a chance that
falls with the play's difficulty and the number of cards, and it may slip at each step of a play. It
gives up after two looks in a row that show nothing new. The difficulty is the grader's, which
puzzles are rated by too, so this tests the following of a learner, not the grader's idea of what is
hard.
"""

import argparse
from collections.abc import Iterator
from math import exp, sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time
from typing import Any, NamedTuple

from zeronine import get9, zero_sum
from zeronine.core.game import AnyGame
from zeronine.core.play import Play
from zeronine.games import GAMES
from zeronine.tutor.puzzles import Puzzle, answers, make_puzzle, mark, prepare
from zeronine.tutor.skill import Skill, after_puzzle

SETTINGS = [
    ("Zero-Sum", "zero-sum", zero_sum.Rules()),
    ("Get 9 beginner", "get9", get9.Rules()),
    ("Get 9 intermediate", "get9", get9.Rules(level="intermediate")),
    ("Get 9 advanced", "get9", get9.Rules(level="advanced")),
]
PUZZLES = 40
PATIENCE = 2
DIFFICULTY_PER_CARD = 0.04
STEEPNESS = 5  # Log odds of noticing a play, for each unit of difficulty.


class Learner(NamedTuple):
    reach: float  # The difficulty of a play that it notices at every other look.
    slips: float  # The chance of a slip at each step.

    def solves(self, game: AnyGame, rules: Any, puzzle: Puzzle, rng: Random) -> bool:
        if puzzle.kind == "gap":
            return self._fills_the_gap(game, rules, puzzle, rng)
        cards = sum(len(each) for each in puzzle.position.values() if isinstance(each, tuple))
        unseen = list(game.rulebook.view_of(rules, puzzle.position).plays())
        found: list[str] = []
        fruitless = 0
        while fruitless < PATIENCE:
            noticed = [play for play in unseen if self._notices(game, play, cards, rng)]
            fruitless = 0 if noticed else fruitless + 1
            for play in noticed if puzzle.kind == "all" else noticed[:1]:
                if self._slips_in(play, rng):
                    return False
                if mark(game, rules, puzzle, str(play), found).done:
                    return True
                found.append(str(play))
                unseen.remove(play)
                if puzzle.kind == "biggest":
                    unseen = [each for each in unseen if len(each.cards) > len(play.cards)]
        # A slip can also show a play where there is none.
        says_no_steal = puzzle.kind == "steal" and rng.random() >= self.slips
        return says_no_steal and mark(game, rules, puzzle, None).right

    def _fills_the_gap(self, game: AnyGame, rules: Any, puzzle: Puzzle, rng: Random) -> bool:
        """There are no cards to look through, and one who cannot work it out guesses."""
        [play] = answers(game, rules, puzzle)
        if any(self._notices(game, play, 0, rng) for _ in range(PATIENCE)):
            return not self._slips_in(play, rng)
        return mark(game, rules, puzzle, str(rng.choice(puzzle.choices))).right

    def _notices(self, game: AnyGame, play: Play, cards: int, rng: Random) -> bool:
        difficulty = game.grader.difficulty(play) + DIFFICULTY_PER_CARD * cards
        return rng.random() < 1 / (1 + exp(STEEPNESS * (difficulty - self.reach)))

    def _slips_in(self, play: Play, rng: Random) -> bool:
        return any(rng.random() < self.slips for _ in play.cards[1:])


# The last can see further than most puzzles go. It shows where they run out.
LEARNERS = {
    "low": Learner(reach=0.45, slips=0.06),
    "middle": Learner(reach=1.0, slips=0.04),
    "high": Learner(reach=1.6, slips=0.02),
    "beyond": Learner(reach=2.4, slips=0.01),
}


class Outcome(NamedTuple):
    right: bool
    difficulty: float
    seconds_to_make: float


def practise(game: AnyGame, rules: Any, learner: Learner, rng: Random) -> Iterator[Outcome]:
    skill = Skill()
    for _ in range(PUZZLES):
        start = process_time()
        puzzle = make_puzzle(game, rules, skill.difficulty, rng)
        seconds = process_time() - start
        right = learner.solves(game, rules, puzzle, rng)
        skill = after_puzzle(skill, puzzle.difficulty, right)
        yield Outcome(right, puzzle.difficulty, seconds)


def share_right(runs: list[list[Outcome]], first: int, last: int) -> str:
    """One learner's answers depend on each other, so the interval is taken over learners."""
    shares = [100 * fmean(outcome.right for outcome in run[first - 1 : last]) for run in runs]
    mean, margin = fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
    return f"{mean:.1f} ({mean - margin:.1f} to {mean + margin:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"Percent right, for {options.learners} simulated learners of each skill")
    print(f"{'':27}{'puzzles 11 to 20':>22}{'puzzles 21 to 40':>22}{'their difficulty':>18}")
    seconds = []
    for title, name, rules in SETTINGS:
        prepare(GAMES[name], rules)
        for skill, learner in LEARNERS.items():
            rng = Random(f"{options.seed}/{title}/{skill}")
            runs = [[*practise(GAMES[name], rules, learner, rng)] for _ in range(options.learners)]
            early, late = share_right(runs, 11, 20), share_right(runs, 21, PUZZLES)
            difficulty = fmean(outcome.difficulty for run in runs for outcome in run[20:])
            print(f"{title:20}{skill:7}{early:>22}{late:>22}{difficulty:18.2f}")
            seconds += [outcome.seconds_to_make for run in runs for outcome in run]
    ms = [1000 * cut for cut in quantiles(seconds, n=100)]
    print(f"Making a puzzle: median {ms[49]:.1f} ms, 99th percentile {ms[98]:.1f} ms")


if __name__ == "__main__":
    main()
