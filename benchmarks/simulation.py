"""Whole games on one core, beside RLCard's uno and OpenSpiel's crazy_eights in the same run.

    pip install rlcard==1.2.0 open_spiel==2.0.2
    python benchmarks/simulation.py

The exit status is 1 if a target is missed. Ours is the real command, judged by the `moves` and
`seconds` that it reports. Every player, ours or theirs, finds its legal moves each turn.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median

from processes import reporting_noise

TARGETS = {"zero-sum": 1.5, "get9": 2.0}  # Times RLCard's rate.
GAMES = {"zero-sum": 20_000, "get9": 4_000}
TWO_JOBS = 1.7
FLAT = 1.1  # Peak memory after a million games, over that after ten thousand.
PEER_SECONDS = 2.0


def simulate(game: str, games: int, jobs: int) -> tuple[float, float]:
    """Moves a second, and the peak megabytes of its biggest process."""
    options = ["--bots", "greedy,greedy", "--games", str(games), "--jobs", str(jobs), "--json"]
    command = [sys.executable, "-m", "zeronine", "simulate", game, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        report = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    return report["moves"] / report["seconds"], usage.ru_maxrss * 1024 / 1e6


def peer_rate(play_one: Callable[[], int]) -> float:
    began, moves = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < PEER_SECONDS:
        moves += play_one()
    return moves / seconds


def uno() -> float:
    import rlcard

    table, rng = rlcard.make("uno", config={"seed": 0}), Random(0)

    def play_one() -> int:
        (state, _), moves = table.reset(), 0
        while not table.is_over():
            (state, _), moves = table.step(rng.choice(list(state["legal_actions"]))), moves + 1
        return moves

    return peer_rate(play_one)


def crazy_eights() -> float:
    """Dealing and drawing are moves of chance there, and are counted as moves."""
    import pyspiel

    game, rng = pyspiel.load_game("crazy_eights", {"players": 2}), Random(0)

    def play_one() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return peer_rate(play_one)


def judged(what: str, figure: str, is_met: bool) -> bool:
    print(f"{what:34} {figure:44} {'met' if is_met else 'MISSED'}")
    return is_met


def beside_peers(rounds: int) -> bool:
    runs = {"RLCard uno": uno, "OpenSpiel crazy_eights": crazy_eights}
    runs |= {game: lambda game=game: simulate(game, GAMES[game], 1)[0] for game in GAMES}
    rates = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            rates[name].append(run())
    for name, seen in rates.items():
        print(
            f"{name:34} {median(seen):9,.0f} moves a second ({min(seen):,.0f} to {max(seen):,.0f})"
        )
    ratios = {game: median(rates[game]) / median(rates["RLCard uno"]) for game in TARGETS}
    met = [
        judged(f"{game} over RLCard", f"{ratio:.2f}, for {TARGETS[game]}", ratio >= TARGETS[game])
        for game, ratio in ratios.items()
    ]
    return all(met)


def on_two_cores(rounds: int) -> bool:
    met = []
    for game, games in GAMES.items():
        pairs = [[simulate(game, 5 * games, jobs)[0] for jobs in (1, 2)] for _ in range(rounds)]
        ratio = median(two / one for one, two in pairs)
        met.append(
            judged(f"{game}, two jobs over one", f"{ratio:.2f}, for {TWO_JOBS}", ratio >= TWO_JOBS)
        )
    return all(met)


def in_flat_memory(rounds: int) -> bool:
    few, many = (simulate("zero-sum", games, 2)[1] for games in (10_000, 1_000_000))
    figure = f"{few:.1f} MB, and {many:.1f} MB"
    return judged("10,000 and 1,000,000 games", figure, many <= FLAT * few)


def main() -> int:
    # Memory goes first: a child's peak counts this process's too, which the peers would swell.
    parts = {"memory": in_flat_memory, "peers": beside_peers, "jobs": on_two_cores}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with reporting_noise():
        met = [run(options.rounds) for name, run in parts.items() if options.only in (None, name)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
