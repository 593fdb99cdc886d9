"""What a move costs the server beside boardgame.io, and how it holds a school's worth of tables.

Run `npm ci --prefix benchmarks/boardgameio`, then `python benchmarks/server.py`, on Linux.
The exit status is 1 if a target is missed. docs/performance.md gives the method.
"""

import argparse
import asyncio
import gc
import resource
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import processes
import uvloop
from players import BoardgameioTable, Table, Waits, ZeronineTable, leave
from processes import Process

RATIO_TARGET = 1.3  # While playing.
WAIT_TARGET = 100.0  # Milliseconds, at the 99th percentile.
MEMORY_TARGET = 500.0  # Megabytes.

WARM_UP_ROUNDS = 3
SECONDS_BETWEEN_MOVES = 2.0
OPENED_AT_ONCE = 200
PATIENCE = 120  # Seconds. A server that stalls ends the run.


@dataclass
class Cost:
    games: int = 0
    moves: int = 0
    playing: float = 0.0  # Server CPU seconds.
    in_all: float = 0.0  # With making tables, connecting and leaving.


async def open_tables(kind: type[Table], server: Process, count: int) -> list[Table]:
    tables: list[Table] = []
    for start in range(0, count, OPENED_AT_ONCE):
        wanted = min(OPENED_AT_ONCE, count - start)
        tables += await asyncio.gather(*[kind.open(server.port) for _ in range(wanted)])
    return tables


async def play_out(table: Table) -> int:
    moves = 0
    while not table.over:
        await table.move()
        moves += 1
    return moves


async def play_round(kind: type[Table], server: Process, count: int, cost: Cost) -> None:
    async with asyncio.timeout(PATIENCE):
        began = server.cpu_seconds()
        tables = await open_tables(kind, server, count)
        seated = server.cpu_seconds()
        cost.moves += sum(await asyncio.gather(*map(play_out, tables)))
        cost.playing += server.cpu_seconds() - seated
        await asyncio.gather(*map(leave, tables))
        cost.in_all += server.cpu_seconds() - began
        cost.games += count


async def compare(folder: Path, count: int, rounds: int) -> bool:
    """The servers take turns, so that whatever else the machine is doing falls on both."""
    ours, theirs = Cost(), Cost()
    with processes.zeronine(folder) as zeronine, processes.boardgameio() as boardgameio:
        for number in range(-WARM_UP_ROUNDS, rounds):
            await play_round(ZeronineTable, zeronine, count, ours if number >= 0 else Cost())
            await play_round(
                BoardgameioTable, boardgameio, count, theirs if number >= 0 else Cost()
            )
            gc.collect()
    print(f"Moves per server CPU-second, {count} tables at once at full speed")
    print(f"  {'':14}{'games':>8}{'moves':>8}{'playing':>10}{'with set-up':>13}")
    rates = []
    for name, cost in [("zeronine", ours), ("boardgame.io", theirs)]:
        playing, in_all = cost.moves / cost.playing, cost.moves / cost.in_all
        print(f"  {name:14}{cost.games:8}{cost.moves:8}{playing:10.0f}{in_all:13.0f}")
        rates.append((playing, in_all))
    playing, in_all = (our / their for our, their in zip(*rates, strict=True))
    print(f"  {'ratio':30}{playing:10.2f}{in_all:13.2f}")
    return playing >= RATIO_TARGET


async def keep_playing(
    server: Process, table: ZeronineTable, times: Sequence[float], waits: list[Waits]
) -> None:
    """Waits count from when a move was due, so a slow server cannot hide by slowing its load."""
    for due in times:
        await asyncio.sleep(due - time.perf_counter())
        late = max(0.0, time.perf_counter() - due)
        answer, opponent = await table.move()
        waits.append(Waits(late + answer, late + opponent))
        if table.over:
            await leave(table)
            table = await ZeronineTable.open(server.port)
    await asyncio.sleep(SECONDS_BETWEEN_MOVES)  # Until every other table has had its last move.
    await leave(table)


async def play_part(table: ZeronineTable, moves: int, server: Process) -> ZeronineTable:
    for _ in range(moves):
        await table.move()
        if table.over:
            await leave(table)
            table = await ZeronineTable.open(server.port)
    return table


async def hold(folder: Path, count: int, seconds: int) -> bool:
    rng, gap, waits = Random(1), SECONDS_BETWEEN_MOVES, []
    with processes.zeronine(folder) as server:
        async with asyncio.timeout(seconds + PATIENCE):
            tables = await open_tables(ZeronineTable, server, count)
            # Games at every stage, so that they end and are replaced at a steady rate.
            tables = await asyncio.gather(
                *[play_part(table, rng.randrange(12), server) for table in tables]
            )
            start, began = time.perf_counter() + 1, server.cpu_seconds()
            async with asyncio.TaskGroup() as playing:
                for table in tables:
                    first = start + rng.uniform(0, gap)
                    times = [first + gap * turn for turn in range(round(seconds / gap))]
                    playing.create_task(keep_playing(server, table, times, waits))
        busy, memory = (server.cpu_seconds() - began) / seconds, server.peak_megabytes()
    print(f"{count} tables, each moving every {gap:g} s for {seconds} s: {len(waits)} moves (ms)")
    print(f"  {'':22}{'median':>8}{'99%':>8}{'worst':>8}")
    met = memory < MEMORY_TARGET
    for title, each in zip(["answer", "opponent's view"], zip(*waits, strict=True), strict=True):
        times = sorted(1000 * wait for wait in each)
        median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
        print(f"  {title:22}{median:8.1f}{slow:8.1f}{times[-1]:8.1f}")
        met &= slow < WAIT_TARGET
    print(f"  The server used {busy:.0%} of one core, and at most {memory:.0f} MB.")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["compare", "hold"])
    parser.add_argument("--tables", type=int, default=200, help="at once, when comparing")
    parser.add_argument("--rounds", type=int, default=20, help="of that many games")
    parser.add_argument("--held", type=int, default=1500, help="tables to hold")
    parser.add_argument("--seconds", type=int, default=90, help="to hold them for")
    parser.add_argument("--folder", type=Path, default=Path(), help="on the disk to commit to")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The players' own pauses would be taken for the server's.
    met = []
    if options.only != "hold":
        with processes.reporting_noise():
            met.append(uvloop.run(compare(options.folder, options.tables, options.rounds)))
    if options.only != "compare":
        with processes.reporting_noise():
            met.append(uvloop.run(hold(options.folder, options.held, options.seconds)))
    targets = f"{RATIO_TARGET:g} times, {WAIT_TARGET:g} ms and {MEMORY_TARGET:g} MB"
    print(f"Targets of {targets}: {'met' if all(met) else 'MISSED'}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
