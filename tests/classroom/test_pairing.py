from itertools import combinations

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
