"""The runner's background rounds. They keep no deadline in memory, so a restart loses none."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from zeronine.store import table_log
from zeronine.store.database import StorageError
from zeronine.tables.runner import JUMP_SECONDS, NoTableError, Room, Runner
from zeronine.tables.table import Table
from zeronine.tables.thinking import think_and_move, thought_due

IDLE_SECONDS = 60
# For what another server left due, or else a write that only seemed to fail.
_SECONDS_BETWEEN_LOOKS_SHARED, _SECONDS_BETWEEN_LOOKS = 1, 10
_REST_AFTER_A_FAULT = 60

Round = tuple[float, Callable[[], Awaitable[None]]]

logger = logging.getLogger(__name__)


async def every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except StorageError:
            pass  # The store has said so, and the next round tries again.
        except Exception:
            logger.exception("A background job failed.")
        await asyncio.sleep(seconds)


class Upkeep:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._looked_at = self._clock_offset = -math.inf
        self._resting: dict[str, float] = {}
        self._following: set[asyncio.Task[None]] = set()
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def rounds(self) -> list[Round]:
        rounds: list[Round] = [
            (0.1, self.make_due_moves),
            (10, self.forget_idle_tables),
        ]
        return [*rounds, (1, self.poll_other_servers)] if self._runner.store.shared else rounds

    async def make_due_moves(self) -> None:
        """An idle server must cost next to nothing, so the store is asked only with some cause."""
        await self._follow_the_clock()
        runner, now, moment = self._runner, self._runner.now(), self._runner.clock.monotonic()
        patience = _SECONDS_BETWEEN_LOOKS_SHARED if runner.store.shared else _SECONDS_BETWEEN_LOOKS
        if now < runner.soonest_due and moment - self._looked_at < patience:
            return
        self._resting = {table: until for table, until in self._resting.items() if until > moment}
        skipping = [*self._resting, *self._thinking]
        runner.soonest_due, self._looked_at = math.inf, -math.inf
        due, soonest = await runner.store.read(
            lambda db: (table_log.due_tables(db, now, skipping), table_log.soonest_due(db))
        )
        self._looked_at = moment
        if soonest is not None:
            runner.soonest_due = min(runner.soonest_due, soonest)
        await asyncio.gather(*map(self._move, due))

    async def _follow_the_clock(self) -> None:
        """At the start, and once the clock has been set, stored due times may be far too late."""
        runner, offset = self._runner, self._runner.clock_offset
        if abs(offset - self._clock_offset) >= JUMP_SECONDS:
            soon = runner.now() + JUMP_SECONDS
            ahead = await runner.store.read(lambda db: table_log.timed_since(db, soon))
            await asyncio.gather(*map(self._move, {*ahead, *runner.rooms} - {*self._thinking}))
        self._clock_offset = offset

    async def _move(self, table_id: str) -> None:
        runner = self._runner
        with self._contained(table_id):
            await runner.make_due_moves(table_id)
            room = runner.rooms.get(table_id)
            if room and (due := thought_due(room.table, runner.now())):
                thought = self._think(table_id, room.table, due.seat)
                self._thinking[table_id] = asyncio.create_task(thought)

    async def _think(self, table_id: str, table: Table, seat: int) -> None:
        with self._contained(table_id):
            await think_and_move(self._runner, table_id, table, seat)
        del self._thinking[table_id]

    async def stop_thinking(self) -> None:
        """The turns stay due, for the next server to take up."""
        for task in self._thinking.values():
            task.cancel()
        await asyncio.gather(*self._thinking.values(), return_exceptions=True)

    @contextmanager
    def _contained(self, table_id: str) -> Iterator[None]:
        try:
            with suppress(StorageError, NoTableError):
                yield
        except Exception:
            # One damaged table must not hold up the others, or flood the log.
            logger.exception("Table %s cannot be played on.", table_id)
            self._resting[table_id] = self._runner.clock.monotonic() + _REST_AFTER_A_FAULT

    async def poll_other_servers(self) -> None:
        """Their notices are only hints. This finds whatever a lost one would have said."""
        watched = [room.id for room in self._runner.rooms.values() if room.listeners]
        if watched:
            self.hear(await self._runner.store.read(lambda db: table_log.lengths(db, watched)))

    def hear(self, lengths: Mapping[str, int]) -> None:
        """These tables now have this many entries."""
        for table_id, length in lengths.items():
            room = self._runner.rooms.get(table_id)
            if room and room.listeners and room.table.entries < length:
                task = asyncio.create_task(self._follow(room, length))
                self._following.add(task)
                task.add_done_callback(self._following.discard)

    async def _follow(self, room: Room, length: int) -> None:
        with suppress(StorageError, NoTableError):
            await self._runner.refresh(room, length)

    async def forget_idle_tables(self) -> None:
        rooms, cutoff = self._runner.rooms, self._runner.clock.monotonic() - IDLE_SECONDS
        for room in list(rooms.values()):
            if room.used_at < cutoff and not room.listeners and not room.lock.locked():
                del rooms[room.id]
