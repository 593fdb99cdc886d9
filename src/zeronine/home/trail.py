"""A learner's place on the trail."""

from zeronine.home.ports import Learner, Learners
from zeronine.tutor.trail.standing import Standing


class Trail:
    def __init__(self, learners: Learners) -> None:
        self._learners = learners

    async def standing(self, learner: Learner | None) -> Standing:
        return Standing(await self._learners.awards(learner.id) if learner else {})
