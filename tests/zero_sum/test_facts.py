from collections import defaultdict
from itertools import combinations_with_replacement

import pytest

from zeronine.games import GAMES
from zeronine.zero_sum import Rules
from zeronine.zero_sum.rules.notation import Play

GAME = GAMES["zero-sum"]


@pytest.mark.parametrize(
    ("play", "facts"),
    [
        (Play(-4, (4,)), {("-", 4, 0)}),
        (Play(-2, (-6, 3, 5)), {("+", 5, 3), ("+", 3, 5), ("-", 6, 2), ("-", 2, 0)}),
        # 17 + 1 is off the grid, and so is 18 − 5.
        (
            Play(9, (-5, -5, -4, -4, 1, 8)),
            {("+", 9, 8), ("+", 8, 9), ("-", 5, 8), ("-", 4, 4), ("-", 4, 0)},
        ),
    ],
)
def test_facts_are_the_steps_from_left_to_right_adding_cards_first(play, facts):
    assert GAME.coach.facts(play) == facts


@pytest.mark.parametrize(("highest", "copies"), [(10, 8), (5, 16)])
def test_reachable_facts_are_those_of_the_plays_that_the_biggest_deck_holds(highest, copies):
    heaps = defaultdict(list)
    for count in range(1, copies + 2):
        for cards in combinations_with_replacement(
            range(1, highest + 1 if count < 5 else 4), count
        ):
            if sum(cards) <= 22 and max(map(cards.count, cards)) <= copies:
                heaps[sum(cards)].append(cards)
    used = set()
    for ways in heaps.values():
        # One side's facts do not depend on how the other side makes the total.
        for cards in ways:
            hand = tuple(sorted([*cards[1:], *(-card for card in cards)]))
            used |= GAME.coach.facts(Play(cards[0], hand))
    assert GAME.coach.reachable_facts(Rules(highest=highest)) == used
