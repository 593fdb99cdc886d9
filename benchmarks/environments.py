"""Times one step of the PettingZoo environments, with its observation and mask, in CPU time."""

import time
from itertools import combinations_with_replacement
from random import Random
from statistics import mean

import numpy as np

from zeronine import get9
from zeronine.core.tokens import DONE
from zeronine.games import GAMES
from zeronine.research.environments import env

STEPS = 10_000
SET_UPS = {
    "Zero-Sum": ("zero_sum_v0", {}),
    "Get 9 beginner": ("get9_v0", {}),
    "Get 9 advanced": ("get9_v0", {"level": "advanced"}),
    "Get 9 intermediate, joining": ("get9_v0", {"level": "intermediate", "join": True}),
    "Get 9 advanced, joining": ("get9_v0", {"level": "advanced", "join": True}),
}


def steps(name, rules):
    table, rng = env(name, **rules), Random(0)
    table.reset(seed=0)
    for _ in range(STEPS):
        if any(table.terminations.values()):
            table.reset()
        started = time.thread_time()
        table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))
        yield time.thread_time() - started


def masks_of_the_biggest_hands():
    game, rng = GAMES["get9"], Random(0)
    for level in ("intermediate", "advanced"):
        rules = get9.Rules(level=level, join=True)
        for dice in [*combinations_with_replacement("+-*/?", 2)] * 5:
            hand = rng.sample(game.rulebook.deck(rules, 2), 39)
            view, spelled = game.rulebook.view_of(rules, {"hand": hand, "dice": "".join(dice)}), ()
            while DONE not in spelled:
                started = time.thread_time()
                following = game.tokens.following(view, spelled)
                yield time.thread_time() - started
                spelled += (rng.choice(sorted(following)),)


def report(title, seconds):
    times = sorted(1000 * each for each in seconds)
    slow = times[len(times) * 99 // 100]
    print(f"| {title} | {len(times):,} | {mean(times):.2f} | {slow:.2f} | {times[-1]:.1f} |")


if __name__ == "__main__":
    for title, (name, rules) in SET_UPS.items():
        report(title, steps(name, rules))
    report("Get 9, joining, 39 cards, every throw (mask only)", masks_of_the_biggest_hands())
