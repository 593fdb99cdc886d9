"""The tables' background rounds. They keep no deadline in memory, so a restart loses none."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from random import Random

from zeronine.core.clock import Clock
from zeronine.home.errors import NoTableError, StorageError
from zeronine.home.live_tables import JUMP_SECONDS, LiveTables, Room
from zeronine.home.ports import Jobs, TableLog
from zeronine.home.thinking import think_and_move, thought_due
from zeronine.tables.table import Table

IDLE_SECONDS = 60
# For what another server left due, or else a write that only seemed to fail.
_SECONDS_BETWEEN_LOOKS_SHARED, _SECONDS_BETWEEN_LOOKS = 1, 10
_REST_AFTER_A_FAULT = 60
_LONGEST_REST = 0.9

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
    """Makes bots and clocks act when they are due, and follows what other writers store."""

    def __init__(
        self, tables: LiveTables, log: TableLog, jobs: Jobs, clock: Clock, rng: Random
    ) -> None:
        self._tables, self._log, self._jobs, self._clock, self._rng = tables, log, jobs, clock, rng
        self._looked_at = self._clock_offset = -math.inf
        self._resting: dict[str, float] = {}
        self._following: set[asyncio.Task[None]] = set()
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def rounds(self) -> list[Round]:
        rounds: list[Round] = [
            (0.1, self._move_or_rest),
            (10, self.forget_idle_tables),
        ]
        return [*rounds, (1, self.poll_other_writers)] if self._log.shared else rounds

    async def _move_or_rest(self) -> None:
        """With nothing due, waking ten times a second would be much of what a quiet host costs."""
        self._tables.newly_due.clear()
        await self.make_due_moves()
        if self._tables.soonest_due == math.inf:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_REST):
                    await self._tables.newly_due.wait()

    async def make_due_moves(self) -> None:
        """An idle server must cost next to nothing, so the store is asked only with some cause."""
        await self._follow_the_clock()
        tables, now, moment = self._tables, self._clock.now(), self._clock.monotonic()
        patience = _SECONDS_BETWEEN_LOOKS_SHARED if self._log.shared else _SECONDS_BETWEEN_LOOKS
        if now < tables.soonest_due and moment - self._looked_at < patience:
            return
        self._resting = {table: until for table, until in self._resting.items() if until > moment}
        skipping = [*self._resting, *self._thinking]
        tables.soonest_due, self._looked_at = math.inf, -math.inf
        due, soonest = await self._log.due(now, skipping)
        self._looked_at = moment
        if soonest is not None:
            tables.soonest_due = min(tables.soonest_due, soonest)
        await asyncio.gather(*map(self._move, due))

    async def _follow_the_clock(self) -> None:
        """At the start, and once the clock has been set, stored due times may be far too late."""
        tables, offset = self._tables, self._tables.clock_offset
        if abs(offset - self._clock_offset) >= JUMP_SECONDS:
            soon = self._clock.now() + JUMP_SECONDS
            ahead = await self._log.timed_since(soon)
            await asyncio.gather(*map(self._move, {*ahead, *tables.rooms} - {*self._thinking}))
        self._clock_offset = offset

    async def _move(self, table_id: str) -> None:
        tables = self._tables
        with self._contained(table_id):
            await tables.make_due_moves(table_id)
            room = tables.rooms.get(table_id)
            if room and (due := thought_due(room.table, self._clock.now())):
                thought = self._think(table_id, room.table, due.seat)
                self._thinking[table_id] = asyncio.create_task(thought)

    async def _think(self, table_id: str, table: Table, seat: int) -> None:
        with self._contained(table_id):
            await think_and_move(self._tables, self._jobs, self._rng, table_id, table, seat)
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
            self._resting[table_id] = self._clock.monotonic() + _REST_AFTER_A_FAULT

    async def poll_other_writers(self) -> None:
        """Their notices are only hints. This finds whatever a lost one would have said."""
        watched = [room for room in self._tables.rooms.values() if room.listeners]
        if watched:
            self.hear(await self._log.lengths([room.id for room in watched]))
        # A writer with nobody at a table stops its clock, not knowing that somebody is here.
        await asyncio.gather(*(self._move(room.id) for room in watched if room.table.clock_stopped))

    def hear(self, lengths: Mapping[str, int]) -> None:
        """These tables now have this many entries."""
        for table_id, length in lengths.items():
            room = self._tables.rooms.get(table_id)
            if room and room.listeners and room.table.entries < length:
                task = asyncio.create_task(self._follow(room, length))
                self._following.add(task)
                task.add_done_callback(self._following.discard)

    async def _follow(self, room: Room, length: int) -> None:
        with suppress(StorageError, NoTableError):
            await self._tables.refresh(room, length)

    async def forget_idle_tables(self) -> None:
        rooms, cutoff = self._tables.rooms, self._clock.monotonic() - IDLE_SECONDS
        for room in list(rooms.values()):
            if room.used_at < cutoff and not room.listeners and not room.lock.locked():
                del rooms[room.id]
