"""How long a ladder of hints takes, in CPU time on one core.

Run `python benchmarks/hints.py`. The exit status is 1 if the target is missed.

Each position is asked with no cards picked, or with up to four picked at random. Caches are
emptied at the start of each line, so the first hints pay for the solver's tables.

The last lines time the costliest texts that are known, judged and searched for a slip.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from math import ceil, floor, sqrt
from random import Random

from solver import PAIRINGS, forget

from zeronine import get9, zero_sum
from zeronine.bots.match import play_out
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.core.game import AnyGame
from zeronine.core.state import View
from zeronine.games import GAMES
from zeronine.get9.rules.options import LEVELS

TARGET = 20.0  # Milliseconds, at the 99th percentile.
SETTINGS = [
    ("Zero-Sum", "zero-sum", zero_sum.Rules()),
    *(
        (f"Get 9 {level}{', joining' if join else ''}", "get9", get9.Rules(level=level, join=join))
        for join in (False, True)
        for level in LEVELS
    ),
]
COSTLY_TEXTS = {
    "wilds and many calculations": "1?1?1" + "+1,1" * 47 + "+1",
    "many calculations": "6?3," * 49 + "6?3",
    "wilds among fractions": "cs(1/(1/7)/99/11799999+1/111/113/(1/7)/5?2?1+cs(9|1*9))",
    "many ways to join": "+".join(["10", "11", "12", "110", "111", "112"] * 9),
    "deep brackets": "(" * 97 + "6?3?0" + ")" * 97,
    "deep cross sums": "cs(" * 48 + "9?9?9" + ")" * 48,
    "a chain of equals signs": "1+1" + "=2+0" * 49,
    "huge numbers": "cs(" + "9" * 97 + "?" + "9" * 98 + ")",
    "many cards of one colour": "+".join(map(str, [*range(1, 11)] * 2)) + "+4",
}


def real_views(game: AnyGame, rules: object, rng: Random) -> Iterator[View]:
    """Each position in which a bot could play or steal, over whole games."""
    for pairing in cycle(PAIRINGS):
        deck = shuffled_deck(game, rules, 2, rng)
        for applied in play_out(game, rules, [BOTS[bot] for bot in pairing], deck, rng):
            if waiting := applied.state.waiting:
                view = applied.state.view(waiting[0])
                if {"play", "claim"} & set(view.actions):
                    yield view


def biggest_views(name: str, rules: object, rng: Random) -> Iterator[View]:
    game = GAMES[name]
    while True:
        if name == "zero-sum":
            cards = rng.sample(game.rulebook.deck(rules, 8), 24)
            yield game.rulebook.view_of(rules, {"hand": cards[4:], "row": cards[:4]})
        else:
            hand, dice = rng.sample(game.rulebook.deck(rules, 2), 39), rng.choices("+-*/?", k=2)
            yield game.rulebook.view_of(rules, {"hand": hand, "dice": "".join(dice)})


def milliseconds(game: AnyGame, view: View, rng: Random) -> float:
    hand = view.position()["hand"]
    chosen = {"hand": tuple(rng.sample(hand, min(len(hand), rng.choice([0, 0, 1, 2, 3, 4]))))}
    started = time.process_time()
    game.coach.ladder(view, chosen)
    return 1000 * (time.process_time() - started)


def percentile(times: list[float], share: float = 0.99) -> tuple[float, float, float]:
    """With its 95% interval: the number of sorted times below a percentile is binomial."""
    middle = share * len(times)
    spread = 1.96 * sqrt(middle * (1 - share))
    ranks = (ceil(middle), floor(middle - spread), ceil(middle + spread) + 1)
    estimate, low, high = (times[min(max(rank, 1), len(times)) - 1] for rank in ranks)
    return estimate, low, high


def report(title: str, game: AnyGame, views: list[View], rng: Random) -> float:
    """Prints one line, and gives the top of the interval."""
    forget()
    times = sorted(milliseconds(game, view, rng) for view in views)
    slow, low, high = percentile(times)
    interval = f"{slow:.2f} ({low:.2f} to {high:.2f})"
    print(f"  {title:32}{times[len(times) // 2]:8.2f}{interval:>26}{times[-1]:8.1f}")
    return high


def report_texts(repeats: int = 20) -> None:
    positions = [
        ("zero-sum", zero_sum.Rules(), {"hand": [*range(1, 11)] * 2, "row": [1, 2, 3, 4]}),
        ("get9", SETTINGS[-1][2], {"hand": [*range(13)] * 3, "dice": "??"}),
    ]
    print(f"The costliest texts, with the biggest hands (ms)\n  {'':32}{'Zero-Sum':>8}{'Get 9':>8}")
    for title, text in COSTLY_TEXTS.items():
        line = f"  {title:32}"
        for name, rules, position in positions:
            view, started = GAMES[name].rulebook.view_of(rules, position), time.process_time()
            for _ in range(repeats):
                GAMES[name].coach.slip(view, text)
            line += f"{1000 * (time.process_time() - started) / repeats:8.2f}"
        print(line)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000, help="for each kind of real game")
    parser.add_argument("--hands", type=int, default=500, help="for each kind of biggest hand")
    options, rng = parser.parse_args(), Random(1)
    heading = f"  {'':32}{'median':>8}{'99% (95% interval)':>26}{'worst':>8}"
    print(f"{options.positions} positions from bot games for each line (ms)\n{heading}")
    met = True
    for title, name, rules in SETTINGS:
        views = list(islice(real_views(GAMES[name], rules, rng), options.positions))
        met &= report(title, GAMES[name], views, rng) < TARGET
    print(
        f"{options.hands} of the biggest hands: 20 cards in Zero-Sum, 39 in Get 9 (ms)\n{heading}"
    )
    for title, name, rules in (SETTINGS[0], *SETTINGS[-2:]):
        views = list(islice(biggest_views(name, rules, rng), options.hands))
        report(title, GAMES[name], views, rng)
    report_texts()
    print(f"Target of {TARGET:g} ms in real games, whole interval: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
