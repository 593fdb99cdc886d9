"""The runner's background rounds. They keep no deadline in memory, so a restart loses none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from zeronine.store.database import StorageError
from zeronine.tables.runner import NoTableError, Runner

IDLE_SECONDS = 120
_REST_AFTER_A_FAULT = 60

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
        self._resting: dict[str, float] = {}

    def rounds(self) -> list[tuple[float, Callable[[], Awaitable[None]]]]:
        return [(0.1, self.make_due_moves), (10, self.forget_idle_tables)]

    async def make_due_moves(self) -> None:
        now = self._runner.now()
        self._resting = {table: until for table, until in self._resting.items() if until > now}
        due = await self._runner.store.due_tables(now, skipping=list(self._resting))
        await asyncio.gather(*map(self._move, due))

    async def _move(self, table_id: str) -> None:
        try:
            with suppress(StorageError, NoTableError):
                await self._runner.make_due_moves(table_id)
        except Exception:
            # One damaged table must not hold up the others, or flood the log.
            logger.exception("Table %s cannot be played on.", table_id)
            self._resting[table_id] = self._runner.now() + _REST_AFTER_A_FAULT

    async def forget_idle_tables(self) -> None:
        rooms, cutoff = self._runner.rooms, self._runner.now() - IDLE_SECONDS
        for room in list(rooms.values()):
            if room.used_at < cutoff and not room.listeners and not room.lock.locked():
                del rooms[room.id]
