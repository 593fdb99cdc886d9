"""The summit: a learner's hands to clear.

Each height of each game keeps its own climb. A step that names a `moment` changes nothing once the
cards have changed, as from an old tab.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from zeronine.core.clock import Clock
from zeronine.core.json_object import Json
from zeronine.home.coaching import HintRequest
from zeronine.home.errors import ConflictError
from zeronine.home.ports import Jobs, Learner, Learners, PuzzleStep
from zeronine.home.visitor import Visitor
from zeronine.tutor.awards import awards_of
from zeronine.tutor.clearing import deal
from zeronine.tutor.climb import Climb, Peak
from zeronine.tutor.helping import hint_json

_MOST_PLAYS_INLINE = 3  # A longer hand takes too long to deal while others wait.

Step = Callable[[Climb], Awaitable[Climb]]


class Summit:
    def __init__(self, learners: Learners, jobs: Jobs, clock: Clock, rng: Random) -> None:
        self._learners, self._jobs, self._clock, self._rng = learners, jobs, clock, rng

    def climbing(self, visitor: Visitor, learner: Learner, peak: Peak) -> "Climbing":
        visitor.spend("coaching")
        adapters = (self._learners, self._jobs, self._clock, self._rng)
        return Climbing(*adapters, visitor.holder, learner, peak)


@dataclass(frozen=True, slots=True)
class Climbing:
    """One learner's hands at one height."""

    learners: Learners
    jobs: Jobs
    clock: Clock
    rng: Random
    holder: str
    learner: Learner
    peak: Peak

    async def current(self) -> Climb:
        return await self._change(None, lambda climb: climb)

    async def start(self) -> Climb:
        """The hand that was left unfinished, or else a new one."""

        async def step(climb: Climb) -> Climb:
            return await self._dealt(climb) if climb.is_cleared else climb

        return await self._take(None, step)

    async def deal_again(self, moment: int) -> Climb:
        return await self._take(moment, self._dealt)

    async def answer(self, moment: int, answer_id: str, text: str) -> Climb:
        """The same `answer_id` again changes nothing."""
        return await self._change(moment, lambda climb: climb.answered(answer_id, text))

    async def take_back(self, moment: int) -> Climb:
        return await self._change(moment, Climb.taken_back)

    async def hint(self, moment: int, wanted: HintRequest) -> tuple[Climb, Json | None]:
        """It is noted before it is shown. There is none if the cards have changed or are gone."""
        climb = await self._change(moment, lambda climb: climb.hinted(wanted.rung))
        if climb.moment != moment or climb.is_cleared:
            return climb, None
        return climb, hint_json(climb.ladder(wanted.chosen, wanted.built), wanted.rung)

    async def _dealt(self, last: Climb | None) -> Climb:
        peak, rng = self.peak, Random(self.rng.getrandbits(64))
        order = (peak.game, peak.height, rng, last.dealt if last else None)
        is_quick = peak.plays <= _MOST_PLAYS_INLINE
        layout = deal(*order) if is_quick else await self.jobs.run_urgently(deal, *order)
        return Climb(peak, layout, last.moment + 1 if last else 1)

    async def _change(self, moment: int | None, change: Callable[[Climb], Climb]) -> Climb:
        async def step(climb: Climb) -> Climb:
            return change(climb)

        return await self._take(moment, step)

    async def _take(self, moment: int | None, step: Step) -> Climb:
        """With no `moment`, whatever the cards are now."""
        while True:
            stored = await self.learners.run_of(self.learner.id, self.peak.key)
            before = Climb.from_json(self.peak, stored) if stored else None
            if before is None:
                after = await self._dealt(None)
            elif moment not in (None, before.moment) or (after := await step(before)) is before:
                return before
            with suppress(ConflictError):  # Another request took a step first, so follow it.
                return await self._keep(stored, after, before.turns_toward(after) if before else [])

    async def _keep(self, stored: Json | None, climb: Climb, turns: list[Json]) -> Climb:
        learner, now, scores = self.learner, self.clock.now(), {}
        if climb.is_cleared:
            scores = climb.awards
            had = await self.learners.awards(learner.id)
            climb = replace(
                climb, risen=tuple(key for key in scores if scores[key] > had.get(key, 0))
            )
        placed = {"learner": learner.id, "lesson": learner.lesson, "at": now}
        placed |= {"holder": self.holder, "came_back": None}
        await self.learners.keep_step(
            PuzzleStep(
                learner.id,
                self.peak.key,
                now,
                stored,
                climb.to_json(),
                [turn | placed for turn in turns],
                awards=awards_of(learner.id, scores, now),
            )
        )
        return climb
