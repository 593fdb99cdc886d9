"""Which day it is, and what a learner has earned on any day."""

from datetime import date

from zeronine.core.clock import Clock
from zeronine.home.ports import Learner, Learners
from zeronine.tutor.awards import Scores
from zeronine.tutor.daily import day_at


class Daily:
    def __init__(self, learners: Learners, clock: Clock) -> None:
        self._learners, self._clock = learners, clock

    def today(self) -> date:
        """In UTC. It serves until the device has said what its own date is."""
        return day_at(self._clock.now())

    async def earned(self, learner: Learner | None) -> Scores:
        return await self._learners.awards(learner.id) if learner else {}
