from collections import Counter
from itertools import combinations, pairwise
from string import ascii_letters

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zeronine.classroom.lessons.pairing import pair_up


def apart(*pairs):
    return {frozenset(pair) for pair in pairs}


def test_neighbours_are_paired():
    assert pair_up("abcd", set(), trios=True) == [("a", "b"), ("c", "d")]


def test_an_odd_child_joins_the_nearest_pair_or_is_left_for_a_bot():
    assert pair_up("abcde", set(), trios=True) == [("a", "b"), ("c", "d", "e")]
    assert pair_up("abcde", set(), trios=False) == [("a", "b"), ("c", "d"), ("e",)]


def test_the_last_two_split_a_pair_if_they_must_be_kept_apart():
    assert pair_up("abcd", apart("cd"), trios=True) == [("a", "c"), ("b", "d")]


def test_two_who_must_be_kept_apart_and_have_nobody_else_each_get_a_bot():
    assert pair_up("ab", apart("ab"), trios=True) == [("a",), ("b",)]


@settings(derandomize=True, max_examples=200)
@given(st.integers(0, 12), st.booleans(), st.data())
def test_everyone_is_placed_once_and_never_with_someone_to_be_kept_apart(size, trios, data):
    order = [str(number) for number in range(size)]
    pairs = list(combinations(order, 2))
    kept = apart(*data.draw(st.lists(st.sampled_from(pairs), max_size=20))) if pairs else set()
    groups = pair_up(order, kept, trios=trios)
    assert sorted(pupil for group in groups for pupil in group) == sorted(order)
    assert all(len(group) <= 2 + trios for group in groups)
    assert not kept & apart(*(pair for group in groups for pair in combinations(group, 2)))
    if len(kept) <= 1 and size > 3:
        assert sum(len(group) == 1 for group in groups) <= size % 2


def rounds_of(order, count, **options):
    earlier = []
    for _ in range(count):
        earlier.insert(0, pair_up(order, set(), earlier=earlier[:8], **options))
    return earlier[::-1]


def pairs_in(tables):
    return {frozenset(table) for table in tables if len(table) == 2}


@pytest.mark.parametrize("trios", [False, True])
def test_pupils_take_turns_at_being_the_odd_one(trios):
    odd = Counter(
        pupil
        for tables in rounds_of(ascii_letters[:25], 8, trios=trios)
        for table in tables
        if len(table) != 2
        for pupil in table
    )
    assert max(odd.values()) <= (3 if trios else 1)


@pytest.mark.parametrize("size", range(4, 32))
def test_each_round_gives_every_pair_new_partners_of_about_their_level(size):
    order = ascii_letters[:size]
    for before, after in pairwise(rounds_of(order, 8, trios=False)):
        assert not pairs_in(before) & pairs_in(after)
        gaps = [abs(order.index(one) - order.index(other)) for one, other in pairs_in(after)]
        assert max(gaps) <= 5


def test_new_partners_never_sets_distant_grades_together():
    grades = {"a": 1, "b": 1, "c": 4, "d": 4, "e": 4, "f": 5}
    for tables in rounds_of("abcdef", 5, trios=False, grade_of=grades.get):
        assert ("a", "b") in tables
