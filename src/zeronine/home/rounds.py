"""A learner's round of a course: each use case loads it, takes one step, and stores the result.

A step that names a puzzle's `number` changes nothing once the round has moved on.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from zeronine.core.clock import Clock
from zeronine.core.json_object import Json
from zeronine.home.coaching import HintRequest
from zeronine.home.errors import ConflictError, NotNowError
from zeronine.home.ports import Jobs, Learner, Learners, PuzzleStep
from zeronine.home.puzzle_steps import Solver
from zeronine.home.puzzles import NO_HINTS, PUZZLE_OVER
from zeronine.home.visitor import Visitor
from zeronine.tutor import comebacks
from zeronine.tutor.awards import awards_of
from zeronine.tutor.helping import hint_json
from zeronine.tutor.rounds import Course, Round

Step = Callable[[Round], Awaitable[Round]]


class Rounds:
    def __init__(self, learners: Learners, jobs: Jobs, clock: Clock, rng: Random) -> None:
        self._learners, self._jobs, self._clock, self._rng = learners, jobs, clock, rng

    def of(self, visitor: Visitor, learner: Learner, course: Course) -> "Coursework":
        visitor.spend("coaching")
        solver = Solver(learner, visitor.holder, self._learners)
        coached = learner.id not in visitor.uncoached
        return Coursework(solver, course, self._jobs, self._clock, self._rng, coached=coached)

    async def stored(self, learner: Learner, key: str) -> Json | None:
        """For a caller that needs it to tell which course she is on."""
        return await self._learners.run_of(learner.id, key)


class Coursework:
    """One learner's round of one course."""

    def __init__(
        self, solver: Solver, course: Course, jobs: Jobs, clock: Clock, rng: Random, coached: bool
    ) -> None:
        self._solver, self._jobs, self._clock, self._rng = solver, jobs, clock, rng
        self.learner, self.course, self.coached = solver.learner, course, coached

    @property
    def may_skip(self) -> bool:
        """With no hints to lead to an answer, she must have another way on."""
        return self.course.may_skip or not self.coached

    async def current(self) -> Round:
        """The round that she left unfinished, or else a new one."""

        async def step(now: Round) -> Round:
            if now.item is None or (self.course.starts_again and self.course.is_over(now.past)):
                return await self._next(replace(now, past=(), began=self._clock.now()))
            return now

        return await self._take(step)

    async def answer(self, number: int, answer_id: str, answer: str | None) -> Round:
        """`None` says that there is no play. The same `answer_id` again changes nothing."""

        async def step(now: Round) -> Round:
            return now.with_run(now.run.answered(answer_id, answer, coached=self.coached))

        return await self._take_at(number, step)

    async def move_on(self, number: int) -> Round:
        """To the next puzzle, if there is one. That skips one that is not solved."""

        async def step(now: Round) -> Round:
            if self.may_skip:
                now = now.with_item_over()
            return await self._next(now) if now.ended and not self.course.is_over(now.past) else now

        return await self._take_at(number, step)

    async def hint(self, number: int, wanted: HintRequest) -> Json:
        """It is noted before it is shown. Raises `NotNowError` if it cannot be had now."""
        if not self.coached:
            raise NotNowError(NO_HINTS)

        async def step(now: Round) -> Round:
            return now.with_run(now.run.hinted(wanted.rung))

        run = (await self._take_at(number, step)).run
        if run.attempt is None or run.number != number:
            raise NotNowError(PUZZLE_OVER)
        return hint_json(run.ladder(run.attempt, wanted.chosen, wanted.built), wanted.rung)

    async def _next(self, now: Round) -> Round:
        course, learners, learner = self.course, self._solver.learners, self.learner.id
        earned, waiting = await learners.awards(learner), await learners.comebacks(learner)
        due = comebacks.due(waiting, course.game.name, self._clock.now())
        await self._jobs.warm_up(course.prepare)
        return now.with_item(course.next_item(now.past, self._rng, earned, due))

    async def _take_at(self, number: int, step: Step) -> Round:
        async def if_still_there(now: Round) -> Round:
            if now.item is None:
                raise NotNowError(PUZZLE_OVER)
            return await step(now) if now.run.number == number else now

        return await self._take(if_still_there)

    async def _take(self, step: Step) -> Round:
        learners, key = self._solver.learners, self.course.key
        while True:
            stored = await learners.run_of(self.learner.id, key)
            before = Round.from_json(self.course, stored)
            after = await step(before)
            if after is before:
                return before
            kept = PuzzleStep(self.learner.id, key, self._clock.now(), stored, after.to_json())
            with suppress(ConflictError):  # Another request took a step first, so follow it.
                await learners.keep_step(await self._with_work(kept, before, after))
                return after

    async def _with_work(self, step: PuzzleStep, before: Round, after: Round) -> PuzzleStep:
        has_ended = len(after.past) > len(before.past)
        if before.item is None or before.item.role == "example":
            return step
        step = step._replace(is_first_try=not (before.run.attempt and before.run.attempt.tried))
        if not has_ended:
            return self._solver.with_work(step, after.run, None)
        ended = (after if after.run.number == before.run.number else before).run.attempt
        if self.course.is_over(after.past):
            scores = self.course.scores(after.past)
            step = step._replace(awards=awards_of(self.learner.id, scores, step.at))
        if before.item.role == "own" and self.course.earns_rank:
            step = await self._solver.with_rank(step, after.run, ended)
        return self._solver.with_work(step, after.run, ended)
