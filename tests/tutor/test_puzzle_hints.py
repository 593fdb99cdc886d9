import re
from random import Random

import pytest

from zeronine.games import GAMES
from zeronine.tutor import puzzles
from zeronine.tutor.practice import Attempt, Run
from zeronine.tutor.puzzle import Puzzle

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
            held_back += bool(slip)
    changes = "without the|Move the|Turn it|another sign|Swap|Let the wild|Good start|card too"
    changes += "|Were you thinking|Look at|times 0|left over"
    assert [words for words in said if re.search(changes, words)] == []
    assert held_back


@pytest.mark.parametrize(
    ("name", "position", "template", "card", "words"),
    [
        ("get9", {"hand": (9, 9, 10, 10), "dice": "*/"}, "(10 * 9) / □", 9, "(10 × 9) ÷ 9 is 10."),
        ("get9", {"hand": (2, 2, 3, 5), "dice": "*+"}, "(2 * 2) + □", 3, "(2 × 2) + 3 is 7."),
        (
            "zero-sum",
            {"hand": (1, 1, -7, -9), "row": (7,)},
            "[7] +1 +1 + (□)",
            -7,
            "7 + 1 + 1 − 7 is 2.",
        ),
    ],
)
def test_a_wrong_card_in_a_gap_is_told_what_the_line_comes_to(
    name, position, template, card, words
):
    puzzle = Puzzle("gap", position, 1, line=template, template=template, choices=(card,))
    rules = {"level": "intermediate"} if name == "get9" else {}
    said = Run(GAMES[name], attempt=Attempt(puzzle, rules)).answered("a", str(card)).attempt.reply
    assert said["words"].startswith(words)
    assert said["words"].endswith("Try another card in the gap.")


@each_level
def test_a_gaps_hints_put_back_a_wrong_card_and_keep_a_right_one(game, level):
    rules = game.menu.rules_of_level(level)
    for puzzle in made(game, rules, "gap"):
        for card in puzzle.choices:
            fits = puzzles.mark(game, rules, puzzle, str(card)).done
            ladder = puzzles.hint_ladder(game, rules, puzzle, (), {"hand": (card,)})
            assert ladder.keeps_chosen == fits
            assert ("fits" in str(ladder.hints[1].phrase)) == fits


def test_the_rung_starts_again_after_each_find_and_is_stored():
    game = GAMES["zero-sum"]
    puzzle = Puzzle("all", {"hand": (1, 2, 3), "row": (-1, -2)}, 1)

    def stored(run):
        return Run.from_json(game, run.to_json())

    run = stored(Run(game, attempt=Attempt(puzzle, {})).hinted(4).answered("a", "1-1"))
    assert run.attempt.rung == 0
    run = stored(run.hinted(2))
    assert (run.attempt.rung, run.attempt.tries.hints) == (2, 4)
