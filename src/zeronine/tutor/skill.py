"""How hard a learner's next puzzle should be.

A skill is the difficulty at which we expect four right in five. Each puzzle moves it by how much
the result surprised us, so at that difficulty one miss undoes four right answers. The steps stay
long until misses show that the skill has been reached, and never get too short to follow a child
who is improving.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, log
from typing import Any

from zeronine.core.json_object import Json

AIM = 0.8
EASIEST, HARDEST = 0.1, 3.0

_FIRST_STEP, _SHORTEST_STEP = 0.7, 0.2
_SPREAD = 0.3  # This much more difficulty divides the odds of a right answer by e.
_MOST_GAINED = 0.7  # The longest step gains 0.6, and rounding may add a little.


@dataclass(frozen=True, slots=True)
class Skill:
    difficulty: float = 0.25  # That of the next puzzle. It is stored as "level".
    misses: int = 0

    def to_json(self) -> Json:
        return {"level": self.difficulty, "misses": self.misses}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Skill":
        return cls(float(stored["level"]), int(stored["misses"]))


def after_puzzle(skill: Skill, difficulty: float, right: bool) -> Skill:
    """`right` means solved with no wrong answer and no hint."""
    odds = AIM / (1 - AIM) * exp((skill.difficulty - difficulty) / _SPREAD)
    surprise = right - odds / (1 + odds)
    misses = skill.misses + (not right)
    step = max(_SHORTEST_STEP, _FIRST_STEP / (1 + misses / 2))
    return Skill(round(min(HARDEST, max(EASIEST, skill.difficulty + step * surprise)), 4), misses)


def hardest_proved(skill: Skill, solved: int) -> float:
    """A difficulty that some puzzle solved with no help must have had, for the skill to be here.

    Only a right answer raises a skill. One at difficulty d adds less than `_MOST_GAINED` times
    exp(d / spread) to exp(skill / spread), so many easy puzzles prove no more than they were.
    """
    gained = exp(min(skill.difficulty, HARDEST) / _SPREAD) - exp(Skill().difficulty / _SPREAD)
    if gained <= 0 or solved <= 0:
        return 0.0
    return max(0.0, _SPREAD * (log(gained / _MOST_GAINED) - log(solved)))
