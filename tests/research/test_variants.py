from dataclasses import asdict

import pytest

from zeronine import get9
from zeronine.games import GAMES
from zeronine.research.variants import read_variant


@pytest.mark.parametrize(
    "text",
    [
        "dice=1 half_deck players=3",
        "Half-Deck = yes, DICE=１,players = 3",
        "half_deck=on dice=1 join=no players=3",
    ],
)
def test_rules_are_read_however_they_are_typed(text):
    assert read_variant(GAMES["get9"], text)[1:] == (get9.Rules(dice=1, half_deck=True), 3)


def test_lively_is_applied_to_whatever_dice_are_chosen():
    rules = read_variant(GAMES["get9"], "lively faces=+++___:**//__").rules
    assert rules == get9.Rules(refill=True, faces=["+++???", "**//??"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_value_of_every_rule_can_be_asked_for(game):
    usual = asdict(game.rulebook.read_rules({}))
    assert {name for name, value in usual.items() if not isinstance(value, tuple)} == {
        *game.menu.rule_choices
    }
    for name, values in game.menu.rule_choices.items():
        assert values[0] == usual[name]
        for value in values:
            assert getattr(read_variant(game, f"{name}={value}").rules, name) == value
