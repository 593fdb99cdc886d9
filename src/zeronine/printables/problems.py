"""Chooses a worksheet's puzzles: made to order, or from what a child missed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.games import GAMES
from zeronine.printables.orders import DIFFICULTIES, PUZZLES_TO_A_PAGE, WorksheetOrder
from zeronine.tutor.puzzles import Puzzle, from_miss, make_puzzle

_TRIES = 100  # For a puzzle that is not on the sheet yet. Each aims a little harder.


class Problem(NamedTuple):
    game: AnyGame
    rules: Any
    puzzle: Puzzle
    was_missed: bool = False


class Miss(NamedTuple):
    game_name: str
    rules: Json
    position: Json


class Child(NamedTuple):
    name: str
    animal: Phrase  # It says whose sheet this is, if the name cannot be drawn.
    misses: Sequence[Miss]  # Those most worth another try come first.
    game_name: str  # With the level and skill, what to top the sheet up with.
    level: str
    skill: float
    language: str | None = None  # Of the sheet, where it is not that of whoever prints it.
    target: int | None = None


def ordered_problems(order: WorksheetOrder, sheet: int = 0) -> list[Problem]:
    _, easiest, hardest = DIFFICULTIES[order.difficulty]
    rng, problems = Random(f"{order.seed} {sheet}"), list[Problem]()
    for aim in _spread(easiest, hardest, order.count):
        problems.append(_fresh(order.game, order.rules, aim, order.topic or None, rng, problems))
    return _easy_to_hard(problems)


def personal_problems(child: Child) -> list[Problem]:
    """The same history gives the same sheet, so a lost one can be printed again."""
    problems: list[Problem] = []
    for problem in _missed(child):
        if not _is_among(problem.puzzle, problems):
            problems.append(problem)
        if len(problems) == PUZZLES_TO_A_PAGE:
            break
    game, rng = GAMES[child.game_name], Random(ascii(child))
    rules = game.menu.puzzle_rules(child.level, child.target)
    short = PUZZLES_TO_A_PAGE - len(problems)
    for aim in _spread(0.7 * child.skill, child.skill + 0.25, short):
        problems.append(_fresh(game, rules, aim, None, rng, problems))
    return _easy_to_hard(problems)


def _missed(child: Child) -> Iterator[Problem]:
    for miss in child.misses:
        with suppress(KeyError, ValueError):  # Stored by a version with other games or rules.
            game = GAMES[miss.game_name]
            rules = game.rulebook.read_rules(miss.rules)
            if puzzle := from_miss(game, rules, miss.position):
                yield Problem(game, rules, puzzle, was_missed=True)


def _spread(low: float, high: float, count: int) -> list[float]:
    return [low + (high - low) * step / max(1, count - 1) for step in range(count)]


def _fresh(
    game: AnyGame,
    rules: object,
    aim: float,
    topic: str | None,
    rng: Random,
    others: Sequence[Problem],
) -> Problem:
    for tried in range(_TRIES):
        puzzle = make_puzzle(game, rules, aim + 0.05 * tried, rng, topic=topic)
        if not _is_among(puzzle, others):
            break
    return Problem(game, rules, puzzle)


def _is_among(puzzle: Puzzle, problems: Sequence[Problem]) -> bool:
    return any(
        puzzle.position == other.position or (puzzle.line and puzzle.line == other.line)
        for _, _, other, _ in problems
    )


def _easy_to_hard(problems: Sequence[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.puzzle.difficulty)
