"""What one step of a run or a round stores: its turn, its comeback's next visit, and its awards."""

from typing import NamedTuple

from zeronine.core.json_object import Json
from zeronine.home.ports import Learner, Learners, PuzzleStep
from zeronine.tutor import comebacks, rank
from zeronine.tutor.awards import awards_of
from zeronine.tutor.practice import Attempt, Run
from zeronine.tutor.turns import ended_as


class Solver(NamedTuple):
    """Who is doing the puzzles, and where their work goes."""

    learner: Learner
    holder: str
    learners: Learners

    def with_work(self, step: PuzzleStep, run: Run, ended: Attempt | None) -> PuzzleStep:
        """`run` is as the step leaves it, and `ended` is any puzzle that it solved or skipped."""
        learner, now = self.learner, step.at
        came_back = ended.comeback[0] if ended and ended.comeback else None
        placed = {"learner": learner.id, "lesson": learner.lesson, "at": now}
        placed |= {"holder": self.holder, "came_back": came_back}
        step = step._replace(turns=[turn | placed for turn in self._turns(run, ended)])
        if ended and ended.comeback:
            return step._replace(
                revisit=comebacks.revisit(*ended.comeback, right=ended.right, now=now)
            )
        return step

    async def with_rank(self, step: PuzzleStep, run: Run, ended: Attempt | None) -> PuzzleStep:
        """Only for a puzzle that is new to her."""
        if ended is None or ended.comeback or not ended.right:
            return step
        # A pupil's are all kept: this puzzle, or the one that beats it, may be another child's.
        earned = {} if self.learner.name else await self.learners.awards(self.learner.id)
        scores = rank.awards_for(run.game, ended.puzzle.difficulty, unaided=True)
        better = {key: score for key, score in scores.items() if score > earned.get(key, 0)}
        return step._replace(awards=[*step.awards, *awards_of(self.learner.id, better, step.at)])

    def _turns(self, run: Run, ended: Attempt | None) -> list[Json]:
        """Only a pupil's are kept while unfinished, or if untried: a teacher must see both."""
        is_a_pupil, attempt = self.learner.name is not None, run.attempt
        if ended is None:
            if is_a_pupil and attempt and attempt.tried and not attempt.done:
                return [ended_as(run.summary(attempt), "unfinished")]
            return []
        if ended.done:
            return [run.summary(ended)]
        if ended.tried:
            return [ended_as(run.summary(ended), "skipped")]
        return [ended_as(run.summary(ended), "untried")] if is_a_pupil else []
