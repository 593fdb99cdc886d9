"""How simulated learners get on along the trail, and which number facts it reaches.

Run `python benchmarks/trail.py`. It exits with 1 if a target is missed. `trail_start.py` times a
stage's start, and docs/performance.md gives the method.

These are not children. They are the learners of `learners.py`, who now also learn: each puzzle that
they finish, alone or by its hints, raises the log odds of noticing a play with the same parts.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

from learners import LEARNERS, STEEPNESS, Learner

from zeronine.core.coach import Fact
from zeronine.core.play import Play
from zeronine.core.stages import Region
from zeronine.tutor.puzzles import answers
from zeronine.tutor.rounds import Course, Item, Result
from zeronine.tutor.trail.courses import StageCourse, TryCourse
from zeronine.tutor.trail.route import REGIONS, STAGES, game_of
from zeronine.tutor.trail.setter import stage_puzzle

SKILLS = ("low", "middle", "high")
RIGHT, MINUTES_TO_LEVEL, MINUTES_A_STAGE = (70, 90), 10, (3, 5)
LEARNING = 0.1  # Log odds for each puzzle. It is assumed, and was not tuned.
# Guesses at a child's pace, in seconds. Nobody has been timed.
TO_HEAR_AND_CHEER, A_CARD_IN_SIGHT, A_TAP, MORE_FOR_A_MISS, MORE_FOR_AN_EXAMPLE = 10, 3, 2, 30, 10


class Done(NamedTuple):
    """One round."""

    region: Region
    past: list[Result]
    seconds: float


@dataclass
class Walker:
    learner: Learner
    learning: float
    rng: Random
    practised: Counter[str] = field(default_factory=Counter)
    earned: dict[str, int] = field(default_factory=dict)

    def play(self, course: Course, region: Region) -> Done:
        past: list[Result] = []
        seconds = 0.0
        while not course.is_over(past):
            item = course.next_item(past, self.rng, self.earned, ())
            rules = course.game.rulebook.read_rules(item.rules)
            plays = answers(course.game, rules, item.puzzle)
            parts = parts_of(plays[0]) if plays else set(item.puzzle.position["dice"])
            # A play is only as familiar as its least practised part.
            gain = self.learning * min(self.practised[part] for part in parts) / STEEPNESS
            now = self.learner._replace(reach=self.learner.reach + gain)
            right = item.role == "example" or now.solves(course.game, rules, item.puzzle, self.rng)
            past.append(Result(item, True, right))
            self.practised.update(parts)
            seconds += seconds_for(item, plays, right=right)
        self.earned |= course.scores(past)
        return Done(region, past, seconds)

    def jump(self) -> tuple[Region, float]:
        """Follows "Jump again" from the second region until a try fails: how far, and seconds."""
        regions, seconds = list(REGIONS.values()), 0.0
        reached, ahead = regions[0], regions[1]
        while ahead:
            done = self.play(course := TryCourse(ahead), ahead)
            seconds += done.seconds
            if not course.scores(done.past):
                break
            reached, ahead = ahead, course.further(done.past)
        return reached, seconds

    def walk(self, start: Region) -> list[Done]:
        """Every stage once, to the end. Closing games are left out, and so is what they teach."""
        ahead = [region for region in REGIONS.values() if region.place >= start.place]
        return [self.play(StageCourse(each), region) for region in ahead for each in region.stages]


def parts_of(play: Play) -> set[str]:
    """Its number of cards; and in Get 9 its signs, and any cross sum or join."""
    text = str(play)
    if text.startswith("["):
        return {f"zero-sum {len(play.cards)}"}
    return {f"get9 {len(play.cards)}", *re.findall(r"[-+*/|]|cs", text)}


def seconds_for(item: Item, plays: Sequence[Play], *, right: bool) -> float:
    puzzle = item.puzzle
    in_sight = sum(len(each) for each in puzzle.position.values() if isinstance(each, tuple))
    made = plays if puzzle.kind == "all" else plays[:1]
    taps = sum(len(play.cards) + getattr(play, "dice", 0) + 1 for play in made)
    if puzzle.kind == "gap":
        in_sight, taps = len(puzzle.choices), 2
    more = MORE_FOR_AN_EXAMPLE if item.role == "example" else 0 if right else MORE_FOR_A_MISS
    return TO_HEAR_AND_CHEER + A_CARD_IN_SIGHT * in_sight + A_TAP * max(1, taps) + more


def percent(rounds: Iterable[Done]) -> float:
    """Of every puzzle but the examples. One that took a hint is not right."""
    results = (each for done in rounds for each in done.past)
    return 100 * fmean(each.right for each in results if each.item.role != "example")


def with_interval(figures: Sequence[float]) -> str:
    """One learner's answers depend on each other, so the interval is taken over learners."""
    mean, margin = fmean(figures), 1.96 * stdev(figures) / sqrt(len(figures))
    return f"{mean:.1f} ({mean - margin:.1f} to {mean + margin:.1f})"


def walkers(skill: str, options: argparse.Namespace, part: str) -> list[Walker]:
    rngs = (Random(f"{options.seed}/{skill}/{part}/{each}") for each in range(options.learners))
    return [Walker(LEARNERS[skill], options.learning, rng) for rng in rngs]


def along_the_trail(skill: str, options: argparse.Namespace) -> list[bool]:
    print(f"{skill.capitalize()} skill")
    whole = [each.walk(next(iter(REGIONS.values()))) for each in walkers(skill, options, "walk")]
    rounds = [done for walk in whole for done in walk]
    by_region = defaultdict(list)
    for done in rounds:
        by_region[done.region.key].append(done)
    print(f"  Right, walking every stage: {with_interval([*map(percent, whole)])}")
    print("   ", ", ".join(f"{key} {percent(each):.0f}" for key, each in by_region.items()))
    minutes = [fmean(done.seconds for done in each) / 60 for each in zip(*whole, strict=True)]
    print(f"  Minutes a stage: {median(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f})")
    fresh = walkers(skill, options, "jump")
    places, seconds = zip(*map(Walker.jump, fresh), strict=True)
    to_level, ends = median(seconds) / 60, Counter(place.key for place in places).most_common()
    print(f"  Minutes of tries: {to_level:.1f}, at most {max(seconds) / 60:.1f}. Reached: {ends}")
    onward = [percent(each.walk(place)) for each, place in zip(fresh, places, strict=True)]
    print(f"  Right, walking on from there: {with_interval(onward)}", flush=True)
    return [
        RIGHT[0] <= fmean(onward) <= RIGHT[1],
        MINUTES_A_STAGE[0] <= median(minutes) <= MINUTES_A_STAGE[1],
        skill != "high" or to_level <= MINUTES_TO_LEVEL,
    ]


def facts_reached(seed: int) -> bool:
    """In the answers that hints lead to."""
    reached: set[Fact] = set()
    for stage in STAGES.values():
        game, rng, made = game_of(stage), Random(seed), []
        for _ in range(40):
            made.append(stage_puzzle(stage, rng.random(), rng, made[-20:]))
            rules = game.rulebook.read_rules(made[-1].rules)
            reached.update(*map(game.coach.facts, answers(game, rules, made[-1].puzzle)))
    missing = {Fact(*each) for each in product("+*", range(1, 11), range(1, 11))} - reached
    print(f"Facts from 1 + 1 to 10 + 10 and 1 × 1 to 10 × 10 not reached: {sorted(missing)}")
    return not missing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=20, help="of each skill")
    parser.add_argument("--learning", type=float, default=LEARNING, help="log odds a puzzle")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"{options.learners} simulated learners of each skill. Intervals are 95%.")
    met = [each for skill in SKILLS for each in along_the_trail(skill, options)]
    met.append(facts_reached(options.seed))
    print(f"Targets: {'met' if all(met) else 'MISSED'}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
