"""Turns and ended lessons, put straight into a class's store."""

import secrets
from datetime import UTC, datetime

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.plan import Plan
from zeronine.core.clock import A_DAY
from zeronine.games import GAMES
from zeronine.store import learners, lessons
from zeronine.tutor.comebacks import comebacks_of
from zeronine.tutor.turns import Tries, summarise

A_WEDNESDAY = datetime(2026, 9, 16, 10, tzinfo=UTC).timestamp()
A_WEEK = 7 * A_DAY
GET9 = GAMES["get9"]
SMALL, BIGGEST, TURNED = "12 - 3", "12 - 3 and 4 + 5", "3 - 12"


def go(answer=BIGGEST, *, wrong=(), hints=0, kind="turn"):
    """One Get 9 go at the same hand, summed up as a table would. With None, no play is found."""
    rules = GET9.menu.rules_at(2)
    view = GET9.rulebook.view_of(rules, {"hand": (3, 4, 5, 12), "dice": "+-"})
    plays = [view.judge(answer)] if answer else []
    return summarise(GET9, rules, view, kind, plays, Tries(hints, tuple(wrong)))


def give(room, name, turns, at=A_WEDNESDAY, lesson=None, *, coming_back=False):
    placed = {"learner": room.pupils[name].id, "at": at, "lesson": lesson}
    theirs = [turn | placed for turn in turns]
    comebacks = comebacks_of(theirs) if coming_back else ()
    room.write(lambda db: learners.add_turns(db, theirs, comebacks))


def add_lesson(room, at=A_WEDNESDAY, *, running=False, kind="pairs"):
    plan = Plan(kind, GET9.name, GET9.rulebook.write_rules(GET9.menu.rules_at(2)))
    lesson = Lesson(secrets.token_hex(10), plan, "playing" if running else "ended")
    ended_at = None if running else at
    stored = lessons.StoredLesson(lesson.id, room.id, None, 1, at, at, ended_at, lesson.to_json())
    room.write(lambda db: lessons.add(db, stored))
    return lesson.id
