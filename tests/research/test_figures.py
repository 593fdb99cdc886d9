from collections import Counter
from random import Random

import pytest

from zeronine.research.figures import mean, ratio, share


def test_intervals_match_worked_examples():
    assert share(8, 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    # A standard deviation of 2.138, and t = 2.365.
    assert mean(Counter([2, 4, 4, 4, 5, 5, 7, 9])) == pytest.approx((5, 3.212, 6.788), abs=3e-3)
    assert mean({7: 1}) == (7, None, None)


def test_a_share_of_turns_allows_for_turns_of_one_game_being_alike():
    """Half of these games are nearly all dead turns. Taken as independent, few intervals hold."""
    rng, held = Random(0), 0
    for _ in range(400):
        games = Counter()
        for _ in range(40):
            turns, chance = rng.randint(5, 25), rng.choice([0.1, 0.9])
            games[sum(rng.random() < chance for _ in range(turns)), turns] += 1
        _, low, high = ratio(games.items())
        held += low <= 0.5 <= high
    assert 0.92 <= held / 400 <= 0.98
