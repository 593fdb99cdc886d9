"""How often each bot beats the one below it, with 95% confidence intervals.

Run `python benchmarks/bots.py`. Seats rotate, and a shared win counts half.
"""

import argparse
from math import sqrt

from zeronine import get9, zero_sum
from zeronine.bots.match import Match
from zeronine.games import GAMES

PAIRINGS = [("medium", "easy"), ("hard", "medium"), ("greedy", "hard"), ("greedy", "random")]
SETTINGS = [
    ("Zero-Sum", "zero-sum", zero_sum.Rules()),
    ("Get 9 first game", "get9", GAMES["get9"].chosen_rules(GAMES["get9"].first_choices)),
    ("Get 9 beginner", "get9", get9.Rules()),
    ("Get 9 intermediate", "get9", get9.Rules(level="intermediate")),
    ("Get 9 advanced", "get9", get9.Rules(level="advanced")),
]


def wilson_interval(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """Shared wins only lower the variance, so this errs on the wide side."""
    middle = share + z**2 / (2 * games)
    spread = z * sqrt(share * (1 - share) / games + z**2 / (4 * games**2))
    scale = 1 + z**2 / games
    return (middle - spread) / scale, (middle + spread) / scale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    games = parser.parse_args().games
    print(f"The first bot's share of {games} two-player games, in percent")
    print(f"{'':20}" + "".join(f"{' v '.join(pairing):>18}" for pairing in PAIRINGS))
    for title, name, rules in SETTINGS:
        cells = []
        for pairing in PAIRINGS:
            share = float(Match(name, rules, pairing, seed=1).play(range(games)).wins[0] / games)
            low, high = wilson_interval(share, games)
            cells.append(f"{100 * share:.0f} ({100 * low:.0f} to {100 * high:.0f})")
        print(f"{title:20}" + "".join(f"{cell:>18}" for cell in cells))


if __name__ == "__main__":
    main()
