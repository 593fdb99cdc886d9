"""How long `solve` takes to give its first play, in CPU time on one core.

Run `python benchmarks/solver.py`. The exit status is 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations_with_replacement
from random import Random

from zeronine import get9, zero_sum
from zeronine.bots.match import play_out
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.games import GAMES
from zeronine.get9.rules.options import LEVELS
from zeronine.zero_sum.rules.options import ONE_SET

REAL_GAME_TARGET = 5.0  # Milliseconds, at the 99th percentile.
BIG_HAND_TARGET = 100.0  # Milliseconds, at worst.
THROWS = ["".join(dice) for n in (1, 2) for dice in combinations_with_replacement("+-*/?", n)]
PAIRINGS = [("easy", "easy"), ("easy", "medium"), ("medium", "hard"), ("greedy", "random")]

Position = partial  # A call of `solve`, ready to be made.


def forget() -> None:
    """Empty every cache in the Get 9 package, as in a process that has just started."""
    for name, module in sys.modules.items():
        if name.startswith("zeronine.get9."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()


def milliseconds(position: Position) -> float:
    started = time.process_time()
    next(position(), None)
    return 1000 * (time.process_time() - started)


def real_positions(
    name: str, solve: Callable, rules: object, count: int, rng: Random
) -> list[Position]:
    """Each position in which a bot was asked for a play, over whole games."""
    game, found = GAMES[name], []
    while len(found) < count:
        for pairing in PAIRINGS:
            deck = shuffled_deck(game, rules, 2, rng)
            for applied in play_out(game, rules, [BOTS[bot] for bot in pairing], deck, rng):
                state = applied.state
                if state.waiting and not state.contested:
                    view = state.view(state.waiting[0])
                    if "play" in view.actions:
                        position = view.to_json()["position"]
                        position.pop("min_dice", None)
                        found.append(partial(solve, **position, rules=rules))
    return found


def big_zero_sum_hands(count: int, rng: Random) -> Iterator[Position]:
    one_sided = [ONE_SET[:10], ONE_SET[10:], [card for card in ONE_SET if card % 2 == 0]]
    for values in [ONE_SET, *one_sided]:
        for _ in range(count):
            hand = rng.sample([*values] * 8, 20)
            yield partial(zero_sum.solve, hand=hand, row=rng.sample(ONE_SET, 4))


def get9_hands(count: int, rng: Random) -> Iterator[tuple[str, list[int]]]:
    deck = [*range(13)] * 6
    yield "39 cards", [*range(13)] * 3
    for _ in range(count):
        yield "39 cards", rng.sample(deck, 39)
        # Seven values are the fewest that can fill 39 cards.
        yield "39 cards of few values", rng.sample(rng.sample(range(13), 7) * 6, 39)
        for size in (10, 14, 20, 28):
            yield "10 to 28 cards", rng.sample(deck, size)
    for values in (range(7), range(6, 13), range(0, 13, 2), (1, 2, 4, 5, 7, 8, 10, 11)):
        yield "39 cards of few values", ([*values] * 6)[:39]


def real_games(count: int, rng: Random) -> bool:
    print("Positions from bot games, caches empty at the start of each line (ms)")
    print(f"  {'':32}{'positions':>10}{'median':>9}{'99%':>9}{'worst':>9}")
    settings: list[tuple[str, str, Callable, object]] = [
        ("Zero-Sum", "zero-sum", zero_sum.solve, zero_sum.Rules())
    ]
    for join in (False, True):
        for level in LEVELS:
            title = f"Get 9 {level}{', joining' if join else ''}"
            settings.append((title, "get9", get9.solve, get9.Rules(level=level, join=join)))
    met = True
    for title, name, solve, rules in settings:
        positions = real_positions(name, solve, rules, count, rng)
        forget()
        times = sorted(map(milliseconds, positions))
        median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
        print(f"  {title:32}{len(times):10}{median:9.3f}{slow:9.3f}{times[-1]:9.3f}")
        met &= slow <= REAL_GAME_TARGET
    return met


def big_hands(count: int, rng: Random) -> bool:
    print("The biggest hands; Get 9 with joining, every throw, with and without cross sums (ms)")
    print(f"  {'':32}{'positions':>10}{'cold':>9}{'warm':>9}  slowest")
    groups = {"Zero-Sum, 20 cards": list(big_zero_sum_hands(50 * count, rng))}
    for title, hand in get9_hands(count, rng):
        groups.setdefault(f"Get 9, {title}", []).extend(
            partial(get9.solve, hand=hand, dice=dice, rules=get9.Rules(level=level, join=True))
            for level in ("intermediate", "advanced")
            for dice in THROWS
        )
    met = True
    for title, positions in groups.items():
        cold, warm = [], []
        for position in positions:
            forget()
            cold.append(milliseconds(position))
            warm.append(milliseconds(position))
        slowest = positions[cold.index(max(cold))].keywords
        throw = f"{slowest['dice']} {slowest['rules'].level}" if "dice" in slowest else ""
        print(f"  {title:32}{len(positions):10}{max(cold):9.2f}{max(warm):9.2f}  {throw}")
        met &= max(cold + warm) <= BIG_HAND_TARGET
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000, help="for each kind of real game")
    parser.add_argument("--hands", type=int, default=5, help="for each kind of big hand")
    options = parser.parse_args()
    met = [real_games(options.positions, Random(1)), big_hands(options.hands, Random(2))]
    verdict = "met" if all(met) else "MISSED"
    print(f"Targets of {REAL_GAME_TARGET:g} ms and {BIG_HAND_TARGET:g} ms: {verdict}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
