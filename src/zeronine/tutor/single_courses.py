"""Rounds of one puzzle: today's, and one from a link."""

from collections.abc import Sequence
from datetime import date
from random import Random

from zeronine.core.phrase import Phrase
from zeronine.tutor.awards import Scores
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.daily import award_key, daily_puzzle
from zeronine.tutor.rounds import Course, Item, Result, Role
from zeronine.tutor.single import Single, code_of


class SingleCourse(Course):
    """Someone has chosen it for her, and may have told her the answer, so it earns nothing."""

    key = "link:puzzle"
    length = 1

    def __init__(self, single: Single) -> None:
        self.single, self.game = single, single.game

    @property
    def name(self) -> str:
        return code_of(*self.single)

    def next_item(
        self, past: Sequence[Result], rng: Random, earned: Scores, due: Sequence[Comeback]
    ) -> Item:
        rules = self.game.rulebook.write_rules(self.single.rules)
        return Item(self.single.puzzle, rules, self._role(earned))

    def scores(self, past: Sequence[Result]) -> Scores:
        return {}

    def idea(self, past: Sequence[Result], item: Item) -> Phrase | None:
        return self.single.reminder

    def _role(self, earned: Scores) -> Role:
        return "helped"


class QuestionCourse(SingleCourse):
    """Of a unit. Its own name keeps out a round of the same cards that was begun with hints."""

    @property
    def name(self) -> str:
        return f"question {super().name}"


class DailyCourse(SingleCourse):
    """The days share a key, so a learner has at most one stored round of each size."""

    def __init__(self, day: date, size: str) -> None:
        super().__init__(daily_puzzle(day, size))
        self.key, self._award = f"daily:{size}", award_key(day, size)

    @property
    def name(self) -> str:
        return self._award

    def scores(self, past: Sequence[Result]) -> Scores:
        return {self._award: 1} if past[-1].solved else {}

    def _role(self, earned: Scores) -> Role:
        """Only her first solving of it can raise her rank."""
        return "helped" if self._award in earned else "own"
