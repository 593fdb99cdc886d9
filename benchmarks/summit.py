"""How long a hand to clear takes to deal, and how often plays picked at random would clear it.

Run `python benchmarks/summit.py`. The exit status is 1 if the target is missed. Times are CPU time
on one core, and the first hand of a height pays for its tables.
"""

import argparse
import sys
import time
from random import Random
from statistics import median

from zeronine.games import GAMES
from zeronine.tutor.clearing import Search, deal
from zeronine.tutor.climb import peaks_of

TARGET = 200.0  # Milliseconds, for the slowest hand.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    hands, slowest = parser.parse_args().hands, 0.0
    for game in GAMES.values():
        for peak in peaks_of(game):
            times, layouts = [], []
            for seed in range(hands):
                start = time.process_time()
                layouts.append(deal(game, peak.height, Random(seed)))
                times.append(1000 * (time.process_time() - start))
            luck = median(Search(game, peak.height).outlook(each).luck for each in layouts)
            slowest = max(slowest, *times)
            print(
                f"{game.title:9} height {peak.number}: median {median(times):3.0f} ms, "
                f"slowest {max(times):3.0f} ms, {len(set(layouts))} different, luck {luck:.0%}"
            )
    return int(slowest > TARGET)


if __name__ == "__main__":
    sys.exit(main())
