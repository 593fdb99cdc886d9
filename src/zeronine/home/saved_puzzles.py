"""Reads the puzzles in a saved file: a learner's runs, and their comebacks.

Each is checked value by value, and then tried out as the pages will use it. Whatever is wrong
raises one of `FAULTS`.
"""

import re
from dataclasses import replace
from itertools import islice
from typing import Any

from zeronine.core.cards import BIGGEST_HAND, Cards, first_missing
from zeronine.core.coach import GAP
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.home.saved_values import (
    between,
    game_of,
    items,
    moment,
    of_type,
    one_of,
    require,
    rules_and_position,
    whole,
)
from zeronine.tutor import puzzles
from zeronine.tutor.comebacks import DAYS_BETWEEN_VISITS, Comeback, key_of
from zeronine.tutor.helping import RUNGS, hint_json
from zeronine.tutor.practice import RUN_LENGTH, Attempt, PuzzleRequest, Run
from zeronine.tutor.puzzles import KINDS, Puzzle
from zeronine.tutor.skill import EASIEST, HARDEST, Skill
from zeronine.tutor.turns import MOST_WRONG, Tries

FAULTS = (ValueError, LookupError, TypeError)

_MOST_PUZZLES = 10**9
_MOST_VISITS = len(DAYS_BETWEEN_VISITS) - 1
_HARDEST_PUZZLE = 100
_LONGEST_REPLY = 10_000
# Marking lists every play, while others wait. A real puzzle is well inside both.
_MOST_CARDS, _MOST_PLAYS = 20, 2_000
_KEY = re.compile("[0-9a-f]{16}")


def read_comeback(saved: Json) -> Comeback:
    """It names no learner yet."""
    game = game_of(saved)
    miss = rules_and_position(game, saved["rules"], saved["position"])
    visits, due_at = whole(saved["visits"], _MOST_VISITS), moment(saved["due_at"])
    comeback = Comeback("", key_of(miss), game.name, visits, due_at, miss)
    if run := Run(game).with_comeback(comeback):
        _try_out(run)
    return comeback


def read_run(saved: Json) -> tuple[str, Json]:
    """Its game, and the run as it is stored. A lesson's set stays behind."""
    game, wish = game_of(saved), saved["wish"]
    levels = ("", *game.menu.levels)  # A run that was begun without the menu may have none.
    level = one_of(wish["level"], levels)
    topics = game.puzzles.topics(game.menu.rules_of_level(level))
    request = PuzzleRequest(
        level, one_of(wish["kind"], (None, *KINDS)), one_of(wish["topic"], (None, *topics))
    ).aiming_at(game, one_of(wish.get("target"), (None, *game.menu.targets.get(level, ()))))
    skills = {
        one_of(name, levels): Skill(
            between(skill["level"], EASIEST, HARDEST), whole(skill["misses"], _MOST_PUZZLES)
        )
        for name, skill in of_type(saved["skills"], dict).items()
    }
    number, solved = (whole(saved[name], _MOST_PUZZLES) for name in ("number", "solved"))
    attempt = None if saved["go"] is None else _attempt(game, saved["go"])
    lately = tuple(
        rules_and_position(game, each["rules"], each["position"]) | {"play": _shown(each["play"])}
        for each in items(saved.get("lately", []), RUN_LENGTH)
    )
    asked = tuple(
        frozenset(map(_cards, items(each, _MOST_PLAYS)))
        for each in items(saved.get("asked", []), 2)
    )
    run = Run(game, request, skills, number, solved, attempt, None, lately, asked)
    _try_out(run)
    return game.name, run.to_json()


def _cards(saved: object) -> Cards:
    return tuple(of_type(card, int) for card in items(saved, _MOST_CARDS))


def _attempt(game: AnyGame, saved: Json) -> Attempt:
    cards = rules_and_position(game, saved["rules"], saved["puzzle"]["position"])
    rules = game.rulebook.read_rules(cards["rules"])
    view = game.rulebook.view_of(rules, cards["position"])
    found = tuple(_shown(text) for text in items(saved["found"], BIGGEST_HAND))
    wrong = tuple(_typed(text) for text in items(saved["wrong"], MOST_WRONG))
    done = of_type(saved["done"], bool)
    attempt = Attempt(
        _puzzle(game, rules, saved["puzzle"], cards["position"]),
        cards["rules"],
        None if saved["comeback"] is None else _key_and_visits(saved["comeback"]),
        found,
        Tries(whole(saved["hints"], RUNGS), wrong),
        of_type(saved["stumbled"], bool),
        done,
        later_rung=whole(saved.get("rung", 0), RUNGS),
    )
    plays = attempt.plays_in(view)
    require(len(plays) == len(found))
    if saved["reply"] is None and not done:
        return attempt
    return replace(attempt, reply=_reply(saved["reply"], plays[-1] if plays and done else None))


def _puzzle(game: AnyGame, rules: object, saved: Json, position: Json) -> Puzzle:
    kind = one_of(saved["kind"], KINDS)
    choices = [of_type(card, int) for card in items(saved["choices"], _MOST_CARDS)]
    if kind == "gap":
        require(all(_shown(saved[name]).count(GAP) == 1 for name in ("line", "template")))
        require(first_missing(choices, position["hand"]) is None)
    else:
        require(saved["line"] is None and saved["template"] is None and not choices)
    one_of(saved["topic"], (None, *game.puzzles.topics(rules)))
    difficulty = between(saved["difficulty"], 0, _HARDEST_PUZZLE)
    return Puzzle.from_json(saved | {"position": position, "difficulty": difficulty})


def _key_and_visits(saved: object) -> tuple[str, int]:
    key, visits = items(saved, 2)
    require(_KEY.fullmatch(key))
    return key, whole(visits, _MOST_VISITS)


def _reply(saved: Json, play: Play | None) -> Json:
    """A page draws the play that ended a puzzle, so it is laid out afresh and never trusted."""
    return {
        "id": _whole_characters(_typed(saved["id"])),
        "right": of_type(saved["right"], bool),
        "words": _whole_characters(_typed(saved["words"])),
        "play": play and play.to_json(),
    }


def _typed(value: object) -> str:
    """What came from a keyboard may hold any character, or half of one."""
    text = of_type(value, str)
    require(len(text) <= _LONGEST_REPLY)
    return text


def _shown(value: Any) -> str:
    text = of_type(value, str)
    require(len(text) <= LONGEST_TEXT and _whole_characters(text) == text)
    return text


def _whole_characters(text: str) -> str:
    return text.encode(errors="replace").decode()


def _try_out(run: Run) -> None:
    """Show the puzzle in hand, take a hint, and sum it up."""
    if (attempt := run.attempt) is None:
        return
    game, puzzle, (rules, view) = run.game, attempt.puzzle, run.rules_and_view(attempt)
    require(len(puzzle.position["hand"]) <= _MOST_CARDS)
    require(next(islice(view.plays(), _MOST_PLAYS, None), None) is None)
    require(puzzles.answers(game, rules, puzzle) or puzzle.kind == "steal")
    str(puzzles.task(game, rules, puzzle, attempt.found))
    hint_json(run.ladder(attempt, {}), RUNGS)
    run.summary(attempt)
