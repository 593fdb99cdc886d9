"""The school's background rounds: who is offline, who is no longer waited for, and tidying up."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from zeronine.classroom.lessons.grouping import with_latecomers
from zeronine.classroom.lessons.joining import mark_away
from zeronine.classroom.lessons.lesson import Lesson, ended
from zeronine.classroom.lessons.school import LessonRoom, NoLessonError, School
from zeronine.store import lessons
from zeronine.tables.roll import Roll
from zeronine.tables.upkeep import IDLE_SECONDS, Round

WAITED_FOR_SECONDS = 60
LESSON_HOURS = 6  # After its last change, a lesson that nobody ended is ended.


class Attendance:
    def __init__(self, school: School) -> None:
        self._school, self._runner = school, school.runner
        self._roll = Roll(school.runner)

    def rounds(self) -> list[Round]:
        rounds: list[Round] = [(1, self.take_roll), (600, self.end_forgotten_lessons)]
        return [*rounds, (0.25, self.poll_other_servers)] if self._runner.store.shared else rounds

    @contextmanager
    def connected(self, room: LessonRoom, holder: str) -> Iterator[None]:
        with self._roll.connected(room.lesson.id, holder):
            for pupil in room.lesson.on_device(holder):
                room.offline.pop(pupil, None)
            yield

    async def welcome_back(self, room: LessonRoom, holder: str) -> None:
        """A device that speaks again takes its seat back from the bot."""

        def back(lesson: Lesson) -> Lesson:
            lesson = mark_away(lesson, lesson.on_device(holder), away=False)
            return with_latecomers(lesson, self._school.finished_tables(lesson))

        if any(room.lesson.members[pupil].away for pupil in room.lesson.on_device(holder)):
            await self._school.change(room.lesson.id, back)

    async def take_roll(self) -> None:
        rooms, now = self._school.rooms, self._runner.now()
        for room in list(rooms.values()):
            if room.used_at < now - IDLE_SECONDS and not (room.listeners or room.lock.locked()):
                del rooms[room.lesson.id]
        await self._roll.compare_with_other_servers(list(rooms))
        devices = {lesson_id: _devices(room.lesson) for lesson_id, room in rooms.items()}
        missing = self._roll.missing({each: {*them.values()} for each, them in devices.items()})
        for lesson_id, room in rooms.items():
            gone = missing[lesson_id]
            room.offline = {p: gone[each] for p, each in devices[lesson_id].items() if each in gone}
        for room in list(rooms.values()):
            await self._stop_waiting(room, now)

    async def _stop_waiting(self, room: LessonRoom, now: float) -> None:
        """Tablets sleep through a pause, so the wait starts again when it ends."""
        lesson = room.lesson
        is_running = lesson.stage == "playing" and not lesson.paused
        if not is_running or now - lesson.running_since < WAITED_FOR_SECONDS:
            return
        too_long = [
            pupil
            for pupil, member in lesson.members.items()
            if room.offline.get(pupil, 0.0) >= WAITED_FOR_SECONDS and not member.away
        ]
        if too_long:
            with suppress(NoLessonError):
                await self._school.change(lesson.id, partial(mark_away, pupils=too_long, away=True))

    async def poll_other_servers(self) -> None:
        watched = {each: room for each, room in self._school.rooms.items() if room.listeners}
        if not watched:
            return
        versions = await self._runner.store.read(lambda db: lessons.versions(db, list(watched)))
        for lesson_id, room in watched.items():
            if versions.get(lesson_id) != room.stored.version:
                with suppress(NoLessonError):
                    await self._school.room(lesson_id)

    async def end_forgotten_lessons(self) -> None:
        cutoff = self._runner.now() - LESSON_HOURS * 3600
        for stored in await self._runner.store.read(
            lambda db: lessons.live_since_before(db, cutoff)
        ):
            with suppress(NoLessonError):
                await self._school.change(stored.id, ended)


def _devices(lesson: Lesson) -> dict[str, str]:
    """A freed name stands in for its own device, which is never there."""
    return {pupil: member.device or pupil for pupil, member in lesson.members.items()}
