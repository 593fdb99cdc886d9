"""Home's ports on SQLite or PostgreSQL. `home/ports.py` says what each method does."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Collection, Sequence

from sqlalchemy import Connection

from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError
from zeronine.home.ports import Append, DueTables, Learner, Merge, Period, PuzzleStep
from zeronine.printables.problems import Miss
from zeronine.store import awards, exports, learners, merging, misses, practice, table_log, tallies
from zeronine.store.found_plays import found_by
from zeronine.store.store import Store
from zeronine.store.tallies import Turns
from zeronine.store.wiping import Wiper
from zeronine.tutor.album import FoundPlay
from zeronine.tutor.awards import Award
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.tallies import Tally


class SqlTableLog:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.shared = store.shared

    def append(self, append: Append) -> Awaitable[None]:
        return self._store.append(append)

    async def entries(self, table_id: str, start: int = 0) -> list[Json]:
        return await self._store.read(lambda db: table_log.read_entries(db, table_id, start))

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        return await self._store.read(lambda db: table_log.lengths(db, table_ids))

    async def due(self, now: float, skipping: Collection[str]) -> DueTables:
        return await self._store.read(
            lambda db: DueTables(table_log.due_tables(db, now, skipping), table_log.soonest_due(db))
        )

    async def timed_since(self, moment: float) -> list[str]:
        return await self._store.read(lambda db: table_log.timed_since(db, moment))

    async def unfinished(self, holder: str, most: int) -> list[str]:
        return await self._store.read(lambda db: table_log.unfinished_tables(db, holder, most))

    async def finished(self, holder: str, most: int) -> dict[str, Json]:
        return await self._store.read(lambda db: table_log.finished_tables(db, holder, most))

    async def with_code(self, code: str) -> str | None:
        """The table that takes guests by this code. Only a server has guests."""
        return await self._store.read(lambda db: table_log.table_with_code(db, code))


class SqlLearners:
    def __init__(self, store: Store, wiper: Wiper) -> None:
        self._store, self._wiper = store, wiper

    async def on_device(self, holder: str) -> list[Learner]:
        return await self._store.read(lambda db: learners.on_device(db, holder))

    async def add(self, learner: Learner, holder: str, now: float) -> None:
        await self._store.write(lambda db: learners.add(db, learner, holder, now))

    async def remove(self, learner_id: str) -> None:
        await self._store.write(lambda db: learners.remove(db, learner_id))
        self._wiper.wipe_soon()

    async def run_of(self, learner_id: str, game: str) -> Json | None:
        return await self._store.read(lambda db: practice.practice_of(db, learner_id, game))

    async def keep_step(self, step: PuzzleStep) -> None:
        def keep(db: Connection) -> None:
            if not learners.touch(db, step.learner, step.at):
                return
            if practice.practice_of(db, step.learner, step.game) != step.before:
                raise ConflictError
            practice.keep_practice(db, step.learner, step.game, step.after)
            for turn in () if step.is_first_try else step.turns:
                learners.drop_unfinished(db, turn)
            learners.add_turns(db, step.turns)
            awards.add(db, step.awards)
            if step.revisit:
                practice.move_comeback(db, step.learner, step.revisit)

        await self._store.write(keep)

    async def comebacks(self, learner_id: str) -> list[Comeback]:
        return await self._store.read(lambda db: practice.waiting_for(db, learner_id))

    async def awards(self, learner_id: str) -> dict[str, int]:
        return await self._store.read(lambda db: awards.best(db, [learner_id])[learner_id])

    async def add_awards(self, earned: Sequence[Award]) -> None:
        await self._store.write(lambda db: awards.add(db, earned))

    async def tallies(self, learner_id: str) -> list[Tally]:
        return await self._store.read(lambda db: tallies.of(db, Turns([learner_id])))

    async def found_plays(self, learner_id: str) -> list[FoundPlay]:
        return await self._store.read(lambda db: found_by(db, learner_id))

    async def last_rules(self, learner_id: str, period: Period) -> dict[str, Json]:
        which = Turns([learner_id], *period)
        return await self._store.read(lambda db: misses.last_played(db, which))

    async def missed(self, learner_id: str, period: Period) -> list[Miss]:
        return await self._store.read(lambda db: misses.missed(db, Turns([learner_id], *period)))

    def saved_file(self, learner_id: str, heading: Json) -> AsyncIterator[bytes]:
        return self._store.export(lambda db: heading | exports.of_learner(db, learner_id))

    async def turn_digests(self, learner_id: str) -> Counter[bytes]:
        return await self._store.read(lambda db: merging.turn_digests(db, learner_id))

    async def merge(self, merge: Merge) -> None:
        rows = await asyncio.to_thread(merging.rows_of, merge)
        await self._store.write(lambda db: merging.write(db, merge, rows))
