import pytest

from zeronine import get9
from zeronine.get9 import Rules
from zeronine.get9.rules.referee import judge

FULL_HAND = tuple(sorted([*range(13)] * 3))
ADVANCED = Rules(level="advanced")
JOINING = Rules(join=True)


def check(text, dice="??", rules=None, hand=FULL_HAND):
    return get9.check(text, hand=hand, dice=dice, rules=rules)


def played(text, dice="??", rules=None, hand=FULL_HAND):
    return judge(text, tuple(sorted(hand)), dice, rules or Rules())


@pytest.mark.parametrize("dice", ["+-", "-+", "?+", "-?", "??"])
@pytest.mark.parametrize(
    "text", ["11 - 2", "11 - 4 + 2", "11 + 2 - 4", "12 - (1 + 2)", "11 - 2 and 6 + 3"]
)
def test_a_play_uses_one_die_or_both_in_any_order_and_grouping(text, dice):
    assert check(text, dice)


@pytest.mark.parametrize(
    ("text", "dice"),
    [("6 + 3", "-*"), ("3 + 3 + 3", "+-"), ("3 + 3 + 3", "?-"), ("3 + 3 + 3", "?"), ("6 + 3", "")],
)
def test_each_operation_uses_up_a_die_that_shows_it_or_is_wild(text, dice):
    assert check(text, dice).reason == "wrong-dice"


@pytest.mark.parametrize("text", ["6 + 3", "11 - 2", "3 * 3", "9 / 1"])
def test_the_wild_is_any_of_the_four_even_for_beginners(text):
    assert check(text, "?", Rules(level="beginner"))


def test_the_dice_are_taken_as_thrown_whatever_the_rules_say_of_them():
    assert check("3 * 3 / 1", "*/", Rules(dice=1))


def test_a_blank_spoils_the_throw_or_by_choice_only_its_own_die():
    assert check("6 + 3", "+_").reason == "wrong-dice"
    assert check("6 + 3", "+_", Rules(blank="die"))
    assert check("3 + 3 + 3", "+_", Rules(blank="die")).reason == "wrong-dice"


def test_two_calculations_share_no_card():
    assert check("6 + 3 and 12 - 3", hand=[6, 3, 12]).reason == "missing-card"
    assert check("6 + 3 and 12 - 3", hand=[6, 3, 12, 3]).cards == (3, 3, 6, 12)


def test_each_of_two_calculations_must_make_9_from_two_cards():
    assert check("6 + 3 and 5 + 3").reason == "wrong-total"
    assert check("6 + 3 and 9").reason == "too-few-cards"


def test_three_calculations_are_wrong_dice():
    assert check("6 + 3, 5 + 4, 8 + 1").reason == "wrong-dice"


def test_zero_is_an_ordinary_card_but_a_lone_9_is_no_play():
    assert check("9 + 0").cards == (0, 9)
    assert check("0 * 5 + 9").cards == (0, 5, 9)
    assert check("9").reason == "too-few-cards"


def test_19_is_not_a_play():
    assert check("12 + 7").reason == "wrong-total"


@pytest.mark.parametrize("text", ["2 - 5 + 12", "3 / 2 * 6", "6 / (2 / 3)", "5 - (2 - 6)"])
def test_true_arithmetic_is_never_refused(text):
    assert check(text)


def test_division_is_exact_and_never_by_zero():
    assert check("(10 + 9) / 2").reason == "wrong-total"
    assert check("9 / 0").reason == check("9 / (3 - 3)").reason == "divide-by-zero"


def test_text_follows_school_precedence():
    assert check("1 + 2 * 3").message == "1 + (2 × 3) is 7. You need 9."
    assert check("(1 + 2) * 3")


@pytest.mark.parametrize("text", ["cs(6 * 6)", "cs(6 * 4) + 3", "cs(12 + 6)", "cs(cs(9 * 11))"])
def test_a_cross_sum_costs_no_die_may_be_repeated_and_is_only_for_advanced(text):
    assert check(text, "*+", ADVANCED)
    assert check(text, "*+", Rules(level="intermediate")).reason == "not-allowed"


def test_a_cross_sum_is_optional():
    assert check("6 * 3 - 9", rules=ADVANCED)


def test_only_a_final_cross_sum_may_go_unwritten_and_only_at_the_advanced_level():
    assert str(played("6 x 6", rules=ADVANCED)) == "cs(6 * 6)"
    assert str(played("9 x 11", rules=ADVANCED)) == "cs(cs(9 * 11))"
    assert check("6 * 2 * 3 = 9", rules=ADVANCED)
    assert check("(6 * 4) / 2 ", rules=ADVANCED).reason == "wrong-total"
    assert check("12 - (6 * 2)", rules=ADVANCED).reason == "wrong-total"
    assert check("6 x 6").reason == "wrong-total"


@pytest.mark.parametrize(
    "text", ["cs(12) + 6", "cs(1|2) + 6", "cs(6 + 3)", "cs(2 - 12) + 8", "cs(2|5 / 2) + 1"]
)
def test_a_cross_sum_needs_a_result_that_is_a_whole_number_from_10_up(text):
    assert check(text, rules=Rules(level="advanced", join=True)).reason == "not-allowed"


def test_two_cards_side_by_side_form_a_number_when_joining_is_on():
    assert (
        check("1|8 / 2", rules=JOINING).cards == check("18 / 2", rules=JOINING).cards == (1, 2, 8)
    )
    assert check("10|8 / 12", rules=JOINING).cards == (8, 10, 12)


def test_with_joining_off_a_bar_is_not_allowed_and_18_is_a_missing_card():
    assert check("1|8 / 2").reason == "not-allowed"
    assert check("18 / 2").reason == "missing-card"


@pytest.mark.parametrize("text", ["1|0|8 / 12", "0|9 * 1"])
def test_a_joined_number_has_two_cards_and_does_not_start_with_0(text):
    assert check(text, rules=JOINING).reason == "not-allowed"


def test_a_joined_number_alone_is_no_play_even_with_cross_sums():
    assert check("1|8", rules=Rules(level="advanced", join=True)).reason == "wrong-total"


@pytest.mark.parametrize(
    ("text", "hand", "canonical"),
    [
        ("12 - 3", [12, 1, 2, 3], "12 - 3"),
        ("12 - 3", [1, 2, 3], "1|2 - 3"),
        ("10 + 10 - 11", [10, 1, 0, 11], "(10 + 1|0) - 11"),
        ("110 - 101", [1, 10, 11, 0, 10, 1], "1|10 - 10|1"),
        ("110 - 101", [11, 0, 10, 1], "11|0 - 10|1"),
        ("112 - 103", [1, 12, 11, 2, 10, 3], "1|12 - 10|3"),
        ("112 - 103", [11, 2, 10, 3], "11|2 - 10|3"),
    ],
)
def test_a_typed_number_means_the_first_reading_that_the_hand_allows(text, hand, canonical):
    assert str(played(text, rules=JOINING, hand=hand)) == canonical


def test_the_card_blamed_is_not_a_number_that_joining_could_make():
    assert check("12 - 3", rules=JOINING, hand=[1, 2]).message == "There is no 3 card to use."


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        *((f"3 {sign} 3", "3 * 3") for sign in "*×xX·"),
        *((f"9 {sign} 1", "9 / 1") for sign in "/÷:"),
        *((f"11-2{word}6+3", "11 - 2 and 6 + 3") for word in (" and ", "AND", "&", ";", ",")),
        *((text, "11 - 2") for text in ("11-2=9", "9 = 11 − 2", "11 - 2 =", "１１－２＝９")),
        ("11 - 2 = 9, and 9 = 6 + 3", "11 - 2 and 6 + 3"),
        ("11 (-) 2 = 9", "11 - 2"),
        ("4(?)5(+)0=9", "(4 + 5) + 0"),
        ("CS(6 X 4) + 3", "cs(6 * 4) + 3"),
    ],
)
def test_every_spelling_is_stored_as_one_canonical_text(text, canonical):
    assert str(played(text, rules=ADVANCED)) == canonical


def test_a_typed_question_mark_is_whichever_operation_works_and_needs_no_wild():
    assert str(played("3 ? 3", "+*")) == "3 * 3"
    assert str(played("3 + 2 ? 3", "+*")) == "3 + (2 * 3)"
    assert check("3 ? 3", "+-").reason == "wrong-total"


def test_a_claimed_total_must_be_the_value_or_an_allowed_cross_sum_of_it():
    for total in (99, 18, 9):
        assert check(f"9 * 11 = {total}", rules=ADVANCED)
    for text in ("9 * 11 = 27", "6 + 3 = 8", "8 = 6 + 3", "6 + 2 = 9", "6 + 2 = 8"):
        assert check(text, rules=ADVANCED).reason == "wrong-total"


@pytest.mark.parametrize(
    "text", ["-2 + 11", "+6 + 3", "11 + -2", "6 3", "6 +", "(6 + 3", "6+3 and"]
)
def test_a_leading_sign_or_a_broken_calculation_is_unreadable(text):
    assert check(text).reason == "unreadable"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("11-4=7+2=9", "11 − 4 + 2"),
        ("1+2=3*3=9", "(1 + 2) × 3"),
        ("11-4=7+3=10", "11 − 4 + 3"),
    ],
)
def test_a_running_chain_is_unreadable_and_is_shown_on_one_line(text, line):
    verdict = check(text)
    assert verdict.reason == "unreadable"
    assert verdict.message == f"Write it on one line, like this: {line}."


def test_a_running_chain_through_a_cross_sum_is_shown_in_steps_that_can_be_typed():
    steps = "6 × 4 = 24, 2 + 4 = 6, 6 + 3 = 9"
    assert check("6*4=24=6+3=9").message == f"Write each step by itself, like this: {steps}."
    assert str(played(steps, rules=ADVANCED)) == "cs(6 * 4) + 3"


def test_two_calculations_set_equal_are_not_mended_into_a_wrong_one():
    assert check("11 - 2 = 6 + 3").message == "Put just the answer by the equals sign: 11 − 2 = 9."


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("six", "unreadable", "Write it like this: 11 − 2."),
        ("cs(7)", "too-few-cards", "Use at least two cards to make 9."),
        ("cs(7 * 7)", "not-allowed", "Cross sums are only for the advanced level."),
        ("7 * 0", "missing-card", "There is no 7 card to use."),
        ("3 * 3", "missing-card", "There are not that many 3 cards."),
        ("6 * 3 / 0", "wrong-dice", "No die shows ×. Look at the dice again."),
        ("6 - 3 - 0", "wrong-dice", "There is no die left for −. Use each die once."),
        ("6 - 3 and 2 / 0", "divide-by-zero", "You cannot divide by 0. Try another way."),
        ("6 - 3", "wrong-total", "6 − 3 is 3. You need 9."),
        ("3 / 2", "wrong-total", "3 ÷ 2 is 1 1/2. You need 9."),
    ],
)
def test_a_wrong_answer_gets_the_first_reason_that_applies_and_a_way_on(text, reason, message):
    verdict = check(text, "-/", hand=[6, 3, 2, 0])
    assert (verdict.reason, verdict.message, verdict.cards) == (reason, message, ())


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("3 + 3 + 3", "3 + 3 + 3 = 9"),
        ("12 - 6 / 2", "12 − (6 ÷ 2) = 9"),
        ("12 - 2 - 1", "(12 − 2) − 1 = 9"),
        ("cs(6 * 4) + 3", "6 × 4 = 24 → 2 + 4 = 6 → 6 + 3 = 9"),
    ],
)
def test_what_is_displayed_is_never_ambiguous(text, shown):
    assert played(text, rules=ADVANCED).to_json()["shown"] == shown


def test_a_page_is_told_how_to_tap_a_play_in():
    play = played("cs(2|1 - cs(6 * 2))", rules=Rules(level="advanced", join=True))
    assert play.to_json()["calculations"] == [
        {
            "numbers": [(2, 1), (6,), (2,)],
            "steps": [{"operation": "-", "cross_sums": 1}, {"operation": "*", "cross_sums": 1}],
            "right_first": True,
        }
    ]
