"""How often `easy` beats `hard` with "Make it even", from their third game on.

Run `python benchmarks/even.py`. Each pair starts with no games behind it and plays a run of them,
as with Play again. The set-up form's own reader makes each table, and the product's `evened` and
`Table.winners` give the head starts and the winners. A shared win counts half. Games of one pair
depend on each other, so the 95% intervals are over pairs. A figure outside 40% to 60% is marked
with ! and makes the exit status 1.
"""

import argparse
import sys
from random import Random
from statistics import fmean

from bots import GET9, ZERO_SUM, interval

from zeronine.bots.match import as_player, steps
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.home.choices import Choices
from zeronine.tables.head_start import evened, played_at
from zeronine.tables.opening import rematch_seats
from zeronine.tables.table import Table

LEAST, MOST = 0.4, 0.6
FIRST_COUNTED = 3
PLAYERS = {"fox": "easy", "panda": "hard"}  # Seats 0 and 1, as the form names them.
OWN = {"own_levels": "yes", "safe_0": "yes"}
SETTINGS = {
    "Zero-Sum": (ZERO_SUM, {}),
    "Zero-Sum, cards to 5": (ZERO_SUM, {"highest": "5"}),
    "Get 9, first game": (GET9, {}),
    "Get 9, as published": (GET9, {"style": "published", "dice": "2", "deck": "full"}),
    "Get 9, two dice": (GET9, {"dice": "2"}),
    "  easy is safe": (GET9, {"dice": "2", "safe_0": "yes"}),
    "  and hard has one die, ×, 12": (
        GET9,
        OWN | {"dice_0": "2", "level_1": "intermediate", "dice_1": "1", "target_1": "12"},
    ),
    "Get 9, easy safe with one die; hard two, ×, 36": (
        GET9,
        OWN | {"dice_0": "1", "level_1": "intermediate", "dice_1": "2", "target_1": "36"},
    ),
}


def run_of_games(game, answers: dict[str, str], games: int, rng: Random):
    """For each game: easy's share of the win, its share by cards alone, and its head start."""
    form = [*answers.items(), ("even", "yes"), ("seat", "person"), ("seat", "person")]
    setup, seats = Choices.read(game, form).table("tablet", {})
    past = []
    for _ in range(games):
        table = Table(setup, evened(setup, seats, past))
        players = [as_player(BOTS[PLAYERS[seat.animal]]) for seat in table.seats]
        deck = shuffled_deck(game, setup.rules, 2, rng)
        *_, (*_, end) = steps(game, table.rules, players, deck, rng)
        table = table._replace(state=end)
        easy = [seat.animal for seat in table.seats].index("fox")
        won, by_cards = ((easy in each) / len(each) for each in (table.winners, end.winners))
        yield won, by_cards, table.head_starts[easy] - table.head_starts[1 - easy]
        past.insert(0, played_at(table))
        seats = rematch_seats(table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--games", type=int, default=8, help="in each pair's run")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if asked.pairs < 2 or asked.games < FIRST_COUNTED:
        parser.error(f"it takes at least 2 pairs and {FIRST_COUNTED} games")
    print(f"{'easy against hard':48}{'wins, %':>20}{'third game':>12}{'by cards':>10}{'start':>8}")
    met = True
    for title, (game, answers) in SETTINGS.items():
        rngs = (Random(f"{asked.seed}/{title}/{pair}") for pair in range(asked.pairs))
        runs = [
            [*run_of_games(game, answers, asked.games, rng)][FIRST_COUNTED - 1 :] for rng in rngs
        ]
        won, by_cards, start = ([fmean(each[n] for each in run) for run in runs] for n in range(3))
        (low, high), missed = interval(won), not LEAST <= fmean(won) <= MOST
        met &= not missed
        cell = f"{'! ' * missed}{100 * fmean(won):.0f} ({100 * low:.0f} to {100 * high:.0f})"
        third = 100 * fmean(run[0][0] for run in runs)
        row = f"{title:48}{cell:>20}{third:12.0f}{100 * fmean(by_cards):10.0f}{fmean(start):8.1f}"
        print(row, flush=True)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
