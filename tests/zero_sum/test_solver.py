from itertools import combinations, islice
from random import Random

import pytest

from zeronine import zero_sum
from zeronine.zero_sum.solving.solver import has_play, plays

VALUES = [value for value in range(-10, 11) if value]


def attempts(hand, row):
    """Every choice of one row card and one or more hand cards."""
    return {
        (row_card, chosen)
        for row_card in row
        for size in range(1, len(hand) + 1)
        for chosen in combinations(hand, size)
    }


def brute_force(hand, row):
    return {
        (row_card, chosen) for row_card, chosen in attempts(hand, row) if row_card == -sum(chosen)
    }


def positions(count, most_cards):
    rng = Random(most_cards)
    for _ in range(count):
        values = rng.sample(VALUES, rng.choice([3, 6, 20]))
        hand = tuple(sorted(rng.choices(values, k=rng.randint(0, most_cards))))
        yield hand, tuple(rng.choices(VALUES, k=rng.randint(0, 4)))


def test_the_solver_finds_each_outcome_that_brute_force_does_once_and_biggest_first():
    for hand, row in positions(400, most_cards=11):
        found = list(zero_sum.solve(hand=reversed(hand), row=row))
        outcomes = [(play.row_card, play.hand_cards) for play in found]
        assert sorted(outcomes) == sorted(brute_force(hand, row)), (hand, row)
        sizes = [len(play.cards) for play in found]
        assert sizes == sorted(sizes, reverse=True)
        assert has_play(hand, row) == bool(found)


def test_asking_for_one_size_gives_just_the_plays_of_that_size():
    for hand, row in positions(100, most_cards=8):
        everything = list(plays(hand, row))
        for size in range(11):
            expected = [play for play in everything if len(play.cards) == size]
            assert list(plays(hand, row, size)) == expected


def test_the_referee_accepts_every_play_of_the_solver_as_written_and_as_shown():
    for hand, row in positions(300, most_cards=9):
        for play in zero_sum.solve(hand=hand, row=row):
            for text in (str(play), play.to_json()["shown"]):
                assert zero_sum.check(text, hand=hand, row=row).cards == play.cards


def test_the_referee_accepts_nothing_that_the_solver_misses():
    for hand, row in positions(150, most_cards=6):
        found = {(play.row_card, play.hand_cards) for play in zero_sum.solve(hand=hand, row=row)}
        for row_card, chosen in attempts(hand, row):
            text = f"[{row_card}]" + "".join(f"{card:+}" for card in chosen)
            assert zero_sum.check(text, hand=hand, row=row).ok == ((row_card, chosen) in found)


def test_the_first_plays_of_a_hand_with_millions_come_without_the_rest():
    hand, row = VALUES * 2, [1, -4, 7, 10]
    for play in islice(zero_sum.solve(hand=hand, row=row), 4):
        assert len(zero_sum.check(str(play), hand=hand, row=row).cards) == 40


@pytest.mark.parametrize(
    "wrong",
    [
        *({"hand": [card]} for card in (0, 11, -11, 1.0, True, "1", None)),
        {"hand": [1] * 41},
        {"hand": 5},
        {"row": [0]},
        {"row": [1] * 5},
    ],
)
def test_an_impossible_position_raises_at_the_call(wrong):
    position = {"hand": [1], "row": [-1], **wrong}
    with pytest.raises(ValueError, match=r"hand|row"):
        zero_sum.solve(**position)
    with pytest.raises(ValueError, match=r"hand|row"):
        zero_sum.check("nonsense", **position)
