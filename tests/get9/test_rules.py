import pytest

from zeronine.games import GAMES
from zeronine.get9 import Rules

GAME = GAMES["get9"]


def chosen(**choices):
    return GAME.menu.chosen_rules({**GAME.menu.first_choices, **choices})


def test_the_default_is_beginner_with_two_a_dice_and_no_options():
    assert Rules() == Rules(
        level="beginner",
        dice=2,
        half_deck=False,
        join=False,
        blank="turn",
        refill=False,
        faces=["++--?_", "++--?_"],
    )


def test_the_higher_levels_throw_the_b_dice():
    assert Rules(level="intermediate", dice=1).faces == ("+-*/?_",)
    assert Rules(level="advanced").faces == ("+-*/?_", "+-*/?_")


@pytest.mark.parametrize(("half_deck", "copies", "players"), [(False, 6, 8), (True, 3, 4)])
def test_the_deck_is_0_to_12_and_limits_the_players(half_deck, copies, players):
    rules = Rules(half_deck=half_deck)
    assert sorted(GAME.rulebook.deck(rules, 2)) == sorted([*range(13)] * copies)
    assert GAME.rulebook.most_players(rules) == players


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"level": "expert"}, "level"),
        ({"level": "advanced", "dice": 1}, "two dice"),
        ({"dice": 3}, "dice"),
        ({"dice": True}, "dice"),
        ({"join": 1}, "join"),
        ({"blank": "skip"}, "blank"),
        ({"faces": ["++--?_"]}, "each die"),
        ({"faces": "++"}, "each die"),
        ({"faces": ["++--?_", "++--?"]}, "six faces"),
        ({"faces": ["++--?_", "++--?%"]}, "six faces"),
        ({"faces": ["++--?_", 6]}, "six faces"),
    ],
)
def test_impossible_rules_are_named(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**wrong)


def test_every_rule_is_keyword_only():
    with pytest.raises(TypeError):
        Rules("advanced")


def test_a_first_game_is_beginner_one_die_half_deck_and_lively():
    assert chosen() == Rules(dice=1, half_deck=True, refill=True, faces=["++--??"], rescue=True)


def test_a_choice_left_out_is_that_of_a_first_game():
    assert GAME.menu.chosen_rules({"join": "yes"}) == chosen(join="yes")


def test_the_form_can_choose_the_game_as_published():
    assert chosen(style="published", dice="2", deck="full") == Rules()


def test_the_form_can_choose_each_option_without_lively():
    rules = chosen(style="published", join="yes", blank="die", refill="yes")
    assert rules == Rules(dice=1, half_deck=True, join=True, blank="die", refill=True)


def test_choosing_advanced_brings_the_second_die():
    assert chosen(level="advanced", dice="1").faces == ("+-*/??", "+-*/??")


def test_own_faces_are_used_and_lively_makes_their_blanks_wild():
    own = {"faces": "own", "dice": "2", "face_0_0": "*", "face_1_1": "_"}
    assert chosen(style="published", **own).faces == ("*+--?_", "+_--?_")
    assert chosen(style="lively", **own).faces == ("*+--??", "+?--??")


@pytest.mark.parametrize("choices", [{"level": "x"}, {"faces": "own", "face_0_0": "x"}])
def test_a_form_with_an_impossible_choice_names_it(choices):
    with pytest.raises(ValueError, match="x"):
        chosen(**choices)
