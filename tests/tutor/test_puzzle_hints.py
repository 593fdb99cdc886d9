import re
from random import Random

import pytest

from zeronine.games import GAMES
from zeronine.tutor import puzzles
from zeronine.tutor.practice import Attempt, Run

LEVELS = [(game, level) for game in GAMES.values() for level in game.menu.levels or [""]]
each_level = pytest.mark.parametrize(("game", "level"), LEVELS, ids=[level for _, level in LEVELS])


def made(game, rules, kind, seeds=range(30)):
    return [
        puzzles.make_puzzle(game, rules, 0.2 + seed % 30 / 12, Random(seed), kind) for seed in seeds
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


@each_level
def test_nothing_tells_a_child_to_change_the_fixed_part_of_a_gap_puzzle(game, level):
    rules, said, held_back = game.menu.rules_of_level(level), [], 0
    for puzzle in made(game, rules, "gap", range(200)):
        run = Run(game, attempt=Attempt(puzzle, game.rulebook.write_rules(rules)))
        view = game.rulebook.view_of(rules, puzzle.position)
        said += [str(hint.phrase) for hint in run.ladder(run.attempt, {}).hints]
        for card in set(puzzle.choices):
            said.append(run.answered("a", str(card)).attempt.reply["words"])
            slip = game.coach.slip(view, puzzle.filled(card))
            held_back += bool(slip and slip.rearranges)
    changes = "without the|Move the|Turn it|another sign|Swap|Let the wild|Good start|card too"
    assert [words for words in said if re.search(changes, words)] == []
    assert held_back
