import re
from itertools import combinations

import pytest

from zeronine import zero_sum
from zeronine.zero_sum.rules.referee import judge

HAND, ROW = (-6, 3, 5, 8), (-2, 7, 1, 9)


def check(text):
    return zero_sum.check(text, hand=HAND, row=ROW)


@pytest.mark.parametrize(
    "text",
    [
        *("[-2] +8 -6", "8 - 6 - 2", "8-6-2=0", "0 = 8 − 6 − 2", "8 + (-6) + (-2)", "8 -6 [-2]"),
        *("-2 +8 -6", "8 - 6 - 2 =", "８－６－２＝０", "  8  -  6\t- 2 ", "-(-8) + -6 - (+2)"),
    ],
)
def test_every_spelling_is_the_same_play(text):
    assert check(text).cards == (-6, -2, 8)
    assert str(judge(text, HAND, ROW)) == "[-2] +8 -6"


def test_children_are_shown_the_adding_cards_first():
    assert judge("-2 -6 +8", HAND, ROW).to_json()["shown"] == "8 − 6 − 2 = 0"


def test_without_brackets_the_row_card_is_the_first_term_that_can_be():
    assert judge("-2 +2", (-2, 2), (-2, 2)).row_card == -2
    assert judge("2 - 2", (-2, 2), (-2, 2)).row_card == 2


def test_a_term_is_not_the_row_card_if_the_hand_could_not_supply_the_others():
    assert judge("2 - 2", (2,), (-2, 2)).row_card == -2


def test_brackets_choose_the_row_card():
    assert judge("2 [-2]", (-2, 2), (-2, 2)).row_card == -2


def test_two_minus_signs_make_an_adding_card():
    assert zero_sum.check("-6 - (-6)", hand=[6], row=[-6]).cards == (-6, 6)


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("eight", "unreadable", "Write your cards like this: 8 − 6 − 2."),
        ("8 6 2", "unreadable", "Write your cards like this: 8 − 6 − 2."),
        ("8 * 6", "unreadable", "Write your cards like this: 8 − 6 − 2."),
        ("8 - 6 [-2)", "unreadable", "Write your cards like this: 8 − 6 − 2."),
        ("99", "too-few-cards", "Use one middle card and at least one of your cards."),
        ("8 - 8", "missing-card", "There is no −8 card in your hand or in the middle."),
        ("3 + 3 - 6", "missing-card", "There are not that many +3 cards to use."),
        ("8 - 6", "row-card", "Use one middle card too."),
        ("7 + 1 - 6 - 2", "row-card", "Use just one middle card. The rest come from your hand."),
        ("[8] -6 -2", "row-card", "Use just one middle card. The rest come from your hand."),
        ("[-2] [8] -6", "row-card", "Use just one middle card. The rest come from your hand."),
        ("7 - 6", "wrong-total", "7 − 6 is 1. You need 0."),
        ("7 - 6 = 1", "wrong-total", "7 − 6 is 1. You need 0."),
        ("1 - 6", "wrong-total", "1 − 6 is not 0. You take away 5 too many."),
        ("-2 - 6", "wrong-total", "You take away 8 too many. Use an adding card too."),
        ("8-6-2 = 1", "wrong-total", "8 − 6 − 2 is 0. Check the number by the equals sign."),
        ("1 = 8-6-2", "wrong-total", "8 − 6 − 2 is 0. Check the number by the equals sign."),
    ],
)
def test_a_wrong_answer_gets_the_first_reason_that_applies_and_a_way_on(text, reason, message):
    verdict = check(text)
    assert (verdict.reason, verdict.message, verdict.cards) == (reason, message, ())
    assert not verdict


def test_a_zero_made_from_the_hand_alone_is_praised_but_refused():
    verdict = zero_sum.check("3 - 3", hand=[3, -3], row=[1])
    assert verdict.reason == "row-card"
    assert verdict.message == "That makes 0! Now use one middle card."


def test_no_message_shows_a_negative_total():
    hand = [-10, -6, -1, 2, 5]
    for row_card in (-9, -3, 4):
        for size in (1, 2, 3):
            for chosen in combinations(hand, size):
                text = "".join(f"{card:+}" for card in (row_card, *chosen))
                message = zero_sum.check(text, hand=hand, row=[row_card]).message
                # A minus sign appears only between two numbers, as "take away".
                assert not re.search("[-−]", re.sub(r"(?<=\d) − (?=\d)", "", message)), message


def test_everything_after_the_text_is_keyword_only():
    with pytest.raises(TypeError):
        zero_sum.check("2 - 2", [2], [-2])
    with pytest.raises(TypeError):
        zero_sum.Rules(True)
