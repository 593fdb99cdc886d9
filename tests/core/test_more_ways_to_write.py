"""Second readings: each counts if it gives a right play, and a wrong one is told the truth."""

import pytest

from zeronine import get9, zero_sum
from zeronine.games import GAMES
from zeronine.tutor.helping import explained

ADVANCED, JOINING = {"level": "advanced"}, {"join": True}
ADDING, TAKING = {"hand": [6, 2, 3, 3], "row": [-8, -5]}, {"hand": [8, -6, -3, -3], "row": [-2]}


def view_of(name, position, rules=None):
    rulebook = GAMES[name].rulebook
    return rulebook.view_of(rulebook.read_rules(rules or {}), position)


def told(name, view, text):
    refusal = explained(GAMES[name], view, text, view.judge(text))
    return refusal.reason.value, str(refusal.phrase)


def each_of(texts):
    return texts.split(" ¦ ")


RIGHT_IN_GET9 = {
    "6 + 3": "6+3=9. ¦ 6+3! ¦ 6 + 3 = 9 !! ¦ ¡6+3=9! ¦ ６＋３＝９。 ¦ 9=6+3. ¦ 6+3=. ¦ 6+3=9.\n",
    "3 * (1 + 2)": "3(1+2) ¦ 3 ( 1 + 2 ) = 9. ¦ (3)(1+2) ¦ 3((1+2)) ¦ ３（１＋２） ¦ 3(1(+)2) ¦ "
    "3(1?2)",
    "(1 + 2) * 3": "(1+2)3 ¦ (1+2)(3) ¦ 9=(1+2) 3! ¦ 1+2=3, 3×3=9 ¦ 1+2=3, 3(3)=9",
    "(3 * 2) + 3": "3(2)+3 ¦ 3(2)=6, 6+3=9",
    "(11 - 4) + 2": "11-4=7, 7+2=9 ¦ 11 − 4 = 7 and 7 + 2 = 9. ¦ 11-4=7;7+2 ¦ 11-4=7 y 7+2=9! ¦ "
    "11-4=7\n7+2=9 ¦ 11-4=7,\r\n7+2=9 ¦ 11-4=7 7+2=9 ¦ 7=11-4\n9=7+2 ¦ 11-4=7. 7+2=9. ¦ "
    "11-4=7, and then 7+2=9 ¦ 11(-)4=7 & 7(+)2=9 ¦ 11?4=7, 7?2=9 ¦ 11-4=7, 7+2=",
    "2 + (11 - 4)": "11-4=7, 2+7=9 ¦ 11-4 → 7 → 2+7 → 9 ¦ 11-4→7, 2+7→9.",
    "12 - (6 / 2)": "6÷2=3, 12–3=9",
    "(2 - 5) + 12": "2-5=-3, -3+12=9",
    "12 + (2 - 5)": "2-5=−3, 12+(−3)=9",
    "(3 / 2) * 6": "3/2=1.5, 1.5x6=9.",
    "(6 + 3) + 0": "6+3=9, 9+0=9",
    "6 + 3 and 11 - 2": "6+3=9. 11-2=9. ¦ 6+3 y 11-2! ¦ 6+3=9\n11-2=9 ¦ 6+3=9!, 11-2=9!",
    "3 * 3 and 11 - 2": "3(3), 11-2",
}
HAND = [0, 1, 2, 3, 3, 4, 5, 6, 11, 12]


@pytest.mark.parametrize(
    ("text", "stored"),
    [(text, stored) for stored, texts in RIGHT_IN_GET9.items() for text in each_of(texts)],
)
def test_a_right_get9_answer_is_stored_in_its_one_form(text, stored):
    play = view_of("get9", {"hand": HAND, "dice": "??"}).judge(text)
    assert str(play) == stored


@pytest.mark.parametrize(
    ("text", "hand", "rules", "stored"),
    [
        ("6(6)", [6, 6], ADVANCED, "cs(6 * 6)"),
        ("6x4=24, cs(24)+3=9", [6, 4, 3], ADVANCED, "cs(6 * 4) + 3"),
        ("6x4=6, 6+3=9", [6, 4, 3], ADVANCED, "cs(6 * 4) + 3"),
        ("6x4=24=6, 3+6=9", [6, 4, 3], ADVANCED, "3 + cs(6 * 4)"),
        ("6 × 4 = 24 → 2 + 4 = 6 → 6 + 3 = 9", [6, 4, 3], ADVANCED, "cs(6 * 4) + 3"),
        ("6×6→9", [6, 6], ADVANCED, "cs(6 * 6)"),
        ("6x6=36, 3+6=9", [6, 6], ADVANCED, "cs(6 * 6)"),
        ("6x4=24, 24+3=27", [6, 4, 3], ADVANCED, "cs((6 * 4) + 3)"),
        ("6x4=24, 24+3=27=9", [6, 4, 3], ADVANCED, "cs((6 * 4) + 3)"),
        ("3cs(6x2)", [6, 2, 3], ADVANCED, "3 * cs(6 * 2)"),
        ("6x3=18, 18/2=9", [6, 3, 2], {}, "(6 * 3) / 2"),
        ("6x3=18, 18/2=9", [6, 3, 2, 1, 8], JOINING, "(6 * 3) / 2"),
        ("21-3=18, 18/2=9", [2, 1, 3, 2], JOINING, "(2|1 - 3) / 2"),
        ("1+1=2, 1|8/2=9", [1, 1, 1, 8], JOINING, "1|8 / (1 + 1)"),
        ("3(15-12).", [3, 1, 5, 12], JOINING, "3 * (1|5 - 12)"),
        ("11-4=7, 7+2=9", [11, 4, 7, 2], {}, "(11 - 4) + 2"),
        ("6+3=9, 9+0=9.", [6, 3, 9, 0], {}, "6 + 3 and 9 + 0"),
    ],
)
def test_second_readings_go_with_the_other_rules(text, hand, rules, stored):
    assert str(view_of("get9", {"hand": hand, "dice": "??"}, rules).judge(text)) == stored


def test_two_steps_use_both_dice_so_they_can_steal():
    view = view_of("get9", {"hand": [6, 3, 2, 1], "dice": "++", "first_play": "6 + 3"})
    assert view.judge("6+2=8, 8+1=9").dice == 2


@pytest.mark.parametrize(
    ("text", "dice", "reason", "words"),
    [
        ("6+4=9.", "+-", "unreadable", "6 + 4 is 10. You need 9."),
        ("3(1+4)", "+*", "unreadable", "3 × (1 + 4) is 15. You need 9."),
        ("3(1+2)", "+-", "unreadable", "No die shows ×. Look at the dice again."),
        ("11-4=7, 7+3=9", "+-", "missing-card", "(11 − 4) + 3 is 10. You need 9."),
        ("11-4=8, 8+1=9", "+-", "missing-card", "11 − 4 = 7. Check the number by the equals sign."),
        ("11-4=8, 8+2=9", "+-", "missing-card", "11 − 4 = 7. Check the number by the equals sign."),
        ("11-4=7, 7+2=8", "+-", "missing-card", "(11 − 4) + 2 = 9. Check the number by the"),
        ("11-4=7, 7+2=9", "--", "missing-card", "No die shows +. Look at the dice again."),
        ("10-3=7, 7+2=9", "+-", "missing-card", "There is no 10 card to use."),
        ("11-4, 7+2", "+-", "missing-card", "There is no 7 card to use."),
        ("6x4=6, 6+3=9", "+*", "missing-card", "6 × 4 = 24. Check the number by the equals sign."),
        ("6/0=7, 7+2=9", "+/", "missing-card", "You cannot divide by 0. Try another way."),
        ("11-4=7+2=9.", "+-", "unreadable", "Write it on one line, like this: 11 − 4 + 2."),
        ("6+3=9.5", "+-", "unreadable", "Write it like this: 11 − 2."),
        ("6.+3", "+-", "unreadable", "Start with a card"),
        ("1 1-4=7, 7+2=9", "+-", "unreadable", "Write it like this: 11 − 2."),
    ],
)
def test_a_wrong_get9_answer_keeps_its_reason_and_is_told_what_is_wrong(text, dice, reason, words):
    given, message = told("get9", view_of("get9", {"hand": HAND, "dice": dice}), text)
    assert given == reason
    assert message.startswith(words)


@pytest.mark.parametrize(
    ("position", "text", "stored"),
    [
        (position, text, stored)
        for position, stored, texts in [
            (TAKING, "[-2] +8 -6", "8-6-2. ¦ 8-6-2=0! ¦ 8-(6+2) ¦ 8 − ( 6 + 2 ) = 0. ¦ 0=8-(6+2)"),
            (
                TAKING,
                "[-2] +8 -6",
                "(8-6)-2 ¦ -(6+2)+8 ¦ 8+(-6-2) ¦ 8-[6+2] ¦ 8-(6+[2]) ¦ [-2](8-6)",
            ),
            (TAKING, "[-2] +8 -6", "6+2=8 ¦ 8=6+2 ¦ 8-6=2 ¦ 2=8-6 ¦ (6+2)=8! ¦ 6+[2]=8 ¦ -6-2=-8"),
            (TAKING, "[-2] +8 -3 -3", "8-(3+(3+2)) ¦ 8-[3+(3+2)] ¦ 8-(3-(-3-2)) ¦ 8-3=3+2"),
            (
                ADDING,
                "[-8] +6 +2",
                "6+2=8 ¦ 8=6+2 ¦ ６＋２＝８。 ¦ 8-6=2 ¦ (6+2)-8 ¦ 6+2=[8] ¦ 6+2=8=",
            ),
            ({"hand": [8], "row": [-8]}, "[-8] +8", "8=8"),
            ({"hand": [6, 2, -6, -2], "row": [8, -8]}, "[-8] +6 +2", "6+2=8"),
            ({"hand": [6, 2, -6, -2], "row": [8, -8]}, "[+8] -6 -2", "8=6+2"),
        ]
        for text in each_of(texts)
    ],
)
def test_a_right_zero_sum_answer_is_stored_in_its_one_form(position, text, stored):
    assert str(view_of("zero-sum", position).judge(text)) == stored


@pytest.mark.parametrize(
    ("position", "text", "reason", "words"),
    [
        (TAKING, "8-6-3.", "unreadable", "Use one middle card too."),
        (TAKING, "8-(3+2)", "unreadable", "8 − 3 − 2 is 3. You need 0."),
        (TAKING, "8-(6-2)", "unreadable", "With cards, that is 8 + 2 − 6. There is no +2 card"),
        (TAKING, "6+2=5", "missing-card", "6 + 2 is 8, not 5."),
        (TAKING, "8-(6+2)=1", "unreadable", "8 − 6 − 2 is 0. Check the number by the equals sign."),
        (TAKING, "8-6=3+3", "unreadable", "The two sides of the equals sign are not the same."),
        (TAKING, "5+3=8", "missing-card", "With cards, that is 8 − 5 − 3. There is no −5 card"),
        (ADDING, "6+3=9", "row-card", "With cards, that is 6 + 3 − 9. There is no −9 card"),
        (ADDING, "3+3=6", "row-card", "With cards, that is 3 + 3 − 6. There is no −6 card"),
        (ADDING, "8-6-2=0", "missing-card", "There is no +8 card"),
        (ADDING, "8-(6+2)", "unreadable", "With cards, that is 8 − 6 − 2. There is no +8 card"),
        (TAKING, "8-(6+2", "unreadable", "Write your cards like this"),
        (TAKING, "8-(6+2]", "unreadable", "Write your cards like this"),
        (TAKING, "8(-6-2)", "unreadable", "Write your cards like this"),
        (TAKING, "6+2=8=8", "unreadable", "Write your cards like this"),
    ],
)
def test_a_wrong_zero_sum_answer_keeps_its_reason_and_is_told_what_is_wrong(
    position, text, reason, words
):
    given, message = told("zero-sum", view_of("zero-sum", position), text)
    assert given == reason
    assert message.startswith(words)


def test_a_chain_of_arrows_is_shown_how_to_write_its_steps():
    _, message = told("get9", view_of("get9", {"hand": [9, 9], "dice": "*"}, ADVANCED), "9*9→81→9")
    assert message == "Write each step by itself, like this: 9 × 9 = 81, 8 + 1 = 9."


def test_the_library_takes_them_too():
    assert get9.check("3(1+2)", hand=[1, 2, 3], dice="+*").cards == (1, 2, 3)
    assert zero_sum.check("6+2=8", hand=[6, 2], row=[-8]).cards == (-8, 2, 6)


STEPS_IN_ZERO_SUM = {
    "[-2] +8 -6": "8-6=2, 2-2=0 ¦ 8 − 6 = 2 and then 2 − 2 = 0. ¦ 8-6=2\n2-2=0 ¦ 8-6=2 2-2=0 ¦ "
    "8-6=2; 2-2 ¦ 2=8-6, 0=2-2 ¦ 8-6=2 y luego 2-[2]=0! ¦ 6+2=8, 8-8=0 ¦ -6-2=-8, -8+8=0 ¦ "
    "8-6=2. 2-2=",
    "[-2] +8 -3 -3": "8-3=5, 5-3=2, 2-2=0 ¦ 3+3=6, 8-6=2, 2-2=0 ¦ 8-2=6, 3+3=6, 6-6=0",
}


@pytest.mark.parametrize(
    ("text", "stored"),
    [(text, stored) for stored, texts in STEPS_IN_ZERO_SUM.items() for text in each_of(texts)],
)
def test_a_zero_sum_play_can_be_written_in_steps(text, stored):
    view = view_of("zero-sum", TAKING)
    assert view.judge(text) == view.judge(stored)
    assert view.judge(text).row_card == -2


@pytest.mark.parametrize("text", ["8-8=0, 3-3=0", "8-8=0, 0+3-3=0"])
def test_steps_that_each_make_zero_are_one_play(text):
    assert zero_sum.check(text, hand=[8, 3, -3], row=[-8]).cards == (-8, -3, 3, 8)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("8-3=2, 2-2=0", "8 − 3 is 5, not 2."),
        ("8-3=5, 5-2=0", "5 − 2 is 3. You need 0."),
        ("8-3=5, 5-2=3", "8 − 3 − 2 is 3. You need 0."),
        ("8-4=4, 4-4=0", "With cards, that is 8 − 4 − 4. There is no −4 card"),
        ("8-6=2, 3-3=0", "Write your cards like this"),
        ("8-6, 2-2", "Write your cards like this"),
    ],
)
def test_wrong_zero_sum_steps_are_told_what_is_wrong(text, words):
    reason, message = told("zero-sum", view_of("zero-sum", TAKING), text)
    assert reason == "unreadable"
    assert message.startswith(words)
