"""Plays a match in batches, in order, on as many cores as are worth starting."""

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context

from zeronine.research.match import Batch, Match

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)  # Ctrl-C, and `kill` or a scheduler.
_BATCH_SECONDS = 0.1  # Short enough for a smooth progress bar, and a quick stop.
_WORTH_SHARING = 1.0  # Seconds of work. Starting other processes can take a good part of one.
_MOST_JOBS_ON_WINDOWS = 61  # `ProcessPoolExecutor` refuses more.


class TooManyJobsError(Exception):
    """The system will not start so many processes."""


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def allowed_jobs(jobs: int, platform: str = sys.platform) -> int:
    return min(jobs, _MOST_JOBS_ON_WINDOWS) if platform == "win32" else jobs


def batches(match: Match, games: int, jobs: int | None) -> Generator[Batch, None, None]:
    """With `jobs` None, short runs stay in this process and long ones use every core."""
    played, size = 0, 1
    while played < games:
        numbers, began = range(played, min(played + size, games)), time.perf_counter()
        batch = match.play(numbers)
        seconds = time.perf_counter() - began
        yield batch
        played = numbers.stop
        if seconds < _BATCH_SECONDS / 2:
            size *= 2
        elif jobs is None and seconds / len(numbers) * (games - played) > _WORTH_SHARING:
            jobs = usable_cores()
        if (jobs or 1) > 1 and (seconds >= _BATCH_SECONDS / 2 or size * 8 > games):
            try:
                yield from _shared_out(match, range(played, games), size, allowed_jobs(jobs or 1))
            except OSError as error:
                raise TooManyJobsError(error.strerror) from None
            return


def _shared_out(match: Match, numbers: range, size: int, jobs: int) -> Iterator[Batch]:
    """Only a few batches are handed out ahead, so memory stays flat for any number of games."""
    # A fork starts at once, with the solver's tables built. It is safe only with no other thread.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    pool, others = ProcessPoolExecutor(jobs, get_context(method)), set(active_children())
    waiting: deque[Future[Batch]] = deque()
    try:
        for start in range(0, len(numbers), size):
            with _children_deaf_to_stop_signals():
                waiting.append(pool.submit(match.play, numbers[start : start + size]))
            if len(waiting) > 4 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for child in set(active_children()) - others:
            child.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _children_deaf_to_stop_signals() -> Iterator[None]:
    """They reach every process, and only this one should answer. A child inherits the block."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
