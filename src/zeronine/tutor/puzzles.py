"""Puzzles for any game: making them, asking them and marking the answers."""

import re
from collections.abc import Iterable
from itertools import filterfalse, islice
from typing import NamedTuple

from zeronine.core.cards import BIGGEST_HAND, Cards, without
from zeronine.core.coach import Chosen, Hint, Ladder
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.core.verdict import Reason, Refusal
from zeronine.tutor.helping import RUNGS, ladder_toward
from zeronine.tutor.puzzle import KINDS, Puzzle, answering, difficulty_of
from zeronine.tutor.setter import make_puzzle, prepare

__all__ = [
    "KINDS",
    "Marking",
    "Puzzle",
    "answers",
    "from_miss",
    "hint_ladder",
    "hint_start",
    "in_the_line",
    "left_to_find",
    "make_puzzle",
    "mark",
    "prepare",
    "task",
]

_CARD = re.compile(r"[+-]?[0-9]{1,2}")


class Marking(NamedTuple):
    right: bool  # A right play that had not been found before, or rightly saying there is none.
    done: bool
    phrase: Phrase
    play: Play | None = None
    counts_as_wrong: bool = False
    text: str | None = None  # What the referee judged, with a gap's card filled in.


def answers(game: AnyGame, rules: object, puzzle: Puzzle) -> list[Play]:
    """One play for each right outcome, easiest first. Empty where there is nothing to steal."""
    view = game.rulebook.view_of(rules, puzzle.position)
    if puzzle.kind == "gap":
        judged = [view.judge(puzzle.filled(card)) for card in puzzle.choices]
        plays = [play for play in judged if not isinstance(play, Refusal)]
    else:
        plays = list(answering(puzzle.kind, list(view.plays())))
    return sorted(
        plays, key=lambda play: (game.grader.is_tricky(play), game.grader.difficulty(play))
    )


def hint_start(
    game: AnyGame, rules: object, puzzle: Puzzle, found: Iterable[str] = ()
) -> Play | None:
    """The easiest answer still to be found."""
    return next(iter(_still_to_find(game, rules, puzzle, found)), None)


def hint_ladder(
    game: AnyGame,
    rules: object,
    puzzle: Puzzle,
    found: Iterable[str],
    chosen: Chosen,
    built: Json | None = None,
) -> Ladder:
    """To an answer that is still to be found: the easiest that has the chosen cards, if any has."""
    view = game.rulebook.view_of(rules, puzzle.position)
    if puzzle.kind == "gap" and (answer := hint_start(game, rules, puzzle)):
        return _gap_ladder(game, view, puzzle, answer, chosen.get("hand", ()))
    aims = [] if puzzle.kind in ("find", "steal") else _still_to_find(game, rules, puzzle, found)
    return ladder_toward(game, view, aims, chosen, built)


def _gap_ladder(game: AnyGame, view: View, puzzle: Puzzle, answer: Play, in_gap: Cards) -> Ladder:
    """The line is the puzzle's own work, so it is not praised as a good start."""
    line = in_the_line(game, puzzle)
    text = _gap_filled(puzzle, str(in_gap[0])) if in_gap else None
    if text and not isinstance(right := view.judge(text), Refusal):
        lit = ("hand", in_gap[0])
        fits = Hint("think", say("That card fits! Tap “Check it”."), lit, lasts=False)
        worked = game.coach.ladder(view, line, right).hints[-1]._replace(lit=lit)
        return Ladder((*[fits] * (RUNGS - 1), worked), keeps_chosen=True)
    count, think, card, gap, worked = game.coach.ladder(view, line, answer).hints
    count = count._replace(phrase=say("You need just 1 more card. Try each one in the gap."))
    return Ladder((count, think, card, gap, worked._replace(lit=card.lit)), not in_gap)


def in_the_line(game: AnyGame, puzzle: Puzzle) -> Chosen:
    """A gap's line counts as chosen already, so that hints are about the one card that it lacks."""
    cards = {place: puzzle.position[place] for place in game.puzzles.places(puzzle.difficulty)}
    return cards | {"hand": without(cards["hand"], puzzle.choices)}


def left_to_find(game: AnyGame, rules: object, puzzle: Puzzle, found: Iterable[str]) -> int:
    """0 unless the puzzle asks for all of its plays."""
    return len(_still_to_find(game, rules, puzzle, found)) if puzzle.kind == "all" else 0


def task(game: AnyGame, rules: object, puzzle: Puzzle, found: Iterable[str] = ()) -> Phrase:
    if puzzle.kind != "all":
        return game.puzzles.task(
            puzzle.kind, game.rulebook.view_of(rules, puzzle.position), puzzle.line
        )
    found = tuple(found)
    left = left_to_find(game, rules, puzzle, found)
    if not left:
        return say("You found them all!")
    if found:
        return say_count("Find {count} more play.", "Find {count} more plays.", left)
    if left == 2:
        return say("Find both plays.")
    return say_count("Find {count} play.", "Find all {count} plays.", left)


def mark(
    game: AnyGame, rules: object, puzzle: Puzzle, answer: str | None, found: Iterable[str] = ()
) -> Marking:
    """`answer` is a play's text, a gap's card, or None for "there is no play"."""
    view = game.rulebook.view_of(rules, puzzle.position)
    if answer is None:
        if _still_to_find(game, rules, puzzle, found):
            return Marking(False, False, say("There is a play to find. Look again!"), None, True)
        is_all = puzzle.kind == "all"
        return Marking(
            True, True, say("You found them all!") if is_all else game.puzzles.praise(None)
        )
    text = _gap_filled(puzzle, answer) if puzzle.kind == "gap" else answer
    if text is None:
        return Marking(False, False, say("Pick a card that is not in the line yet."))
    play = view.judge(text)
    if isinstance(play, Refusal):
        phrase = play.phrase
        if puzzle.kind == "gap" and play.reason is not Reason.DIVIDE_BY_ZERO:  # That says it too.
            phrase = say("{verdict} Try another card in the gap.", verdict=phrase)
        return Marking(False, False, phrase, None, play.reason.is_wrong_answer, text)
    if puzzle.kind == "biggest" and len(play.cards) < len(next(view.plays()).cards):
        return Marking(True, False, say("That works! Can you use more cards?"), play, text=text)
    if puzzle.kind != "all":
        return Marking(True, True, game.puzzles.praise(play), play, text=text)
    left = [each.cards for each in _still_to_find(game, rules, puzzle, found)]
    if play.cards not in left:
        again = say("You found those cards already. Try other cards.")
        return Marking(False, not left, again, play, text=text)
    if len(left) == 1:
        return Marking(True, True, say("Yes! You found them all!"), play, text=text)
    go_on = say_count(
        "{verdict} Find {count} more play.",
        "{verdict} Find {count} more plays.",
        len(left) - 1,
        verdict=game.puzzles.praise(play),
    )
    return Marking(True, False, go_on, play, text=text)


def from_miss(game: AnyGame, rules: object, position: Json) -> Puzzle | None:
    """A position from a real game, to be tried again under the same rules.

    None unless it has a play that stays in whole numbers from 0 up.
    """
    view = game.rulebook.view_of(rules, position)
    for size in range(2, BIGGEST_HAND + 2):
        if plain := list(islice(filterfalse(game.grader.is_tricky, view.plays(size)), 50)):
            easiest = min(plain, key=game.grader.difficulty)
            kind = "steal" if view.challenges_a_play else "find"
            fair = game.puzzles.thinned(view, easiest)
            return Puzzle(
                kind, fair, difficulty_of(game, kind, fair, game.grader.difficulty(easiest), 1)
            )
    return None


def _gap_filled(puzzle: Puzzle, answer: str) -> str | None:
    card = answer.strip().replace("−", "-")
    if _CARD.fullmatch(card) and int(card) in puzzle.choices:
        return puzzle.filled(int(card))
    return None


def _still_to_find(
    game: AnyGame, rules: object, puzzle: Puzzle, found: Iterable[str]
) -> list[Play]:
    view = game.rulebook.view_of(rules, puzzle.position)
    used = _cards_of(view, found) if puzzle.kind == "all" else set()
    return [play for play in answers(game, rules, puzzle) if play.cards not in used]


def _cards_of(view: View, texts: Iterable[str]) -> set[Cards]:
    return {play.cards for play in map(view.judge, texts) if not isinstance(play, Refusal)}
