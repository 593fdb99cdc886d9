import asyncio
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from tests.servers import PATIENCE
from zeronine.web.workers import JobError, TimeLimits, Workers

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")


def with_workers(steps, size=1, **limits):
    async def run():
        workers = Workers(size, **limits)
        try:
            await asyncio.wait_for(steps(workers), PATIENCE)
        finally:
            await workers.close()

    asyncio.run(run())


def test_a_job_runs_in_another_process_which_is_kept_for_the_next():
    async def steps(workers):
        assert await workers.run(divmod, 20, 9) == (2, 2)
        assert await workers.run(os.getpid) == await workers.run(os.getpid) != os.getpid()

    with_workers(steps, size=2)


def test_a_job_that_raises_or_prints_leaves_its_worker_sound():
    async def steps(workers):
        worker = await workers.run(os.getpid)
        with pytest.raises(ZeroDivisionError):
            await workers.run(divmod, 9, 0)
        await workers.run(print, "Hello")
        assert await workers.run(os.getpid) == worker

    with_workers(steps)


def test_no_process_starts_before_a_job():
    before = set(multiprocessing.active_children())

    async def steps(workers):
        assert set(multiprocessing.active_children()) <= before

    with_workers(steps)


@posix_only
def test_failing_to_start_is_a_worker_error_and_the_next_job_tries_again():
    import resource

    async def steps(workers):
        files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, files[1]))
        try:
            with pytest.raises(JobError, match="Cannot start"):
                await workers.run(os.getpid)
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, files)
        assert await workers.run(abs, -9) == 9

    with_workers(steps)


def test_an_urgent_job_does_not_wait_behind_ordinary_ones():
    async def steps(workers):
        slow = [asyncio.create_task(workers.run(time.sleep, 3600)) for _ in range(3)]
        await asyncio.sleep(0)
        assert await workers.run_urgently(abs, -9) == 9
        assert not any(job.done() for job in slow)
        await workers.close()
        await asyncio.gather(*slow, return_exceptions=True)

    with_workers(steps)


def test_waiting_for_a_worker_has_a_limit():
    async def steps(workers):
        slow = asyncio.create_task(workers.run(time.sleep, 3600))
        await asyncio.sleep(0)
        with pytest.raises(JobError, match="No worker came free"):
            await workers.run(abs, -9)
        slow.cancel()

    with_workers(steps, ordinary=TimeLimits(waiting=0.01, running=3600))


def test_a_job_that_runs_too_long_is_given_up():
    async def steps(workers):
        with pytest.raises(JobError, match="out of time"):
            await workers.run_urgently(time.sleep, 3600)

    with_workers(steps, urgent=TimeLimits(waiting=3600, running=0.01))


@posix_only
@pytest.mark.parametrize("job_size", [1, 1_000_000], ids=["small", "more than a pipe holds"])
def test_a_frozen_worker_is_killed_and_replaced(monkeypatch, job_size):
    class Limits:
        waiting = running = PATIENCE

    async def steps(workers):
        frozen = await workers.run(os.getpid)
        os.kill(frozen, signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(Limits, "running", 0.2)
            with pytest.raises(JobError, match="out of time"):
                await workers.run(len, bytes(job_size))
        assert await workers.run(os.getpid) != frozen
        await workers.close()
        with pytest.raises(ProcessLookupError):
            os.kill(frozen, 0)

    with_workers(steps, ordinary=Limits)


def test_a_job_whose_caller_has_gone_does_not_hold_up_the_next():
    async def steps(workers):
        abandoned = asyncio.create_task(workers.run(time.sleep, 3600))
        await asyncio.sleep(0)
        abandoned.cancel()
        assert await workers.run(abs, -9) == 9

    with_workers(steps)


def test_load_counts_running_and_waiting_jobs_and_closing_ends_them():
    async def steps(workers):
        await workers.run_urgently(os.getpid)
        jobs = [asyncio.create_task(workers.run_urgently(time.sleep, 3600)) for _ in range(3)]
        await asyncio.sleep(0)
        assert workers.load == 1.5
        await workers.close()
        for job in [*jobs, workers.run(os.getpid)]:
            with pytest.raises(JobError):
                await job
        assert workers.load == 0

    with_workers(steps, size=2)


def test_a_dead_worker_is_replaced_and_a_job_that_kills_every_worker_is_given_up():
    async def steps(workers):
        first = await workers.run(os.getpid)
        os.kill(first, signal.SIGTERM)
        assert await workers.run(os.getpid) != first
        with pytest.raises(JobError):
            await workers.run(os._exit, 1)
        assert await workers.run(abs, -9) == 9

    with_workers(steps)


@posix_only
def test_a_worker_ignores_ctrl_c():
    async def steps(workers):
        worker = await workers.run(os.getpid)
        os.kill(worker, signal.SIGINT)
        assert await workers.run(os.getpid) == worker

    with_workers(steps)


@posix_only
def test_a_worker_keeps_none_of_the_servers_sockets_open():
    async def steps(workers):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            ours.set_inheritable(True)
            await workers.run(os.getpid)
            ours.close()
            assert theirs.recv(1, socket.MSG_DONTWAIT) == b""

    with_workers(steps)


def test_a_busy_worker_exits_when_its_server_is_killed():
    job = "import sys, time; print('busy', file=sys.stderr, flush=True); time.sleep(120)"
    script = (
        "import asyncio; from zeronine.web.workers import Workers;"
        f"asyncio.run(Workers().run(exec, {job!r}))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as server:
        assert server.stderr.readline().strip() == b"busy"
        server.kill()
        # The worker shares this pipe, so it ends only when both have gone.
        assert b"Traceback" not in server.communicate(timeout=PATIENCE)[1]
