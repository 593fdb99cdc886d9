"""Reads what a personal worksheet needs to know of a child."""

from collections.abc import Sequence

from sqlalchemy import Connection

from zeronine.classroom.reports.span import Span
from zeronine.games import GAMES
from zeronine.printables.problems import Child, Miss
from zeronine.store import misses, practice
from zeronine.store.learners import Learner
from zeronine.store.misses import Stored
from zeronine.store.pupils import Pupil
from zeronine.store.tallies import Turns
from zeronine.tables.animals import ANIMAL_NAMES
from zeronine.tutor.practice import Run
from zeronine.tutor.skill import Skill


def children_of(db: Connection, chosen: Sequence[Pupil], span: Span) -> list[Child]:
    """A pupil who has not played yet starts on the game that the others played last."""
    theirs = misses.last_played(db, Turns([pupil.id for pupil in chosen]))
    game = GAMES[theirs[0] if theirs else next(iter(GAMES))]

    def start(grade: int | None) -> Stored:
        return (
            theirs
            if theirs and not grade
            else (game.name, {"rules": game.rulebook.write_rules(game.menu.rules_at(grade))})
        )

    return [
        child_of(
            db, Learner(each.id, each.animal, each.name), span, start(each.settings.grade)
        )._replace(language=each.settings.language)
        for each in chosen
    ]


def child_of(db: Connection, learner: Learner, span: Span, start: Stored | None = None) -> Child:
    """New puzzles are from the game and level last played: in the span, or else at any time."""
    which = Turns([learner.id], span.lesson, span.since, span.before)
    last = misses.last_played(db, which) or misses.last_played(db, Turns([learner.id])) or start
    game = GAMES[last[0] if last else next(iter(GAMES))]
    level = game.menu.level_of(game.rulebook.read_rules(last[1]["rules"] if last else {}))
    run = Run.from_json(game, practice.practice_of(db, learner.id, game.name))
    return Child(
        learner.name or "",
        ANIMAL_NAMES[learner.animal],
        [Miss(name, each["rules"], each["position"]) for name, each in misses.missed(db, which)],
        game.name,
        level,
        run.skills.get(level, Skill()).difficulty,
    )
