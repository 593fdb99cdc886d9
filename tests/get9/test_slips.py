import re
from random import Random

import pytest

from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.get9 import Rules

GAME = GAMES["get9"]
RULES = Rules(level="intermediate", join=True)


def slip(text, dice, rules=RULES):
    view = GAME.rulebook.view_of(rules, {"hand": [*range(13)] * 3, "dice": dice})
    return GAME.coach.slip(view, text)


# A slip, the dice, an example, how its message starts, and a near miss that nothing explains.
SLIPS = [
    ("divide-by-zero", "/-", "9 / (3 - 3)", "You cannot divide by 0", "0 / 5"),
    ("times-zero", "*+", "4 * 0 + 5", "4 × 0 is 0, not 4.", "4 * 0 + 6"),
    ("turned-subtraction", "-", "3 - 12", "3 − 12 goes below 0. Turn it round: 12 − 3", "2 - 12"),
    ("turned-division", "/", "2 / 18", "2 ÷ 18 is less than 1. Turn it round: 18 ÷ 2", "2 / 16"),
    ("brackets", "+*", "1+2*3", "1 + (2 × 3) is 7. Move the brackets: (1 + 2) × 3 is 9", "3+4*3"),
    ("dropped-remainder", "/", "19 / 2", "19 ÷ 2 is 9 with 1 left over.", "17 / 2"),
    ("ends-in-nine", "+", "12 + 7", "12 + 7 is 19. It ends in 9", "12 + 6"),
    ("other-operation", "+-", "6 - 3", "6 − 3 is 3. Try another sign: 6 + 3 is 9.", "6 - 4"),
    ("neighbouring-fact", "*", "3 * 4", "3 × 4 is 12. Were you thinking of 3 × 3?", "3 * 5"),
    ("off-by-one", "+", "5 + 3", "So close! 5 + 3 is 8. That is 1 less than 9.", "5 + 2"),
]


@pytest.mark.parametrize(("name", "dice", "example", "words", "near_miss"), SLIPS)
def test_a_slip_is_named_only_when_it_explains_the_answer(name, dice, example, words, near_miss):
    found = slip(example, dice)
    assert (found.name, str(found.phrase)[: len(words)]) == (name, words)
    assert slip(near_miss, dice) is None


def test_every_slip_has_a_title():
    assert set(GAME.coach.slip_titles) == {name for name, *_ in SLIPS}


@pytest.mark.parametrize(
    ("text", "dice", "name"),
    [
        ("9 * 0", "?", "times-zero"),  # Though 9 + 0 would work.
        ("1 / 9", "?", "turned-division"),  # Though 1 × 9 would.
        ("9 + 1", "+", "off-by-one"),
        ("9 + 1", "?", "other-operation"),
        ("8 * 1", "*", "other-operation"),
        ("16 / 2", "/", "neighbouring-fact"),
        ("2 * 4", "*", "off-by-one"),
        ("6 + 3 and 2 - 11", "+-", "turned-subtraction"),
        ("7 * 8 = 63", "*", "neighbouring-fact"),
        ("6 + 3 = 8", "+", "off-by-one"),
        ("2 - 7 = 5", "-", "turned-subtraction"),
        ("12 + 7 = 19", "+", "ends-in-nine"),
        ("5 + 3 = 8", "+", None),  # True arithmetic is no miscount.
        ("5 ? 3", "+", None),
        ("3 - 12", "+", None),  # The die is the trouble.
        ("6 + 3", "+", None),
        ("19", "+", None),
        ("six", "+", None),
    ],
)
def test_which_slip_wins_and_what_an_equals_sign_changes(text, dice, name):
    found = slip(text, dice)
    assert (found and found.name) == name


def test_a_sign_is_suggested_only_if_a_die_is_free_for_it():
    assert "your die for + is in use" in str(slip("6 - 3 and 5 + 4", "-+").phrase)
    assert "Try another sign" in str(slip("6 - 3 and 5 + 4", "?+").phrase)


def test_a_cross_sum_is_told_as_its_digits():
    advanced = Rules(level="advanced")
    assert str(slip("cs(5 * 7)", "*+", advanced).phrase).startswith("So close! 3 + 5 is 8.")
    assert slip("cs(7 * 8)", "**", advanced).name == "neighbouring-fact"
    assert str(slip("cs(7 * 8)", "**", advanced).phrase).startswith("7 × 8 = 56 → 5 + 6 = 11. Were")


def test_any_slip_is_about_a_wrong_answer_and_fits_a_phone():
    rng, names = Random(1), set()
    shapes = ["{} ~ {}", "{} ~ {} ~ {}", "{} ~ ({} ~ {})", "cs({} ~ {}) ~ {}", "cs({} ~ {} ~ {})"]
    view = GAME.rulebook.view_of(Rules(level="advanced"), {"hand": [*range(13)] * 3, "dice": "??"})
    for _ in range(4000):
        text = rng.choice(shapes).format(*rng.choices(range(13), k=3))
        text = re.sub("~", lambda _: rng.choice("+-*/"), text)
        text += rng.choice(["", "", f" = {rng.randrange(20)}"])
        if found := GAME.coach.slip(view, text):
            assert isinstance(view.judge(text), Refusal)
            assert len(str(found.phrase)) <= 90, text
            assert "cs" not in str(found.phrase), text
            names.add(found.name)
    assert names == set(GAME.coach.slip_titles)


@pytest.mark.parametrize(
    ("text", "dice", "advice"),
    [
        ("11 + 2 and 6 - 3", "+-", "Swap the two signs: 11 − 2 and 6 + 3 make 9."),
        ("11 + 2 and 12 - 3", "+-", "11 − 2 is 9, but your die for − is in use."),
        ("11 + 2 and 3 * 3", "+?", "11 − 2 is 9, but your die for − is in use."),
        ("11 + 2 and 6 + 3", "++", "11 − 2 is 9, but you have no die for −."),
    ],
)
def test_a_die_that_the_other_calculation_has_is_not_called_missing(text, dice, advice):
    assert str(slip(text, dice).phrase) == f"11 + 2 is 13. {advice}"
