"""For each Common Core standard, the work that practised it, in counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from zeronine.classroom.reports.marks import Results
from zeronine.classroom.reports.skills import workings_of
from zeronine.classroom.reports.standards import Tag, standards_of_stage, tags_of
from zeronine.core.coach import Standard
from zeronine.core.stages import Stage
from zeronine.games import GAMES
from zeronine.store.evidence import ReadTurn
from zeronine.tutor.units.shape import Question
from zeronine.tutor.units.steps import UnitStep

LATEST_PLAYS = 50  # Of each pupil, so that a year's report reads no more than a month's.


class StandardResult(NamedTuple):
    tag: Tag
    answered: int = 0  # Questions of tickets and checks.
    first_time: int = 0
    plays: int = 0  # Found in games and puzzles, whose own arithmetic is the standard's.
    no_hint: int = 0
    stages: int = 0  # Finished, once for each pupil.


def standard_results(
    results: Iterable[Results], plays: Iterable[ReadTurn], stages: Iterable[Stage]
) -> list[StandardResult]:
    """From the lowest grade up. One with nothing to count is left out."""
    counts: defaultdict[Tag, Counter[str]] = defaultdict(Counter)
    quiz_parts: set[str] = set()
    for each in results:
        quiz_parts.update(part.id for part in each.parts)
        for place, question in enumerate(each.quiz.questions):
            marks = each.counts(place, each.papers)
            if answered := marks.total() - marks["none"]:
                for tag in _asked_by(each.quiz, question):
                    counts[tag].update(answered=answered, first_time=marks["first"])
    used = Counter(
        (standard, not turn.hints)
        for turn in plays
        if turn.lesson not in quiz_parts
        for standard in _used_in(turn)
    )
    for (standard, had_no_hint), times in used.items():
        counts[tags_of([standard])[0]].update(plays=times, no_hint=times * had_no_hint)
    for stage, times in Counter(stages).items():
        for tag in standards_of_stage(stage):
            counts[tag]["stages"] += times
    return [StandardResult(tag, **counts[tag]) for tag in sorted(counts)]


def _asked_by(quiz: UnitStep, question: Question) -> list[Tag]:
    """Those of its lesson that its stage practises too, or failing any, all of the lesson's."""
    lessons = [quiz.lesson] if quiz.lesson else quiz.unit.lessons
    taught = tags_of({standard for lesson in lessons for standard in lesson.standards})
    practised = standards_of_stage(question.stage)
    return [tag for tag in taught if tag in practised] or (taught if quiz.lesson else practised)


def _used_in(turn: ReadTurn) -> Iterator[Standard]:
    workings = workings_of(turn)
    if workings.adds("+-", 1, 20):
        yield Standard.WITHIN_20
    if _balances_two_sides(turn.game):
        yield Standard.EQUALS_SIGN
    if workings.adds("+-", 11, 20):
        yield Standard.FLUENT_WITHIN_20
    if workings.multiplies("*/"):
        yield Standard.TIMES_WITHIN_100
    if "brackets" in workings.ideas:
        yield Standard.BRACKETS


@cache
def _balances_two_sides(game_name: str) -> bool:
    game = GAMES[game_name]
    return Standard.EQUALS_SIGN in game.coach.standards(game.rulebook.read_rules({}), None)
