from itertools import combinations_with_replacement, islice
from random import Random

import pytest

from tests.get9.brute_force import attempts, outcome
from zeronine import get9
from zeronine.get9 import Rules
from zeronine.get9.rules.play import is_tricky
from zeronine.get9.rules.referee import judge
from zeronine.get9.solving.solver import plays

THROWS = ["", *"+-*/?_", *map("".join, combinations_with_replacement("+-*/?_", 2))]
DECK = [*range(13)] * 6


def assert_agrees_with_brute_force(hand, dice, rules, rng):
    position = {"hand": hand, "dice": dice, "rules": rules}
    tried = attempts(hand, dice, rules)
    right = [attempt for attempt in tried if attempt.value == 9]
    found = list(get9.solve(**position))
    outcomes = [(play.cards, play.dice) for play in found]
    assert sorted(outcomes) == sorted({outcome(attempt, hand) for attempt in right}), position

    sizes = [len(play.cards) for play in found]
    assert sizes == sorted(sizes, reverse=True)

    plain = {outcome(attempt, hand) for attempt in right if attempt.plain}
    for play in found:
        assert is_tricky(play) == ((play.cards, play.dice) not in plain), (str(play), position)
        assert judge(str(play), tuple(sorted(hand)), dice, rules) == play, position

    for attempt in rng.sample(right, min(len(right), 20)):
        assert get9.check(attempt.text, **position).cards == outcome(attempt, hand)[0], position
    for attempt in rng.sample(tried, min(len(tried), 20)):
        # A final cross sum may go unwritten, and brings any positive multiple of 9 to 9.
        unwritten = rules.level == "advanced" and attempt.value > 0 and attempt.value % 9 == 0
        expected = None if attempt.value == 9 or unwritten else "wrong-total"
        assert get9.check(attempt.text, **position).reason == expected, (attempt.text, position)


@pytest.mark.parametrize("level", ["intermediate", "advanced"])
@pytest.mark.parametrize("dice", THROWS)
def test_solver_referee_and_brute_force_agree(dice, level):
    rng = Random(dice + level)
    for join, size in [(False, 2), (False, 6), (False, 9), (True, 3), (True, 4), (True, 5)]:
        rules = Rules(level=level, join=join, blank=rng.choice(["turn", "die"]))
        assert_agrees_with_brute_force(
            rng.sample(DECK, size), rng.choice([dice, dice[::-1]]), rules, rng
        )


@pytest.mark.parametrize(
    ("hand", "dice", "level", "biggest"),
    [
        ([1, 0, 8, 1, 2, 1], "-/", "intermediate", 6),
        ([3, 6, 1, 2, 2, 7], "*/", "advanced", 6),
        ([2, 1, 1, 2, 3, 2, 2, 3], "--", "beginner", 8),
    ],
)
def test_they_agree_where_every_number_is_joined(hand, dice, level, biggest):
    rules = Rules(level=level, join=True)
    assert_agrees_with_brute_force(hand, dice, rules, Random(1))
    assert len(next(get9.solve(hand=hand, dice=dice, rules=rules)).cards) == biggest


@pytest.mark.parametrize("text", ["12 * 9 / 1|2", "9|6 + 12 - 9|9", "8|8 / 4 - 1|3", "1|8 * 0 + 9"])
def test_a_first_step_as_big_as_can_still_reach_9_is_found(text):
    hand = [int(card) for card in text.translate(str.maketrans("|+-*/", "     ")).split()]
    dice = "".join(sign for sign in text if sign in "+-*/")
    play = next(get9.solve(hand=hand, dice=dice, rules=Rules(join=True)))
    assert play.cards == tuple(sorted(hand))


@pytest.mark.parametrize("join", [False, True])
def test_size_and_min_dice_only_filter_the_plays(join):
    rng = Random(2)
    for dice in THROWS:
        hand = tuple(sorted(rng.sample(DECK, 8)))
        rules = Rules(level=rng.choice(["beginner", "advanced"]), join=join, blank="die")
        everything = list(plays(hand, dice, rules))
        two_dice = [play for play in everything if play.dice == 2]
        assert list(plays(hand, dice, rules, min_dice=2)) == two_dice
        for size in range(10):
            expected = [play for play in everything if len(play.cards) == size]
            assert list(plays(hand, dice, rules, size)) == expected


def test_the_first_plays_of_the_biggest_hand_come_without_the_rest():
    position = {"hand": DECK[:39], "dice": "??", "rules": Rules(level="advanced", join=True)}
    for play in islice(get9.solve(**position), 20):
        assert len(get9.check(str(play), **position).cards) == 8


def test_a_solved_play_leaves_out_a_cross_sum_that_it_does_not_need():
    [play] = get9.solve(hand=[9, 0], dice="?", rules=Rules(level="advanced"))
    assert str(play) == "9 + 0"


@pytest.mark.parametrize(
    "wrong",
    [
        *({"hand": [card]} for card in (13, -1, 1.0, True, "1", None)),
        {"hand": [1] * 41},
        {"hand": None},
        *({"dice": dice} for dice in ("%", "+%", "+-*", None, ["+"])),
    ],
)
def test_an_impossible_position_raises_at_the_call(wrong):
    position = {"hand": [6, 3], "dice": "+", **wrong}
    with pytest.raises(ValueError, match=r"hand|die|dice"):
        get9.solve(**position)
    with pytest.raises(ValueError, match=r"hand|die|dice"):
        get9.check("nonsense", **position)
