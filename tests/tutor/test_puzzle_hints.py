from random import Random

import pytest

from zeronine.games import GAMES
from zeronine.tutor import puzzles

LEVELS = [(game, level) for game in GAMES.values() for level in game.menu.levels or [""]]
each_level = pytest.mark.parametrize(("game", "level"), LEVELS, ids=[level for _, level in LEVELS])


def made(game, rules, kind):
    return [
        puzzles.make_puzzle(game, rules, 0.2 + seed / 12, Random(seed), kind) for seed in range(30)
    ]


@each_level
def test_a_gaps_hints_light_the_card_that_fills_it(game, level):
    rules = game.menu.rules_of_level(level)
    for puzzle in made(game, rules, "gap"):
        ladder = puzzles.hint_ladder(game, rules, puzzle, (), {})
        place, card = ladder.hints[2].lit
        assert place == "hand"
        assert ladder.keeps_chosen is True
        assert puzzles.mark(game, rules, puzzle, str(card)).done
        assert "1 more card" in str(ladder.hints[0].phrase)


@each_level
def test_hints_keep_cards_that_make_any_play_still_to_be_found(game, level):
    rules = game.menu.rules_of_level(level)
    for puzzle in made(game, rules, "all"):
        first, *others = puzzles.answers(game, rules, puzzle)
        for play in others:
            chosen = {"hand": getattr(play, "hand_cards", play.cards)}
            ladder = puzzles.hint_ladder(game, rules, puzzle, [str(first)], chosen)
            assert ladder.keeps_chosen
            assert ladder.hints[-1].play in others
