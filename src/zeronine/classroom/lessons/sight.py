"""Gathers what the live board and the projector show."""

from sqlalchemy import Connection

from zeronine.classroom.lessons.live import Sight
from zeronine.classroom.lessons.school import LessonRoom, School
from zeronine.store import lessons, pupils
from zeronine.tutor.practice import Run


async def sight_of(school: School, room: LessonRoom) -> Sight:
    runner, lesson, stored = school.runner, room.lesson, room.stored
    game = lesson.plan.game
    tables = {group.table: (await runner.room(group.table)).table for group in lesson.groups}

    def read(db: Connection) -> Sight:
        listed = {pupil.id: pupil for pupil in pupils.of_class(db, stored.class_id)}
        is_a_set = lesson.plan.kind == "puzzles"
        practice = lessons.practice_in(db, list(lesson.members), game.name) if is_a_set else {}
        # Nobody is idle for time that went by before a pause ended.
        runs = {
            pupil: (Run.from_json(game, body), max(touched_at, lesson.running_since))
            for pupil, (body, touched_at) in practice.items()
        }
        goes = lessons.goes_in(db, lesson.id)
        return Sight(lesson, runner.now(), listed, dict(room.offline), goes, tables, runs)

    return await runner.store.read(read)
