"""Opens a saved file on this device: finds out whose it is, and adds what they lack."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from zeronine.core.clock import Clock
from zeronine.core.ids import new_id
from zeronine.home.errors import ConflictError, NotFoundError
from zeronine.home.merging import new_comebacks, new_turns, run_to_take
from zeronine.home.ports import Jobs, Learner, Learners, Merge, RunChange
from zeronine.home.saved_file import SavedWork, check_size, read_saved_file
from zeronine.home.visitor import Visitor, choose_animal
from zeronine.tables.animals import PEOPLE_ANIMALS
from zeronine.tutor.awards import awards_of

_BYTES_TO_A_COST = 1_000_000


class Whose(NamedTuple):
    """A parent's word on which animal a file is for."""

    animal: str
    is_same_child: bool  # As the one who has that animal here. If not, it was offered as free.


class Added(NamedTuple):
    animal: str
    turns: int
    comebacks: int
    runs: list[str]  # The games whose puzzles now go on from where the file left off.
    awards: int = 0


class Unrelated(NamedTuple):
    """This animal has work here, and none of it is in the file. Nothing was changed."""

    animal: str


class Importing:
    def __init__(self, learners: Learners, jobs: Jobs, clock: Clock) -> None:
        self._learners, self._jobs, self._clock = learners, jobs, clock

    async def open_file(
        self, visitor: Visitor, content: bytes, whose: Whose | None = None
    ) -> Added | Unrelated:
        """Raises `UnusableFileError`, and changes nothing, unless all of the file is sound."""
        if whose and whose.animal not in PEOPLE_ANIMALS:
            raise NotFoundError
        check_size(content)
        for _ in range(1 + len(content) // _BYTES_TO_A_COST):
            visitor.spend("opened-file")
        work = await self._jobs.run(read_saved_file, content)
        while True:
            with suppress(ConflictError):  # Another tab came first, so look again.
                outcome = await self._add(visitor.holder, work, whose)
                if isinstance(outcome, Added):
                    choose_animal(visitor.preferences, outcome.animal)
                return outcome

    async def _add(self, holder: str, work: SavedWork, whose: Whose | None) -> Added | Unrelated:
        learners = self._learners
        here = {each.animal: each for each in await learners.on_device(holder)}
        digests = {animal: await learners.turn_digests(each.id) for animal, each in here.items()}
        animal = whose.animal if whose else _likeliest(work, digests)
        own = digests.get(animal, Counter())
        new = new_turns(work.turns, own)
        if own and len(new) == len(work.turns) and not (whose and whose.is_same_child):
            return Unrelated(animal)
        learner = here.get(animal) or Learner(new_id(), animal)
        runs = []
        for game, saved in work.runs.items():
            before = await learners.run_of(learner.id, game)
            if after := run_to_take(saved, before):
                runs.append(RunChange(game, before, after))
        comebacks = new_comebacks(work, new, await learners.comebacks(learner.id))
        earned = await learners.awards(learner.id)
        better = {key: score for key, score in work.awards.items() if score > earned.get(key, 0)}
        await learners.merge(
            Merge(
                learner,
                holder,
                self._clock.now(),
                own.total() if animal in here else None,
                [turn.text for turn in new],
                runs,
                [each._replace(learner=learner.id) for each in comebacks],
                awards_of(learner.id, better, self._clock.now()),
            )
        )
        return Added(animal, len(new), len(comebacks), [each.game for each in runs], len(better))


def _likeliest(work: SavedWork, digests: Mapping[str, Counter[bytes]]) -> str:
    """Whoever has most of the file's turns, as a child may be another animal on each device."""
    saved = {turn.digest for turn in work.turns}
    return max([work.animal, *digests], key=lambda each: len(saved & {*digests.get(each, ())}))
