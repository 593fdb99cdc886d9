"""How often the bots beat each other, with 95% confidence intervals, and the expert's slowest move.

Run `python benchmarks/bots.py`, or name some of its parts. Each deal is played twice, with the same
dice and the seats swapped. A shared win counts half. A figure that misses its target is marked
with ! and makes the exit status 1. The expert's whole interval must meet its target.
"""

import argparse
import multiprocessing
import sys
import time
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, variance

from zeronine.bots.match import as_player, play_out, steps
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.games import GAMES

ZERO_SUM, GET9 = GAMES["zero-sum"], GAMES["get9"]
SETTINGS = {
    "Zero-Sum": (ZERO_SUM, ZERO_SUM.rulebook.read_rules({})),
    "Get 9 beginner": (GET9, GET9.rulebook.read_rules({})),
    "Get 9 intermediate": (GET9, GET9.rulebook.read_rules({"level": "intermediate"})),
    "Get 9 advanced": (GET9, GET9.rulebook.read_rules({"level": "advanced"})),
    "Get 9 first game": (GET9, GET9.menu.chosen_rules(GET9.menu.first_choices)),
}
LEVELS = list(SETTINGS)[:4]
# For each part: its pairings, its games for each figure, and the target with where it applies.
PARTS = {
    "ladder": ([("medium", "easy"), ("hard", "medium"), ("greedy", "hard")], 300, (0.6, 1), LEVELS),
    "buddy": ([("buddy", bot) for bot in ("easy", "medium", "hard")], 1000, (0.4, 0.6), LEVELS),
    "expert": ([("expert", "greedy")], 600, (0.5, 1), LEVELS[:2]),
}
HARD_CASES = [
    ("zero-sum", 2, {}),
    ("zero-sum", 8, {}),
    ("get9", 2, {}),
    ("get9", 2, {"level": "advanced", "blank": "die"}),
    ("get9", 8, {"level": "advanced", "refill": True}),
    ("get9", 2, {"level": "advanced", "join": True, "faces": ["??????", "+-*/?_"]}),
]
LONGEST_MOVE = 1.0


def results(game, rules, pairing: tuple[str, str], deals: int, seed: int) -> Iterator[float]:
    """The first bot's share of the two games on each deal."""
    for number in range(deals):
        share = 0.0
        for seat in (0, 1):
            dice, rng = Random(f"{seed}/{number}"), Random(f"{seed}/{number}/{seat}")
            bots = [BOTS[name] for name in (pairing[::-1] if seat else pairing)]
            deck = shuffled_deck(game, rules, 2, dice)
            *_, (*_, end) = steps(game, rules, [*map(as_player, bots)], deck, rng, dice)
            share += (seat in end.winners) / len(end.winners) / 2
        yield share


def interval(shares: list[float], z: float = 1.96) -> tuple[float, float]:
    """Wilson's, for the number of independent games that would vary as much as these deals do."""
    share, scatter = fmean(shares), variance(shares)
    games = len(shares) * (share * (1 - share) / scatter if scatter else 1)
    middle = share + z**2 / (2 * games)
    spread = z * sqrt(share * (1 - share) / games + z**2 / (4 * games**2))
    scale = 1 + z**2 / games
    return (middle - spread) / scale, min(1.0, (middle + spread) / scale)


def compare(part: str, games: int | None, seed: int) -> bool:
    pairings, usual_games, (least, most), targeted = PARTS[part]
    deals, met = max(2, (games or usual_games) // 2), True
    print(f"\nThe first bot's share of {2 * deals} two-player games, in percent")
    print(f"{'':20}" + "".join(f"{' v '.join(pairing):>24}" for pairing in pairings))
    for title, (game, rules) in SETTINGS.items():
        cells = []
        for pairing in pairings:
            shares = list(results(game, rules, pairing, deals, seed))
            low, high = interval(shares)
            has_target = title in targeted and pairing[0] != "greedy"
            judged = low if part == "expert" else fmean(shares)
            missed = has_target and not least <= judged <= most
            met &= not missed
            cell = f"{100 * fmean(shares):.1f} ({100 * low:.1f} to {100 * high:.1f})"
            cells.append(f"{'! ' * missed}{cell}")
        print(f"{title:20}" + "".join(f"{cell:>24}" for cell in cells), flush=True)
    return met


class Timed:
    """The expert, once its hand has grown to `hoard` cards, or the deck has nearly run out."""

    def __init__(self, hoard: int) -> None:
        self.hoard, self.seconds, self.biggest_hand = hoard, [], 0

    def find(self, view, game, rng):
        hand = len(view.position()["hand"])
        if hand < self.hoard and view.to_json()["stock"] > 4:
            return None
        started = time.process_time()
        play = BOTS["expert"].find(view, game, rng)
        self.seconds.append(time.process_time() - started)
        self.biggest_hand = max(self.biggest_hand, hand)
        return play


def time_a_game(name: str, players: int, fields: dict, hoard: int, seed: int) -> Timed:
    game, rng, expert = GAMES[name], Random(seed), Timed(hoard)
    rules = game.rulebook.read_rules(fields)
    deck = shuffled_deck(game, rules, players, rng)
    list(play_out(game, rules, [expert] * players, deck, rng))
    return expert


def slowest_move(seed: int) -> bool:
    """Each game has a new process, so that the first move pays for every table that it needs."""
    print("\nThe expert's slowest move, in CPU time, with hands hoarded to 0, 12 and 40 cards")
    slowest = 0.0
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for case in HARD_CASES:
            timed = [pool.apply(time_a_game, (*case, hoard, seed)) for hoard in (0, 12, 40)]
            seconds = [each for game in timed for each in game.seconds]
            hand = max(game.biggest_hand for game in timed)
            slowest = max(slowest, *seconds)
            print(f"{1000 * max(seconds):5.0f} ms of {len(seconds):3}, hands to {hand}: {case}")
    return slowest < LONGEST_MOVE


def main() -> None:
    parts = [*PARTS, "slowest"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    met = [
        compare(part, asked.games, asked.seed) if part in PARTS else slowest_move(asked.seed)
        for part in asked.parts
    ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
