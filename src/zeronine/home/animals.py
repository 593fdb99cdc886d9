"""The learners of a device: picking an animal, seeing its progress, saving it and deleting it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from zeronine.core.clock import Clock
from zeronine.core.ids import new_id
from zeronine.games import GAMES
from zeronine.home.errors import ConflictError, NotFoundError
from zeronine.home.ports import Learner, Learners, Period
from zeronine.home.remembering import forget
from zeronine.home.saved_file import SAVED_FORMAT
from zeronine.home.visitor import Visitor, choose_animal, chosen_animal
from zeronine.tables.animals import PEOPLE_ANIMALS
from zeronine.tutor.progress import Progress, summed


class Animals:
    def __init__(self, learners: Learners, clock: Clock) -> None:
        self._learners, self._clock = learners, clock

    async def on_device(self, holder: str) -> dict[str, Learner]:
        """By animal, for a host to make a `Visitor` with."""
        return {learner.animal: learner for learner in await self._learners.on_device(holder)}

    async def pick(self, visitor: Visitor, animal: str) -> bool:
        """An animal that is new here becomes a learner. Anything else plays unremembered: false."""
        is_animal = animal in PEOPLE_ANIMALS
        if is_animal and animal not in visitor.learners:
            visitor.spend("table")
            learner = Learner(new_id(), animal)
            with suppress(ConflictError):  # A double tap.
                await self._learners.add(learner, visitor.holder, self._clock.now())
        choose_animal(visitor.preferences, animal if is_animal else "")
        return is_animal

    async def welcome(self, visitor: Visitor, seated: Sequence[str]) -> Visitor:
        """Tapping an animal into a seat is as good as picking it. One in use stays, if seated."""
        animals = [animal for animal in seated if animal in PEOPLE_ANIMALS]
        if not animals or any(each.name for each in visitor.learners.values()):
            return visitor
        in_use = visitor.learner.animal if visitor.learner else ""
        for animal in (*animals[1:], animals[0]):
            await self.pick(visitor, animal)
        if in_use in animals:
            choose_animal(visitor.preferences, in_use)
        return replace(visitor, learners=await self.on_device(visitor.holder), shown=None)

    async def progress(self, learner: Learner) -> Progress:
        tallies = await self._learners.tallies(learner.id)
        rules = await self._learners.last_rules(learner.id, Period())
        return summed(tallies, rules or {name: {} for name in GAMES})

    def saved_file(self, visitor: Visitor, animal: str) -> AsyncIterator[bytes]:
        """Raises `NotFoundError` unless the animal is this device's own."""
        if (learner := _own(visitor, animal)) is None:
            raise NotFoundError
        visitor.spend("saved-file")
        made = datetime.fromtimestamp(self._clock.now(), UTC).isoformat(timespec="seconds")
        heading = {"format": SAVED_FORMAT, "animal": animal, "exported": made}
        return self._learners.saved_file(learner.id, heading)

    async def delete(self, visitor: Visitor, animal: str) -> None:
        if learner := _own(visitor, animal):
            await self._learners.remove(learner.id)
            for game in GAMES.values():
                forget(game, visitor.preferences, animal)
        if chosen_animal(visitor.preferences) == animal:
            choose_animal(visitor.preferences, "")


def _own(visitor: Visitor, animal: str) -> Learner | None:
    """A pupil's work is their teacher's to save or delete: anyone at a station can tap a name."""
    learner = visitor.learners.get(animal)
    return learner if learner and not learner.name else None
