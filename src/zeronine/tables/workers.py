"""Processes for work that would hold up the event loop.

Each worker is a fresh interpreter with a pipe at either end, so it inherits no socket or lock, and
its death costs only its own job. It exits when its input closes, however the server ended.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, LifoQueue, SimpleQueue
from typing import TypeVar, TypeVarTuple, cast

from zeronine.core.phrase import reader
from zeronine.words.languages import in_language

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4
_TRIES = 2


class WorkerError(Exception):
    """No worker could be started, or none lived to finish the job."""


class Workers:
    """A process starts only when a job finds none idle. One core is left for the event loop."""

    def __init__(self, size: int | None = None) -> None:
        self.size = size or max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._jobs = 0
        self._threads = ThreadPoolExecutor(self.size, "worker")  # Each waits on one pipe.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        self._started: set[_Worker] = set()
        self._starting = threading.Lock()
        self._closed = False

    @property
    def load(self) -> float:
        """Jobs running or waiting, for each worker. From 1 up, a new job has to wait."""
        return self._jobs / self.size

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """What `function` returns or raises. It must be importable, and safe to run twice."""
        if self._closed:
            raise WorkerError("The workers have been shut down.")
        self._jobs += 1
        try:
            loop, job = asyncio.get_running_loop(), (reader.get().language, function, *arguments)
            return cast(T, await loop.run_in_executor(self._threads, self._do, in_language, job))
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        """Jobs that are running or waiting raise `WorkerError`."""
        self._closed = True
        await asyncio.to_thread(self._stop_all)

    def _do(self, function: object, arguments: object) -> object:
        job = pickle.dumps((function, arguments))
        for _ in range(_TRIES):
            worker = self._idle_worker()
            try:
                answer = worker.ask(job)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._started.discard(worker)
                worker.stop()
                continue
            self._idle.put(worker)
            returned, value = pickle.loads(answer)
            if returned:
                return value
            raise value
        raise WorkerError("The workers died on this job.")

    def _idle_worker(self) -> "_Worker":
        with self._starting:
            if self._closed:
                raise WorkerError("The workers have been shut down.")
            with suppress(Empty):
                while (worker := self._idle.get_nowait()).process.poll() is not None:
                    self._started.discard(worker)
                    worker.stop()
                return worker
            try:
                worker = _Worker()
            except OSError as error:
                raise WorkerError(f"Cannot start a worker: {error}") from error
            self._started.add(worker)
            return worker

    def _stop_all(self) -> None:
        with self._starting:
            for worker in list(self._started):
                worker.process.kill()
        self._threads.shutdown()
        while self._started:
            self._started.pop().stop()


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # Out of the terminal's reach, so that Ctrl-C cannot catch it while it starts.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def ask(self, job: bytes) -> bytes:
        """Both are pickled twice, so that one that cannot be read leaves the pipe in step."""
        assert self.process.stdin
        assert self.process.stdout
        pickle.dump(job, self.process.stdin)
        self.process.stdin.flush()
        return cast(bytes, pickle.load(self.process.stdout))

    def stop(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()
        self.process.wait()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        """On a thread, so that the server's death is noticed in the middle of a job too."""
        try:
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            pickle.dump(_answer(jobs.get()), answers)
            answers.flush()
    finally:
        os._exit(1)


def _answer(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((True, function(*arguments)))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((False, error))


if __name__ == "__main__":
    _serve()
