"""What a whole school costs a server, and how a lesson's cost follows its size.

Run `python benchmarks/school.py`. The exit status is 1 if a target is missed.

school  1,000 pupils in 30 lessons, with the coach on and every live board and projector open. Each
        table moves every 10 s on average. Some turns begin with hints or a wrong answer, finished
        games are played again, and one pupil comes late to each lesson.
idle    One lesson of 35 at their tables, with its live board and projector open. Nobody moves.
tap     The server's CPU time for a tap on a name, in classes of 35 and of 350, with the others
        waiting on their orders. It runs from the tap until the new page waits on its own orders.
"""

import argparse
import asyncio
import ctypes
import resource
import sys
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from classroom import Habits, Lesson, Pupil, keep_refreshing, open_lesson
from processes import Process, reporting_noise, zeronine

PRESETS = ("zero-sum:2", "get9:1", "zero-sum:2", "get9:2", "get9:3", "get9:4")
MOVE_SECONDS = 10
LONGEST_WAIT_MS, MOST_OF_A_CORE, MOST_MEGABYTES = 100, 50, 300
MOST_OF_A_CORE_WHEN_IDLE = 0.5
SMALL, LARGE, TAPS, MOST_TIMES_AS_DEAR = 35, 350, 10, 2


def family_of(server: Process) -> list[Process]:
    """It and its worker processes."""
    lists = Path(f"/proc/{server.pid}/task").glob("*/children")
    children = [int(pid) for each in lists for pid in each.read_text().split()]
    return [server, *(each for pid in children for each in family_of(Process(pid, server.port)))]


def cpu_seconds(server: Process) -> float:
    """From each process's own CPU clock, since the ticks in /proc are longer than a tap."""
    seconds, clock = 0.0, ctypes.c_int()
    for process in family_of(server):
        if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)) == 0:
            seconds += time.clock_gettime(clock.value)
    return seconds


async def percent_of_a_core(server: Process, seconds: float) -> float:
    began, before = time.monotonic(), cpu_seconds(server)
    await asyncio.sleep(seconds)
    return 100 * (cpu_seconds(server) - before) / (time.monotonic() - began)


def meets(what: str, figure: float, target: float, unit: str) -> bool:
    verdict = "met" if figure < target else "MISSED"
    print(f"  {what}: {figure:.2f}{unit}. Target under {target}{unit}: {verdict}")
    return figure < target


class Building:
    """Everyone who is using the server. A fault in any of their pages ends the run."""

    def __init__(self, server: Process, habits: Habits, group: asyncio.TaskGroup) -> None:
        self._server, self._habits, self._group = server, habits, group
        self.tasks: list[asyncio.Task[None]] = []
        self.pupils: list[Pupil] = []

    def run(self, job: Coroutine[Any, Any, None]) -> None:
        self.tasks.append(self._group.create_task(job))

    def open_screens(self, lesson: Lesson) -> None:
        self.run(keep_refreshing(lesson.teacher, lesson.board))
        self.run(keep_refreshing(lesson.teacher, f"{lesson.board}/projector"))

    async def arrive(self, lesson: Lesson, pupil_id: str) -> Pupil:
        self.pupils.append(pupil := Pupil(self._server.port, lesson, pupil_id, self._habits))
        await pupil.look_at_names()
        return pupil

    async def tap(self, pupil: Pupil) -> None:
        self.run(pupil.take_part())
        await pupil.is_waiting.wait()

    async def join(self, lesson: Lesson, pupil_ids: list[str], after: float = 0) -> None:
        await asyncio.sleep(after)
        for pupil_id in pupil_ids:
            await self.tap(await self.arrive(lesson, pupil_id))

    async def start(self, lesson: Lesson) -> None:
        await lesson.teacher.submit(lesson.board, action="start")
        while not all(pupil.games for pupil in self.pupils):
            await asyncio.sleep(0.05)


@asynccontextmanager
async def building_with(server: Process, habits: Habits) -> AsyncIterator[Building]:
    async with asyncio.TaskGroup() as group:
        building = Building(server, habits, group)
        yield building
        for task in building.tasks:
            task.cancel()
    for pupil in building.pupils:
        pupil.leave()


async def school(server: Process, options: argparse.Namespace) -> bool:
    habits, count = Habits(MOVE_SECONDS), options.lessons
    sizes = [len(range(number, options.pupils, count)) for number in range(count)]
    print(f"{options.pupils:,} pupils in {count} lessons, for {options.seconds} s")
    async with building_with(server, habits) as building:
        lessons = []
        for number, size in enumerate(sizes):
            preset = PRESETS[number % len(PRESETS)]
            lessons.append(lesson := await open_lesson(server.port, size, preset))
            building.open_screens(lesson)
            await building.join(lesson, lesson.pupils[1:])
            await building.start(lesson)
        hurried = -1
        while hurried != habits.hurried:
            hurried = habits.hurried
            await asyncio.sleep(2)
        await asyncio.sleep(MOVE_SECONDS)
        print("  Everyone is playing.", flush=True)
        habits.waits.clear()
        games = sum(pupil.games for pupil in building.pupils) + count
        for lesson in lessons:
            late = habits.rng.uniform(0, 0.9 * options.seconds)
            building.run(building.join(lesson, lesson.pupils[:1], late))
        share = await percent_of_a_core(server, options.seconds)
        waits = {what: list(seconds) for what, seconds in habits.waits.items()}
        again = sum(pupil.games for pupil in building.pupils) - games
    for what, seconds in sorted(waits.items()):
        middle, longest = 1000 * median(seconds), 1000 * max(seconds)
        print(f"  {len(seconds):6,} {what}: median {middle:.1f} ms, longest {longest:.1f} ms")
    print(f"  {again:6,} times, a pupil sat down to another game")
    slow = 1000 * quantiles([each for some in waits.values() for each in some], n=100)[98]
    megabytes = sum(process.peak_megabytes() for process in family_of(server))
    verdicts = [
        meets("99th percentile of all waits", slow, LONGEST_WAIT_MS, " ms"),
        meets("Share of a core", share, MOST_OF_A_CORE, "%"),
        meets("Peak memory, with workers", megabytes, MOST_MEGABYTES, " MB"),
    ]
    return all(verdicts)


async def idle(server: Process, options: argparse.Namespace) -> bool:
    print(f"An idle lesson of {SMALL}, for {options.seconds} s")
    async with building_with(server, Habits(None)) as building:
        lesson = await open_lesson(server.port, SMALL, PRESETS[0])
        building.open_screens(lesson)
        await building.join(lesson, lesson.pupils)
        await building.start(lesson)
        await asyncio.sleep(5)
        share = await percent_of_a_core(server, options.seconds)
    return meets("Share of a core, for the whole server", share, MOST_OF_A_CORE_WHEN_IDLE, "%")


async def tap_costs(server: Process, size: int) -> tuple[float, float]:
    """Milliseconds, at the median: while the class gathers, and once it has started."""
    async with building_with(server, Habits(None)) as building:
        lesson = await open_lesson(server.port, size + TAPS, PRESETS[0])

        async def cost_of(pupil_ids: list[str]) -> float:
            costs = []
            for pupil_id in pupil_ids:
                pupil = await building.arrive(lesson, pupil_id)
                await asyncio.sleep(0.03)
                before = cpu_seconds(server)
                await building.tap(pupil)
                await asyncio.sleep(0.03)  # For whatever the tap has set off.
                costs.append(1000 * (cpu_seconds(server) - before))
            return median(costs)

        await building.join(lesson, lesson.pupils[: size - TAPS])
        gathering = await cost_of(lesson.pupils[size - TAPS : size])
        await building.start(lesson)
        await asyncio.sleep(1)
        return gathering, await cost_of(lesson.pupils[size:])


async def tap(server: Process, options: argparse.Namespace) -> bool:
    print(f"A tap on a name, with {SMALL} pupils and with {LARGE}")
    await tap_costs(server, SMALL)  # A server's first pages cost more.
    small, large = await tap_costs(server, SMALL), await tap_costs(server, LARGE)
    verdicts = [
        meets(f"{when}, {few:.1f} and {many:.1f} ms", many / few, MOST_TIMES_AS_DEAR, " times")
        for when, few, many in zip(("Gathering", "As a latecomer"), small, large, strict=True)
    ]
    return all(verdicts)


def main() -> int:
    parts = {"school": school, "idle": idle, "tap": tap}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--pupils", type=int, default=1000)
    parser.add_argument("--lessons", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=120, help="of measuring")
    parser.add_argument("--folder", type=Path, default=Path(), help="on a real disk")
    options, verdicts = parser.parse_args(), []
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in [options.only] if options.only else parts:
        with reporting_noise(), zeronine(options.folder) as server:
            verdicts.append(asyncio.run(parts[name](server, options)))
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
