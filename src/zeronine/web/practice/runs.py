"""Loads a learner's run of puzzles, takes one step in it, and stores all that the step brings."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.store import learners, practice
from zeronine.store.learners import A_DAY, FIRST_RETURN, Learner
from zeronine.tables.runner import Runner
from zeronine.tutor.practice import Attempt, PuzzleRequest, Run
from zeronine.tutor.puzzles import prepare
from zeronine.tutor.skill import next_visit


class Runs:
    def __init__(self, runner: Runner, learner: Learner, game: AnyGame) -> None:
        self._runner, self._learner, self._game = runner, learner.id, game
        self._lesson = learner.lesson

    async def current(self) -> Run:
        async def step(run: Run) -> Run:
            return run if run.attempt else await self._next(run)

        return await self._change(step)

    async def start(self, request: PuzzleRequest) -> Run:
        """Asking for the same again comes back to the puzzle that was left unfinished."""

        async def step(run: Run) -> Run:
            if run.request == request and run.attempt and not run.attempt.done:
                return run
            return await self._next(replace(run, request=request))

        return await self._change(step)

    async def start_set(self, lesson_id: str, request: PuzzleRequest) -> Run:
        """A lesson's puzzles, counted from here."""

        async def step(run: Run) -> Run:
            if run.solved_in(lesson_id) is not None and run.request == request:
                return run
            begun = run.solved - (run.solved_in(lesson_id) or 0)
            return await self._next(
                replace(run, request=request, lesson=(lesson_id, begun), attempt=None)
            )

        return await self._change(step)

    async def move_on(self, number: int) -> Run:
        async def step(run: Run) -> Run:
            return await self._next(run) if run.number == number else run

        return await self._change(step)

    async def update(self, number: int, change: Callable[[Run], Run]) -> Run:
        """A step meant for another puzzle, from an old tab, changes nothing."""

        async def step(run: Run) -> Run:
            return change(run) if run.number == number else run

        return await self._change(step)

    async def _next(self, run: Run) -> Run:
        runner, game = self._runner, self._game
        if run.wants_a_comeback:
            now, last = runner.now(), run.attempt and run.attempt.comeback
            due = await runner.store.read(
                lambda db: practice.due_comebacks(db, self._learner, game.name, now)
            )
            for key, visits, miss in due:
                if (key, visits) != last and (back := run.with_comeback(key, visits, miss)):
                    return back
        # The first puzzle of a level builds its tables, which is too slow for the event loop.
        await asyncio.to_thread(prepare, game, game.menu.rules_of_level(run.request.level))
        return run.with_new_puzzle(runner.rng)

    async def _change(self, step: Callable[[Run], Awaitable[Run]]) -> Run:
        store, name = self._runner.store, self._game.name
        while True:
            stored = await store.read(lambda db: practice.practice_of(db, self._learner, name))
            before = Run.from_json(self._game, stored)
            after = await step(before)
            if after is before:
                return before
            ended = _ended_attempt(before, after)
            if ended and after.request == before.request:
                after = after.judged(ended)
            # Summarising runs the solver, so it is done before every table waits on the commit.
            turns = [after.summary(ended)] if ended else []
            if await store.write(partial(self._keep, stored, after, ended, turns)):
                return after

    def _keep(
        self,
        stored: Json | None,
        run: Run,
        ended: Attempt | None,
        turns: list[Json],
        db: Connection,
    ) -> bool:
        """False if another request has changed the run since it was read."""
        now, name = self._runner.now(), self._game.name
        if not learners.touch(db, self._learner, now):
            return True  # Deleted meanwhile, so nothing more is kept about them.
        if practice.practice_of(db, self._learner, name) != stored:
            return False
        practice.keep_practice(db, self._learner, name, run.to_json())
        whose = {"learner": self._learner, "lesson": self._lesson, "at": now}
        learners.add_turns(db, [turn | whose for turn in turns])
        if ended and ended.comeback:
            key, visits = ended.comeback
            then = next_visit(visits, ended.right)
            due = then and (then[0], now + (then[1] - 1) * A_DAY + FIRST_RETURN)
            practice.move_comeback(db, self._learner, key, due)
        return True


def _ended_attempt(before: Run, after: Run) -> Attempt | None:
    """The puzzle that this step solved, or skipped. Skipping counts as finding it too hard."""
    if before.attempt is None or before.attempt.done:
        return None
    if after.lesson != before.lesson:
        return None  # A lesson has put it aside.
    if after.number != before.number:
        return before.attempt if after.request == before.request or before.attempt.touched else None
    return after.attempt if after.attempt and after.attempt.done else None
