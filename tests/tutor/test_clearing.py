"""Hands to clear, held to a brute-force twin that uses neither solver nor referee."""

from functools import cache
from itertools import combinations, permutations, product
from random import Random

import pytest

from zeronine.core.cards import without
from zeronine.games import GAMES
from zeronine.tutor import clearing
from zeronine.tutor.clearing import Search, deal
from zeronine.tutor.climb import Climb, peaks_of

PEAKS = [peak for game in GAMES.values() for peak in peaks_of(game)]
every_peak = pytest.mark.parametrize("peak", PEAKS, ids=lambda peak: peak.key)


def zero_sum_steps(hand, row):
    for size in range(1, len(hand) + 1):
        for cards in set(combinations(hand, size)):
            if -sum(cards) in row:
                yield without(hand, cards), without(row, [-sum(cards)])


def results(left, face, right):
    for sign in "+-*/" if face == "?" else face:
        if sign != "/" or right:
            yield {
                "+": left + right,
                "-": left - right,
                "*": left * right,
                "/": right and left / right,
            }[sign]


@cache
def makes_nine(cards, throw):
    def is_nine(values):
        return any(abs(value - 9) < 1e-9 for value in values)

    for (a, b, *rest), (first, *second) in product(permutations(cards), permutations(throw)):
        pair = list(results(a, first, b))
        if not rest and is_nine(pair):
            return True
        if len(rest) == 2 and is_nine(pair) and is_nine(results(rest[0], *second, rest[1])):
            return True
        for value in pair if len(rest) == 1 else ():
            if is_nine([*results(value, *second, *rest), *results(*rest, *second, value)]):
                return True
    return False


def get9_steps(hand, throws):
    for size in range(2, 2 * len(throws[0]) + 1) if throws else ():
        for cards in set(combinations(hand, size)):
            if makes_nine(cards, throws[0]):
                yield without(hand, cards), throws[1:]


STEPS = {"zero-sum": zero_sum_steps, "get9": get9_steps}


@cache
def lengths(name, hand, supply):
    """The numbers of plays in which this hand can be cleared."""
    if not hand:
        return {0}
    return {1 + each for left in STEPS[name](hand, supply) for each in lengths(name, *left)}


def dealt(peak, hands):
    return [deal(peak.game, peak.height, Random(seed)) for seed in range(hands)]


@every_peak
def test_a_hand_is_cleared_in_just_its_number_of_plays_and_has_a_dead_end(peak):
    name = peak.game.name
    for layout in dealt(peak, 40 if peak.plays < 4 else 6):
        assert len(layout.hand) == peak.cards
        assert lengths(name, *layout) == {peak.plays}
        assert any(not lengths(name, *left) for left in STEPS[name](*layout))


@every_peak
def test_an_easy_first_play_leads_nowhere(peak):
    game = peak.game
    for layout in dealt(peak, 6):
        plays = list(Search(game, peak.height).view(layout).plays())
        dead = [p for p in plays if not lengths(game.name, *game.clearing.after(layout, p))]
        hardness = game.grader.difficulty
        assert min(map(hardness, dead)) <= min(map(hardness, plays)) + 0.1


@every_peak
def test_wherever_she_wanders_hints_and_being_stuck_are_true(peak):
    game, rng = peak.game, Random(1)
    for layout in dealt(peak, 4):
        climb = Climb(peak, layout)
        while not climb.is_cleared:
            can_clear, top = bool(lengths(game.name, *climb.layout)), climb.ladder({}).hints[-1]
            assert (top.kind == "answer") == can_clear
            assert not (climb.is_stuck and can_clear)
            if can_clear:
                assert not game.grader.is_tricky(top.play)
                assert lengths(game.name, *climb.answered("hint", str(top.play)).layout)
            if not (plays := list(climb.view.plays())):
                assert climb.is_stuck
                break
            climb = climb.answered(str(climb.moment), str(rng.choice(plays)))


@every_peak
def test_hints_stay_with_a_card_that_can_win(peak):
    (layout,) = dealt(peak, 1)
    climb = Climb(peak, layout)
    for aim in Search(peak.game, peak.height).winning_plays(layout):
        card = without(layout.hand, peak.game.clearing.after(layout, aim).hand)[0]
        ladder = climb.ladder({"hand": (card,)})
        assert ladder.keeps_chosen
        assert lengths(peak.game.name, *peak.game.clearing.after(layout, ladder.hints[-1].play))


@every_peak
def test_the_search_of_last_resort_finds_a_hand(peak):
    assert clearing._best_layout(peak.game, peak.height, Random(0), None)


def test_a_new_hand_is_not_the_last_one():
    peak = peaks_of(GAMES["get9"])[0]
    for seed, last in enumerate(dealt(peak, 20)):
        assert deal(peak.game, peak.height, Random(seed), last) != last


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_height_has_more_cards_and_a_higher_rank_up_to_the_top(game):
    peaks = peaks_of(game)
    assert [peak.rank.number for peak in peaks] == [3, 4, 5, 6, 7, 8]
    assert [peak.cards for peak in peaks] == sorted({peak.cards for peak in peaks})
