"""Keeps a running lesson in step with its class list."""

from sqlalchemy import Connection

from zeronine.classroom.lessons.lesson import Lesson, Member
from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.store import learners, pupils
from zeronine.store.pupils import Pupil

_RECENT_TURNS = 40


def member_for(db: Connection, pupil: Pupil) -> Member:
    found, chances = learners.found_lately(db, pupil.id, _RECENT_TURNS)
    # One imagined find and one miss keep a pupil with few turns near the middle.
    return Member(pupil.animal, strength=(found + 1) / (chances + 2), **pupil.settings._asdict())


async def follow_class_list(live: LiveLessons, class_id: str) -> None:
    """Supports apply at once. A grade, or a pair to keep apart, applies from the next game."""
    room = await live.live_in(class_id)
    if room is None:
        return
    listed, apart = await live.store.read(
        lambda db: (pupils.of_class(db, class_id), pupils.pairs_kept_apart(db, class_id))
    )

    def updated(lesson: Lesson) -> Lesson:
        if lesson.stage == "ended":
            return lesson
        changed = {
            pupil.id: member._replace(**pupil.settings._asdict())
            for pupil in listed
            if (member := lesson.members.get(pupil.id))
        }
        return lesson.with_members(changed)._replace(apart=frozenset(map(frozenset, apart)))

    await live.change(room.lesson.id, updated)
