"""How many turns have nothing to find, in a first game and under each class preset.

Run `python benchmarks/dead_turns.py`. Two `medium` bots play. A turn of Get 9 is dead if it has no
plain play, as `rescue` defines that; one of Zero-Sum, if it has no play. Intervals are 95%, from
the scatter between games. The exit status is 1 unless every whole interval for Get 9 is under 5%.
"""

import argparse
import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

from zeronine.bots.match import as_player, steps
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.games import GAMES
from zeronine.get9.playing.rescue import has_plain_play

GET9 = GAMES["get9"]
MOST = 0.05


def one_game(game, rules, rng: Random) -> tuple[int, int, int, int]:
    """Its turns, those that were dead, its plays, and those with a times fact from 2 × 2 up."""
    turns = dead = plays = times = 0
    players = [as_player(BOTS["medium"])] * 2
    deck = shuffled_deck(game, rules, 2, rng)
    for seat, view, _, play, _, _ in steps(game, rules, players, deck, rng):
        if view and (game is not GET9 or seat == view.turn):
            turns += 1
            if game is GET9:
                dead += not has_plain_play(view.hands[view.turn], view.dice, rules)
            else:
                dead += not view.has_play()
        if play:
            facts = game.coach.facts(play)
            plays += 1
            times += any(fact.operation in "*/" and min(fact[1:]) > 1 for fact in facts)
    return turns, dead, plays, times


def share(parts: list[int], wholes: list[int]) -> tuple[float, float]:
    """A ratio of totals, and the half width of its interval."""
    ratio = sum(parts) / sum(wholes)
    errors = [part - ratio * whole for part, whole in zip(parts, wholes, strict=True)]
    return ratio, 1.96 * stdev(errors) / fmean(wholes) / sqrt(len(parts))


def settings(every_target: bool):
    yield "Get 9, a first game", GET9, GET9.menu.chosen_rules({})
    for game in GAMES.values():
        for grade in game.menu.presets:
            yield f"{game.title}, grade {grade}", game, game.menu.rules_at(grade)
    for level, targets in GET9.menu.targets.items() if every_target else ():
        for target in targets:
            choices = {"level": level, "target": str(target), "dice": "2" if target >= 20 else "1"}
            yield f"{level}, target {target}", GET9, GET9.menu.chosen_rules(choices)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--every-target", action="store_true", help="also each one that is offered")
    asked, met = parser.parse_args(), True
    print(f"{'':28}{'Dead turns, %':>16}{'Plays with times, %':>22}")
    for title, game, rules in settings(asked.every_target):
        games = [one_game(game, rules, Random(number)) for number in range(asked.games)]
        turns, dead, plays, times = map(list, zip(*games, strict=True))
        figures = [share(dead, turns), share(times, plays)]
        cells = [f"{100 * value:.1f} ± {100 * error:.1f}" for value, error in figures]
        print(f"{title:28}{cells[0]:>16}{cells[1]:>22}", flush=True)
        met &= game is not GET9 or sum(figures[0]) < MOST
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
