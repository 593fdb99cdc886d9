import re
from random import Random

import pytest

from zeronine.games import GAMES
from zeronine.zero_sum import Rules
from zeronine.zero_sum.rules.notation import read
from zeronine.zero_sum.rules.options import ONE_SET

GAME = GAMES["zero-sum"]


def slip(text):
    """The first card lies in the middle."""
    row_card, *hand = read(text).cards
    return GAME.coach.slip(GAME.rulebook.view_of(Rules(), {"hand": hand, "row": [row_card]}), text)


# A slip, an example, some of its words, and a near miss that nothing explains.
SLIPS = [
    ("ignored-sign", "8 - 6 + 2", "the 2 adds. You add 10 and take away 6.", "8 - 6 + 3"),
    ("ignored-sign", "-4 - 4", "the 4 takes away. You add 0 and take away 8.", "-4 - 3"),
    ("ignored-sign", "1 + 4 + 2 + 3", "each card's sign. You add 10", "1 + 4 + 2 + 9"),
    ("ignored-sign", "8 - 6 - 2 = 16", "each card's sign. You add 8", "8 - 6 - 2 = 15"),
    ("turned-subtraction", "3 - 8 = 5", "That is 5 too many, not 5 left.", "3 - 8 = 4"),
    ("extra-card", "5 - 5 - 3", "without the −3 card", "-3 + 5 - 5"),
    ("off-by-one", "8 - 5 - 2", "8 − 5 − 2 is 1.", "9 - 4 - 3"),
    ("off-by-one", "8 - 6 - 3", "You add 8 and take away 9. That is 1 too many.", "8 - 6 - 4"),
    ("off-by-one", "8 - 6 - 2 = 1", "8 − 6 − 2 is 0.", "8 - 5 - 2 = 1"),
    ("lost-ten", "-4 + 8 + 6", "You add 14 and take away 4.", "-3 + 8 + 6"),
]


@pytest.mark.parametrize(("name", "example", "words", "near_miss"), SLIPS)
def test_a_slip_is_named_only_when_it_explains_the_answer(name, example, words, near_miss):
    found = slip(example)
    assert found.name == name
    assert words in str(found.phrase)
    assert slip(near_miss) is None


def test_every_slip_has_a_title():
    assert set(GAME.coach.slip_titles) == {name for name, *_ in SLIPS}


@pytest.mark.parametrize(
    ("text", "name"), [("-4 + 9 + 5", "ignored-sign"), ("5 - 5 + 1", "extra-card")]
)
def test_a_slip_that_points_at_a_card_wins_over_a_miscount(text, name):
    assert slip(text).name == name


@pytest.mark.parametrize("text", ["5 - 5", "5 + 5", "five", "4 - 5"])
def test_only_a_wrong_total_has_a_slip(text):
    view = GAME.rulebook.view_of(Rules(), {"hand": [5, 4], "row": [-5, 3]})
    assert (GAME.coach.slip(view, text) is not None) == (text == "4 - 5")


def test_no_slip_shows_a_negative_total_or_runs_long():
    rng, names = Random(1), set()
    for _ in range(3000):
        cards = " ".join(f"{card:+}" for card in rng.choices(ONE_SET, k=rng.randint(2, 5)))
        if found := slip(cards + rng.choice(["", f" = {rng.randint(-9, 9)}"])):
            assert not re.search(r"[-−]\d+(?!\d| card)", str(found.phrase))
            assert len(str(found.phrase)) <= 90
            names.add(found.name)
    assert names == set(GAME.coach.slip_titles)
