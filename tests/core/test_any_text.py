"""Whatever is typed, both referees answer."""

from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.work import calls_in
from zeronine import get9, zero_sum
from zeronine.games import GAMES

REASONS = {
    *("unreadable", "too-few-cards", "not-allowed", "missing-card"),
    *("row-card", "wrong-dice", "divide-by-zero", "wrong-total"),
}
EVERYTHING_ON = get9.Rules(level="advanced", join=True)
FULL_HAND = [*range(13)] * 3
JOINERS = [1] * 16 + [0, 2, 10, 11, 12] * 4
PIECES = [
    *"0123456789+-*/?()[]{}|=,;& x×÷−:.!\n",
    "=7,7",
    "cs(",
    "and",
    "10",
    "12",
    "110",
    "= 9",
    "(?)",
]
NASTY = {
    "empty": "",
    "many wilds": "9?" * 99 + "9",
    "two wilds in a long line": "1?1?" + "1+" * 97 + "1",
    "many calculations": "6?3," * 49 + "6?3",
    "two wilds and many calculations": "1?1?1" + "+1,1" * 47 + "+1",
    "two wilds and many single cards": "1?1?1" + ",1" * 97,
    "wilds among fractions": "cs(1/(1/7)/99/11799999+1/111/113/(1/7)/5?2?1+cs(9|1*9))",
    "wilds under cross sums": "cs(" * 12 + "9?9?9" + ")*99" * 12,
    "chain from a long line": "1" + "*1" * 84 + "=1*1" * 7,
    "many cards of one colour": "+".join(map(str, [*range(1, 11)] * 2)) + "+4",
    "many tens": "10+" * 66 + "10",
    "many ways to join": "+".join(["10", "11", "12", "110", "111", "112"] * 9),
    "many bars": "1|" * 99 + "1",
    "deep brackets": "(" * 97 + "6?3?0" + ")" * 97,
    "open brackets": "(" * 200,
    "square brackets": "[" * 200,
    "deep cross sums": "cs(" * 48 + "9?9?9" + ")" * 48,
    "cross sum of a negative": "cs(cs(2-5))",
    "cross sum with no value": "cs(cs(1/0))",
    "chain through a bad cross sum": "cs(2-5)=3+6=9",
    "chain through no value": "1/0=3+6=9",
    "long chain": "1+1" + "=2+0" * 49,
    "many steps": "1+1=2," + "2*1=2," * 32,
    "steps with wilds": "1?1=1,1?1=1,1?1=1,1?1=1,1?1=1,1?1?1?1=9",
    "steps with two wilds each": "12?12?12=12,12?12?12=12.",
    "steps in deep brackets": "(" * 40 + "11?4" + ")" * 40 + "=7," + "(" * 50 + "7?2" + ")" * 50,
    "steps through a bad cross sum": "cs(2-5)=3, 3+6=9",
    "steps through no value": "cs(1/0)=3, 3+6=9",
    "steps with a huge total": "9*9=" + "9" * 95 + "," + "9" * 95 + "+1",
    "many numbers beside brackets": "1(1)" * 24 + "?1?1",
    "many closing marks": "1+1" + ".! " * 65,
    "many line breaks": "1" + "\n" * 198 + "+",
    "deep groups": "1-(" * 49 + "1" + ")" * 49,
    "long equation": "1+" * 49 + "1=1" + "+1" * 49,
    "huge number": "9" * 200,
    "huge product": "cs(" + "9" * 97 + "*" + "9" * 98 + ")",
    "equals signs": "=" * 200,
    "signs": "+-" * 100,
    "spaces": " " * 199 + "1",
    "lone surrogate": "6 + \ud800",
    "control characters": "6\x00+\x1b3",
    "other digits": "٦ + ٣ + ³ + ½ + Ⅸ",
    "grows in lower case": "İ" * 200,
    "format fields": "{0} {name} %s",
    "a megabyte": "1+" * 500_000,
}
MOST_CALLS = 15_000  # About two milliseconds.
BIGGEST_POSITIONS = [
    ("get9", EVERYTHING_ON, {"hand": FULL_HAND, "dice": "??"}),
    ("get9", EVERYTHING_ON, {"hand": [0, 1, 2, 10, 11, 12] * 6, "dice": "??"}),
    ("zero-sum", zero_sum.Rules(), {"hand": [*range(1, 11)] * 2, "row": [1, 2, 3, 4]}),
]


def most_calls(text):
    """To judge the text and look for a slip in it."""
    counts = []
    for name, rules, position in BIGGEST_POSITIONS:
        view = GAMES[name].rulebook.view_of(rules, position)
        counts.append(calls_in(partial(GAMES[name].coach.slip, view, text)).total())
    return max(counts)


def random_calculation(rng, steps):
    if steps:
        left = rng.randrange(steps)
        sides = random_calculation(rng, left), random_calculation(rng, steps - 1 - left)
        text = rng.choice("+*/?").join(sides)
    else:
        text = rng.choice(["1", "7", "10", "11", "12", "110", "112", "12|12", "9999"])
    return rng.choice(["{}", "{}", "({})", "((({})))", "cs({})"]).format(text)


def verdicts(text):
    yield zero_sum.check(text, hand=[1, 1, -2, 10, -10], row=[-1, 2, 6])
    yield get9.check(text, hand=FULL_HAND, dice="+-")
    yield get9.check(text, hand=FULL_HAND, dice="??", rules=EVERYTHING_ON)
    yield get9.check(text, hand=JOINERS, dice="??", rules=EVERYTHING_ON)


def assert_well_formed(verdict):
    assert bool(verdict) == verdict.ok == bool(verdict.cards) == (verdict.reason is None)
    assert verdict.ok or verdict.reason in REASONS
    assert verdict.message.encode().endswith((b".", b"!"))


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(
    st.text(st.characters(exclude_categories=())) | st.lists(st.sampled_from(PIECES)).map("".join)
)
def test_any_string_gets_a_verdict(text):
    for verdict in verdicts(text):
        assert_well_formed(verdict)


@pytest.mark.parametrize("name", NASTY)
def test_a_nasty_text_gets_a_verdict(name):
    for verdict in verdicts(NASTY[name]):
        assert_well_formed(verdict)


@pytest.mark.parametrize("name", NASTY)
def test_a_nasty_text_takes_little_work(name):
    text = NASTY[name]
    for written in (text, text + ".", text[:-2] + "!", "1(1)*" + text[:190]):
        assert most_calls(written) < MOST_CALLS, written


def test_long_random_calculations_take_little_work():
    rng = Random(1)
    for _ in range(200):
        steps = [rng.choice([1, 2, 2, 5, 12]) for _ in range(rng.choice([1, 1, 2, 6]))]
        text = ",".join(random_calculation(rng, each) for each in steps)
        assert most_calls(text) < MOST_CALLS, text


@pytest.mark.parametrize(
    "text",
    [
        "(" * 97 + "11?2" + ")" * 97,
        "(((((11)))?(((9)))))?" + "(" * 20 + "11" + ")" * 20,
        "(cs(cs((12|12)?(9)))), (cs(cs((11)?(9))))",
    ],
)
def test_a_right_play_with_wilds_is_right_in_any_number_of_brackets(text):
    assert get9.check(text, hand=FULL_HAND, dice="??", rules=EVERYTHING_ON)


def test_200_characters_are_read_and_201_are_not():
    assert get9.check("6 + 3".ljust(200), hand=[6, 3], dice="+")
    assert get9.check("6 + 3".ljust(201), hand=[6, 3], dice="+").reason == "unreadable"
    assert zero_sum.check("2 - 2".ljust(200), hand=[2], row=[-2])
    assert zero_sum.check("2 - 2".ljust(201), hand=[2], row=[-2]).reason == "unreadable"


@pytest.mark.parametrize("dash", "-‐‑‒–—―−﹣－➖⁃ー")
def test_any_dash_is_a_minus(dash):
    assert get9.check(f"11 {dash} 2", hand=[11, 2], dice="-")
    assert zero_sum.check(f"2 {dash} 2", hand=[2], row=[-2])


def test_invisible_marks_in_pasted_text_make_no_difference():
    assert get9.check("\ufeff6\u00a0+\u200b 3\u200e\n", hand=[6, 3], dice="+")


def test_a_raised_digit_is_not_taken_for_an_ordinary_one():
    assert get9.check("1² - 3", hand=[12, 3], dice="-").reason == "unreadable"
