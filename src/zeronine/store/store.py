"""The store as the event loop uses it: reads on threads, and one writer that batches."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from zeronine.core.json_chunks import json_chunks
from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError, DamagedError, StorageError
from zeronine.home.ports import Append
from zeronine.store import table_log
from zeronine.store.damage import HOW_TO_RESTORE, damage_at_a_glance, is_damage
from zeronine.store.database import Database

T = TypeVar("T")

# A commit costs as much as several moves, so a busy writer lets a few more gather for the next.
_BUSY_BATCH = 3
_GATHERING_SECONDS = 0.015

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.shared = database.shared
        self.damage: str | None = None  # What is wrong, once anything has been found to be.
        self._streaming = asyncio.Lock()
        self._readers = ThreadPoolExecutor(3, "store-read")
        self._writer = ThreadPoolExecutor(1, "store-write")
        self._queue: list[tuple[Append, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._failing: set[ThreadPoolExecutor] = set()

    def append(self, append: Append) -> asyncio.Future[None]:
        """Done once the entries are on disk. Raises `ConflictError` or `StorageError`."""
        stored = asyncio.get_running_loop().create_future()
        self._queue.append((append, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return stored

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await self._on_thread(self._readers, self._connected, query)

    async def export(self, document: Callable[[Database], Json]) -> AsyncIterator[bytes]:
        """As JSON. `document` makes its own short reads, and all exports share one reader."""

        def written() -> Iterator[bytes]:
            yield from json_chunks(document(self.database))

        chunks = written()
        while True:
            async with self._streaming:
                chunk = await self._on_thread(self._readers, lambda: next(chunks, None))
            if chunk is None:
                return
            yield chunk

    async def check(self, find_damage: Callable[[Connection], str | None]) -> None:
        """Raises `DamagedError` if this finds damage, or anything has before."""
        if not self.damage and (found := await self.read(find_damage)):
            self._report_damage(found)
        if self.damage:
            raise DamagedError

    async def check_health(self) -> None:
        """Quickly. Raises `StorageError` or `DamagedError`."""
        await self.check(damage_at_a_glance)
        await self.read(table_log.soonest_due)

    async def between_writes(self, job: Callable[[Connection], T]) -> T:
        """For what changes the file but cannot be done in a transaction."""
        return await self._on_thread(self._writer, self._connected, job)

    async def write(self, change: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self._writing() as connection:
                    return change(connection)
            except IntegrityError:
                raise ConflictError from None

        return await self._on_thread(self._writer, run)

    def listen(self, hear: Callable[[dict[str, int]], None]) -> None:
        """Call `hear`, on this event loop, with the new lengths of tables that any server wrote."""
        loop = asyncio.get_running_loop()

        def pass_on(lengths: dict[str, int]) -> None:
            loop.call_soon_threadsafe(hear, lengths)

        self.database.listen(pass_on)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.database.close()

    def _connected(self, job: Callable[[Connection], T]) -> T:
        with self.database.reading() as connection:
            return job(connection)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        """SQLite would go on taking changes for a file that has gone, and lose them at the end."""
        with self.database.writing() as connection:
            if cause := damage_at_a_glance(connection):
                self._report_damage(cause)
                raise DamagedError
            yield connection

    def _report_damage(self, cause: str) -> None:
        if self.damage is None:
            self.damage = cause
            logger.critical("The database is damaged (%s). %s", cause, HOW_TO_RESTORE)

    async def _flush(self) -> None:
        """Whatever arrives during one commit shares the next, so a busy disk costs little."""
        while self._queue:
            batch, self._queue = self._queue, []
            # One order for every server, so that their transactions cannot deadlock.
            batch.sort(key=lambda queued: queued[0].table_id)
            appends = [append for append, _ in batch]
            faults: Sequence[Exception | None]
            try:
                faults = await self._on_thread(self._writer, self._commit, appends)
            except Exception as error:
                faults = [error] * len(batch)
            for (_, stored), fault in zip(batch, faults, strict=True):
                if stored.cancelled():
                    continue
                if fault:
                    stored.set_exception(fault)
                else:
                    stored.set_result(None)
            if len(batch) >= _BUSY_BATCH:
                await asyncio.sleep(_GATHERING_SECONDS)
        self._flushing = None

    def _commit(self, appends: list[Append]) -> list[Exception | None]:
        try:
            with self._writing() as connection:
                table_log.write(connection, appends)
                lengths = {each.table_id: each.start + len(each.entries) for each in appends}
                self.database.announce(connection, lengths)
        except IntegrityError:
            if len(appends) == 1:
                return [ConflictError()]
            half = len(appends) // 2
            return self._commit(appends[:half]) + self._commit(appends[half:])
        return [None] * len(appends)

    async def _on_thread(
        self, threads: ThreadPoolExecutor, job: Callable[..., T], *args: object
    ) -> T:
        verb = "written" if threads is self._writer else "read"
        run = copy_context().run  # A job may word something for whoever asked for it.
        try:
            result = await asyncio.get_running_loop().run_in_executor(threads, run, job, *args)
        except SQLAlchemyError as error:
            original = getattr(error, "orig", error)
            cause = " ".join(str(original).split())
            if is_damage(original):
                self._report_damage(cause)
            if self.damage:
                raise DamagedError from error
            if threads not in self._failing:
                self._failing.add(threads)
                logger.error("The database cannot be %s: %s", verb, cause)
            raise StorageError from error
        # A write that has nothing to change succeeds even on a full disk, so only a move tells.
        if threads in self._failing and (threads is self._readers or job == self._commit):
            self._failing.discard(threads)
            logger.warning("The database can be %s again.", verb)
        return result
