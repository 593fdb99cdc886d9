"""From counts to figures, each with its 95% confidence interval."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from zeronine.research.tally import Tally

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float | None  # One game gives no interval for an average.
    high: float | None


class Figures(NamedTuple):
    games: int
    moves: int
    turns: Estimate
    no_play_share: Estimate
    steals: Estimate
    margin: Estimate
    shared_win_share: Estimate
    bot_shares: list[Estimate]
    seat_shares: list[Estimate]
    lengths: dict[int, int]  # Games by their number of turns.
    margins: dict[int, int]

    def turns_at(self, share: float) -> int:
        """This share of the games took no more turns than that."""
        seen = 0
        for turns, games in self.lengths.items():
            seen += games
            if seen >= share * self.games:
                return turns
        raise ValueError(share)


def figures_of(tally: Tally, seats: int) -> Figures:
    games, lengths = tally.games, Counter[int]()
    by_bot, by_seat, shared = [Fraction()] * seats, [Fraction()] * seats, 0
    for (turns, _), count in tally.turns.items():
        lengths[turns] += count
    for (first, winners), count in tally.winners.items():
        shared += count * (len(winners) > 1)
        for seat in winners:
            by_seat[seat] += Fraction(count, len(winners))
            by_bot[(first + seat) % seats] += Fraction(count, len(winners))
    return Figures(
        games,
        tally.moves,
        mean(lengths),
        ratio(((dead, turns), count) for (turns, dead), count in tally.turns.items()),
        mean(tally.steals),
        mean(tally.margins),
        share(shared, games),
        [share(wins, games) for wins in by_bot],
        [share(wins, games) for wins in by_seat],
        dict(sorted(lengths.items())),
        dict(sorted(tally.margins.items())),
    )


def share(wins: Fraction | int, games: int) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so for them it is a little wide."""
    seen, pull = float(wins / games), _Z**2 / games
    middle = (seen + pull / 2) / (1 + pull)
    reach = _Z * sqrt(seen * (1 - seen) / games + pull / (4 * games)) / (1 + pull)
    return Estimate(seen, max(0.0, min(seen, middle - reach)), min(1.0, max(seen, middle + reach)))


def mean(counts: Mapping[int, int]) -> Estimate:
    return ratio((((value, 1), count) for value, count in counts.items()), most=None)


def ratio(counted: Iterable[tuple[tuple[int, int], int]], most: float | None = 1.0) -> Estimate:
    """One total over another. Turns of one game are alike, so the games are what is independent."""
    pairs = list(counted)
    games = sum(count for _, count in pairs)
    parts = sum(part * count for (part, _), count in pairs)
    wholes = sum(whole * count for (_, whole), count in pairs)
    value = Fraction(parts, wholes)
    if games < 2:
        return Estimate(float(value), None, None)
    squares = sum((part - value * whole) ** 2 * count for (part, whole), count in pairs)
    reach = _students_t(games - 1) * sqrt(squares * games / (games - 1)) / wholes
    high = float(value) + reach
    return Estimate(float(value), max(0.0, float(value) - reach), min(high, most or high))


def _students_t(freedom: int) -> float:
    """Its 97.5th percentile. From 5 up, the series is right to within 0.2%."""
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
