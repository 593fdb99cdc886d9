"""Processes for work that would hold up the event loop.

There are two lanes, each with its own processes, so that a player never waits behind a PDF.
A worker is a fresh interpreter, which inherits no socket or lock. It exits with the server.
"""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import NamedTuple, TypeVar, TypeVarTuple, cast

from pebble import ProcessExpired, ProcessPool

from zeronine.home.errors import JobError
from zeronine.words.languages import as_spoken, in_language

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4
_TRIES = 2


class TimeLimits(NamedTuple):
    """The seconds that a job may wait for a worker, and then run for."""

    waiting: float
    running: float


_URGENT = TimeLimits(waiting=10, running=15)
_ORDINARY = TimeLimits(waiting=30, running=60)


class Workers:
    """The `Jobs` port. Each lane has up to `size` processes, and starts one when none is idle."""

    def __init__(
        self,
        size: int | None = None,
        urgent: TimeLimits = _URGENT,
        ordinary: TimeLimits = _ORDINARY,
    ) -> None:
        size = size or max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._urgent, self._ordinary = _Lane(size, urgent), _Lane(size, ordinary)

    @property
    def load(self) -> float:
        return self._urgent.load

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return cast(T, await self._ordinary.run(function, *arguments))

    async def run_urgently(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return cast(T, await self._urgent.run(function, *arguments))

    async def warm_up(self, function: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        await asyncio.to_thread(function, *arguments)

    async def close(self) -> None:
        """Jobs that are running or waiting raise `JobError`."""
        await asyncio.gather(self._urgent.close(), self._ordinary.close())


class _Lane:
    """Each worker is a pool of one, so that replacing it costs no other job.

    Jobs are timed here. The pool's own limit starts when a worker takes a job up, which a frozen
    one never does, and it counts by the time of day.
    """

    def __init__(self, size: int, limits: TimeLimits) -> None:
        self._size, self._limits = size, limits
        self._places = asyncio.Semaphore(size)
        self._idle: list[ProcessPool] = []
        self._busy: dict[ProcessPool, asyncio.Future[object]] = {}
        self._stopping: set[asyncio.Future[None]] = set()
        self._jobs = 0
        self._closed = False

    @property
    def load(self) -> float:
        return self._jobs / self._size

    async def run(self, *job: object) -> object:
        self._jobs += 1
        try:
            await self._take_a_place()
            try:
                return await self._run_in_place((as_spoken(), *job))
            finally:
                self._places.release()
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        self._closed = True
        for answer in self._busy.values():
            answer.cancel()
        for worker in [*self._idle, *self._busy]:
            self._retire(worker)
        self._idle.clear()
        self._busy.clear()
        await asyncio.gather(*self._stopping)

    async def _take_a_place(self) -> None:
        try:
            async with asyncio.timeout(self._limits.waiting):
                await self._places.acquire()
        except TimeoutError:
            raise JobError("No worker came free in time.") from None

    async def _run_in_place(self, job: tuple[object, ...]) -> object:
        for _ in range(_TRIES):
            worker, answer = self._hand_out(job)
            self._busy[worker] = answer
            try:
                await asyncio.wait([answer], timeout=self._limits.running)
            finally:
                if self._busy.pop(worker, None):
                    answer.cancel()
                    if answer.cancelled() or _worker_died(answer):
                        self._retire(worker)
                    else:
                        self._idle.append(worker)
            if answer.cancelled():
                self._refuse_if_closed()
                raise JobError("A job ran out of time.")
            if not _worker_died(answer):
                return answer.result()
        raise JobError("The workers died on this job.")

    def _hand_out(self, job: tuple[object, ...]) -> tuple[ProcessPool, asyncio.Future[object]]:
        self._refuse_if_closed()
        spawning = multiprocessing.get_context("spawn")
        fresh = not self._idle
        worker = (
            ProcessPool(1, initializer=_exit_with_the_server, context=spawning)
            if fresh
            else self._idle.pop()
        )
        try:
            return worker, asyncio.wrap_future(worker.schedule(in_language, job))
        except (OSError, RuntimeError) as error:
            self._retire(worker)
            if fresh:
                raise JobError(f"Cannot start a worker: {error!r}") from error
            return self._hand_out(job)  # That one died while it was idle.

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise JobError("The workers have been shut down.")

    def _retire(self, worker: ProcessPool) -> None:
        worker.stop()  # type: ignore[no-untyped-call]
        stopped = asyncio.get_running_loop().run_in_executor(None, worker.join)
        self._stopping.add(stopped)
        stopped.add_done_callback(self._stopping.discard)


def _worker_died(answer: asyncio.Future[object]) -> bool:
    return isinstance(answer.exception(), ProcessExpired | BrokenExecutor)


def _exit_with_the_server() -> None:
    """On a thread, so that the server's death is noticed in the middle of a job too."""
    server = multiprocessing.parent_process()
    assert server

    def watch() -> None:
        server.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
