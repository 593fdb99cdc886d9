"""A learner's run of puzzles: each use case loads it, takes one step, and stores what that brings.

A step that names a puzzle's `number` changes nothing once the run has moved on, as from an old tab.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from zeronine.core.clock import Clock
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.games import GAMES
from zeronine.home.coaching import HintRequest
from zeronine.home.errors import ConflictError, NotNowError
from zeronine.home.ports import Jobs, Learner, Learners, PuzzleStep
from zeronine.home.puzzle_steps import Solver
from zeronine.home.usual_choices import known_choices
from zeronine.home.visitor import Visitor
from zeronine.tutor import comebacks
from zeronine.tutor.helping import hint_json
from zeronine.tutor.practice import Attempt, PuzzleRequest, Run
from zeronine.tutor.puzzles import prepare

PUZZLE_OVER = say("That puzzle is over. Load this page again.")
NO_HINTS = say("Hints are switched off for these puzzles.")

Step = Callable[[Run], Awaitable[Run]]


class Puzzles:
    def __init__(self, learners: Learners, jobs: Jobs, clock: Clock, rng: Random) -> None:
        self._learners, self._jobs, self._clock, self._rng = learners, jobs, clock, rng

    async def last_requests(self, visitor: Visitor, learner: Learner) -> dict[str, PuzzleRequest]:
        """By game, what they practised last; or else what suits their grade or their last game."""
        requests = {}
        for name, game in GAMES.items():
            stored = await self._learners.run_of(learner.id, name)
            usual = _first_request(visitor, learner, game)
            requests[name] = Run.from_json(game, stored).request if stored else usual
        return requests

    def of(self, visitor: Visitor, learner: Learner, game: AnyGame) -> "Practice":
        visitor.spend("coaching")
        return Practice(self._learners, self._jobs, self._clock, self._rng, visitor, learner, game)


def _first_request(visitor: Visitor, learner: Learner, game: AnyGame) -> PuzzleRequest:
    played = known_choices(visitor, game).get(learner.animal)
    if played and visitor.grade is None:
        with suppress(ValueError):  # What a device remembers may be anything.
            return PuzzleRequest.for_rules(game, game.menu.chosen_rules(played.answers))
    return PuzzleRequest.for_grade(game, visitor.grade)


class Practice:
    """One learner's puzzles in one game."""

    def __init__(
        self,
        learners: Learners,
        jobs: Jobs,
        clock: Clock,
        rng: Random,
        visitor: Visitor,
        learner: Learner,
        game: AnyGame,
    ) -> None:
        self._learners, self._jobs, self._clock, self._rng = learners, jobs, clock, rng
        self.learner, self._game, self._holder = learner, game, visitor.holder
        self.coached = learner.id not in visitor.uncoached

    async def current(self) -> Run:
        async def step(run: Run) -> Run:
            return run if run.attempt else await self._next(run)

        return await self._take(step)

    async def start(self, request: PuzzleRequest) -> Run:
        """Asking for the same again comes back to the puzzle that was left unfinished."""

        async def step(run: Run) -> Run:
            if run.request == request and run.attempt and not run.attempt.done:
                return run
            return await self._next(replace(run, request=request))

        return await self._take(step)

    async def start_set(self, set_id: str, request: PuzzleRequest) -> Run:
        """Puzzles that are counted on their own, from here."""

        async def step(run: Run) -> Run:
            if run.solved_in(set_id) is not None and run.request == request:
                return run
            begun = (set_id, run.solved - (run.solved_in(set_id) or 0))
            return await self._next(replace(run, request=request, last_set=begun, attempt=None))

        return await self._take(step)

    async def move_on(self, number: int) -> Run:
        async def step(run: Run) -> Run:
            return await self._next(run) if run.number == number else run

        return await self._take(step)

    async def answer(self, number: int, answer_id: str, answer: str | None) -> Run:
        """`None` says that there is no play. The same `answer_id` again changes nothing."""

        async def step(run: Run) -> Run:
            if run.number != number:
                return run
            return run.answered(answer_id, answer, coached=self.coached)

        return await self._take(step)

    async def hint(self, number: int, wanted: HintRequest) -> Json:
        """It is noted before it is shown. Raises `NotNowError` if it cannot be had now."""
        if not self.coached:
            raise NotNowError(NO_HINTS)

        async def step(run: Run) -> Run:
            return run.hinted(wanted.rung) if run.number == number else run

        run = await self._take(step)
        if run.attempt is None or run.number != number:
            raise NotNowError(PUZZLE_OVER)
        return hint_json(run.ladder(run.attempt, wanted.chosen, wanted.built), wanted.rung)

    async def _next(self, run: Run) -> Run:
        game = self._game
        if run.wants_a_comeback:
            waiting = await self._learners.comebacks(self.learner.id)
            last = run.attempt.comeback if run.attempt else None
            for each in comebacks.due(waiting, game.name, self._clock.now(), last):
                if back := run.with_comeback(each):
                    return back
        # The first puzzle of a level builds its tables, which is too slow to keep others waiting.
        await self._jobs.warm_up(prepare, game, run.request.rules_in(game))
        return run.with_new_puzzle(self._rng)

    async def _take(self, step: Step) -> Run:
        while True:
            stored = await self._learners.run_of(self.learner.id, self._game.name)
            before = Run.from_json(self._game, stored)
            after = await step(before)
            if after is before:
                return before
            ended = _ended_attempt(before, after)
            if ended and after.request == before.request:
                after = after.judged(ended)
            now, solver = self._clock.now(), Solver(self.learner, self._holder, self._learners)
            kept = PuzzleStep(self.learner.id, self._game.name, now, stored, after.to_json())
            kept = solver.with_work(await solver.with_rank(kept, after, ended), after, ended)
            with suppress(ConflictError):  # Another request took a step first, so follow it.
                await self._learners.keep_step(kept)
                return after


def _ended_attempt(before: Run, after: Run) -> Attempt | None:
    """The puzzle that this step solved, or skipped. Skipping counts as finding it too hard."""
    if before.attempt is None or before.attempt.done:
        return None
    if after.last_set != before.last_set:
        return None  # A set has put it aside.
    if after.number != before.number:
        return before.attempt if after.request == before.request or before.attempt.touched else None
    return after.attempt if after.attempt and after.attempt.done else None
