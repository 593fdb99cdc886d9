"""Hints for what has been built. tests/browser/test_following_hints.py follows them by taps."""

import pytest

from tests.get9.test_hints import COACH, view_of
from zeronine.tutor.helping import hint_at


def built(text, right_first=False):
    """As in "4 + _ and 1|8 ?/ 2": a gap is _, and a wild die is ? before its sign."""
    numbers, steps = [], []
    for calculation in text.split(" and "):
        pieces = calculation.split()
        numbers += [[int(card) for card in each.split("|") if card != "_"] for each in pieces[::2]]
        steps += [
            None if each == "_" else {"face": each[0], "operation": each[-1], "cross_sums": 0}
            for each in pieces[1::2]
        ]
    return {"numbers": numbers, "steps": steps, "right_first": right_first}


def climb(view, tray):
    ladder = COACH.ladder(view, {}, None, built(tray))
    kept = str(ladder.kept) if ladder.kept else ladder.keeps_chosen
    return kept, str(ladder.hints[-1].play)


@pytest.mark.parametrize(
    ("hand", "dice", "tray", "kept", "play"),
    [
        ([3, 4, 4, 4, 5, 5, 6, 8, 12], "+?", "4 + 4", False, "5 + 4"),
        ([0, 2, 5, 7, 7, 7, 9, 12, 12], "--", "12 - 2", False, "9 - 0"),
        ([1, 4, 4, 5], "++", "4 + 4", True, "(4 + 4) + 1"),
        ([2, 3, 6, 11], "+-", "_ - 2", True, "11 - 2"),
        ([2, 3, 6, 11], "+-", "_ - _", True, "11 - 2"),
        ([2, 3, 6, 11], "+-", "3 _ _", True, "3 + 6"),
        ([2, 3, 6, 7, 11], "+-", "6 + 3 and 11 - 7", "6 + 3", "6 + 3"),
        ([2, 3, 6, 7, 11], "+-", "6 + 7 and 11 - 2", "11 - 2", "11 - 2"),
        ([2, 3, 6, 7, 11], "+-", "3 + 6 - 7", "3 + 6", "3 + 6"),
        ([2, 3, 6, 11], "+?", "6 + 3 and 11 _ _", True, "6 + 3 and 11 - 2"),
        ([2, 3, 6, 11], "+?", "6 ?+ 3 and 11 _ _", "6 + 3", "6 + 3"),
        ([1, 2, 12], "-+", "12 - 1 + 2", True, "12 - (1 + 2)"),
    ],
)
def test_hints_keep_just_what_can_be_finished_where_it_lies(hand, dice, tray, kept, play):
    assert climb(view_of(hand, dice), tray) == (kept, play)


def test_a_tray_is_not_kept_at_the_price_of_going_below_zero():
    view = view_of([1, 3, 11, 8], "-+")
    assert str(view.judge("1 - 3 + 11")) == "(1 - 3) + 11"
    assert climb(view, "1 - 3") == (False, "8 + 1")
    assert climb(view, "1 - 3 + 11") == (True, "(1 - 3) + 11")


def test_a_card_on_the_tray_can_have_another_joined_to_it():
    assert climb(view_of([1, 2, 8], "/", join=True), "1 / 2") == (True, "1|8 / 2")


def test_a_thief_is_pointed_at_the_half_that_is_new():
    view = view_of([6, 3, 11, 2], "+-", first_play="6 + 3")
    count, think, card, gap, _ = COACH.ladder(view, {}, None, built("6 + 3")).hints
    assert str(count.phrase) == "Good start! You need 2 more cards."
    assert str(think.phrase) == "Keep 6 + 3. Now make 9 again with − and other cards."
    assert (card.lit, gap.line) == (("hand", 11), "6 + 3 = 9,  11 − □ = 9")


def test_a_thief_is_not_told_to_keep_what_is_not_on_the_tray():
    view = view_of([6, 3, 11, 2], "+-", first_play="6 + 3")
    count, think, *_ = COACH.ladder(view, {}, None, built("_ _ _")).hints
    assert str(count.phrase) == "To steal, you need both dice. Look for 4 cards."
    assert str(think.phrase).startswith("Make 9 two times")


def test_a_first_play_that_is_no_part_of_the_steal_is_put_back():
    kept, play = climb(view_of([1, 3, 5, 6, 9], "++", first_play="6 + 3"), "6 + 3")
    assert (kept, sorted(filter(str.isdigit, play))) == (False, ["1", "3", "5"])


def test_with_a_right_play_in_hand_hints_add_to_the_tray_as_it_lies():
    position = {"hand": (0, 2, 3, 6, 11), "dice": "+-"}
    for tray, play in [("3 + 6 and 11 _ _", "3 + 6 and 11 - 2"), ("3 + 6 - _", "(3 + 6) - 0")]:
        hint = hint_at("get9", {}, position, {"hand": (3, 6)}, 5, "3 + 6", built(tray))
        assert (hint["keeps_chosen"], hint["play"]["text"]) == (True, play)


@pytest.mark.parametrize(
    "tray",
    [
        {},
        built("6 * 3"),
        built("7 + 2"),
        built("6|3|6 + 3"),
        built("6 + 3 + 6 + 3"),
        built("6 + _") | {"steps": [{"face": "+", "operation": "", "cross_sums": 0}]},
        built("6 + _") | {"steps": [{"face": "+", "operation": "+", "cross_sums": 10**9}]},
        built("6 + _") | {"numbers": [["6"], None]},
    ],
)
def test_a_tray_that_no_taps_could_build_is_put_back(tray):
    ladder = COACH.ladder(view_of([6, 3], "+"), {}, None, tray)
    assert (ladder.keeps_chosen, str(ladder.hints[-1].play)) == (False, "6 + 3")


@pytest.mark.parametrize(
    ("tray", "laid", "play"),
    [
        ("11 + 2 and 6 - 3", "11 _ 2 and 6 _ 3", "11 - 2 and 6 + 3"),
        ("2 - 11", "11 _ 2", "11 - 2"),
        ("2 - 11 and 3 + 6", "6 _ 3 and 11 _ 2", "6 + 3 and 11 - 2"),
    ],
)
def test_cards_that_make_a_play_another_way_are_laid_out_for_it(tray, laid, play):
    view = view_of([0, 0, 2, 3, 6, 7, 11, 12, 12], "+-")
    ladder = COACH.ladder(view, {}, None, built(tray))
    assert (ladder.cards_only, str(ladder.kept)) == (True, play)
    assert climb(view, laid) == (True, play)
