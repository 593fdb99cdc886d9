"""What a running lesson adds up to, by the same definitions as its report."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.class_games import class_games, counts_in
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.lessons.set_hands import done_in
from zeronine.classroom.lessons.stage_rounds import Finished, finished_in
from zeronine.store import lessons
from zeronine.store.lessons import StoredLesson
from zeronine.tutor.tallies import COUNTED

_FIGURE_OF = {"pairs": "plays", "discussion": "plays", "together": "together"}
_FIGURES = ("plays", "together", "puzzles")


class Total(NamedTuple):
    plays: int = 0
    cards: int = 0  # In those plays.
    puzzles: int = 0  # Solved.
    together: int = 0  # Plays that the class made as one, against the bot.

    def shown_in(self, lesson: Lesson) -> list[str]:
        """The figures that are above 0, and until the end the activity's own, which comes first."""
        own = "puzzles" if lesson.plan.is_of_puzzles else _FIGURE_OF[lesson.plan.kind]
        others = [name for name in _FIGURES if name != own and getattr(self, name)]
        is_worth_showing = getattr(self, own) or lesson.stage != "ended" or not others
        return [own, *others] if is_worth_showing else others


class Tally(NamedTuple):
    total: Total = Total()  # Of the whole lesson. The rest is of its latest part, by pupil.
    solved: Mapping[str, int] = {}
    skipped: Mapping[str, int] = {}
    misses: Mapping[str, int] = {}  # Turns in a row that had a play, and found none.
    turns: Mapping[str, int] = {}  # How many have been read for `misses`.
    last_turn: int = 0  # The id of the last one.
    finished: Mapping[str, Sequence[Finished]] = {}  # Stages.
    hands_done: Mapping[str, int] = {}  # Of those that a unit's step sets.


def brought_up_to_date(db: Connection, parts: Sequence[StoredLesson], tally: Tally) -> Tally:
    """`parts` are the lesson's, up to the one that is being shown."""
    latest, sums = parts[-1], lessons.sums_in(db, [part.id for part in parts])
    total = Total(
        sum(each.plays for each in sums),
        sum(each.cards for each in sums),
        sum(each.solved for each in sums),
        sum(counts_in(class_games(db, part)).plays for part in parts),
    )
    now = [each for each in sums if each.lesson == latest.id]
    if latest.body["plan"]["kind"] == "pairs":
        tally = _with_new_turns(db, latest.id, tally)
        # Turns have been moved or deleted, or another server's was committed after a later one.
        if tally.turns != {each.pupil: each.turns for each in now}:
            tally = _with_new_turns(db, latest.id, Tally())
    if latest.body["plan"]["kind"] == "stage":
        tally = tally._replace(finished=finished_in(db, [latest.id]))
    if (step := Plan.from_json(latest.body["plan"]).step) and step.hands:
        done = done_in(db, parts, step)
        tally = tally._replace(hands_done={pupil: len(hands) for pupil, hands in done.items()})
    return tally._replace(
        total=total,
        solved={each.pupil: each.solved for each in now},
        skipped={each.pupil: each.skipped for each in now},
    )


def _with_new_turns(db: Connection, lesson_id: str, tally: Tally) -> Tally:
    attempts, misses = lessons.attempts_in(db, lesson_id, tally.last_turn), dict(tally.misses)
    for attempt in attempts:
        if attempt.found:
            misses[attempt.pupil] = 0
        elif COUNTED["chances"](attempt):
            misses[attempt.pupil] = misses.get(attempt.pupil, 0) + 1
    return tally._replace(
        misses=misses,
        turns=dict(Counter(tally.turns) + Counter(attempt.pupil for attempt in attempts)),
        last_turn=attempts[-1].id if attempts else tally.last_turn,
    )
