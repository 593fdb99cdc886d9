"""The lessons' background rounds: who is offline, who is no longer waited for, and tidying up."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from zeronine.classroom.lessons.forgotten import ForgottenLessons
from zeronine.classroom.lessons.grouping import with_latecomers
from zeronine.classroom.lessons.joining import mark_away
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.live_lessons import LiveLessons, NoLessonError
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.presence import Presence
from zeronine.home.upkeep import IDLE_SECONDS, Round
from zeronine.store import lessons

WAITED_FOR_SECONDS = 60
ASKS_AGAIN_SECONDS = 4  # With no new page to load, a device needs less than the usual grace.


class Attendance:
    def __init__(self, live: LiveLessons) -> None:
        self._live = live
        self._presence = Presence(live.store, live.clock)
        self._forgotten = ForgottenLessons(live)
        self._lessons: dict[str, Lesson] = {}  # As `_presence` knows them.

    def rounds(self) -> list[Round]:
        rounds: list[Round] = [(1, self.update), (30, self.end_forgotten_lessons)]
        return [*rounds, (0.25, self.poll_other_servers)] if self._live.store.shared else rounds

    @contextmanager
    def connected(self, room: LessonRoom, holder: str) -> Iterator[None]:
        with self._presence.connected(room.lesson.id, holder):
            for pupil in room.lesson.on_device(holder):
                room.offline.pop(pupil, None)
            yield

    def expect_next_request(self, room: LessonRoom, holder: str) -> None:
        """Of a device that has waited to the end and heard nothing new."""
        self._presence.expect_back(room.lesson.id, holder, ASKS_AGAIN_SECONDS)

    async def welcome_back(self, room: LessonRoom, holder: str) -> None:
        """A device that speaks again takes its seat back from the bot."""

        def back(lesson: Lesson) -> Lesson:
            lesson = mark_away(lesson, lesson.on_device(holder), away=False)
            return with_latecomers(lesson, self._live.finished_tables(lesson))

        if any(room.lesson.members[pupil].away for pupil in room.lesson.on_device(holder)):
            await self._live.change(room.lesson.id, back)

    async def update(self) -> None:
        rooms, now = self._live.rooms, self._live.clock.monotonic()
        for room in list(rooms.values()):
            if room.used_at < now - IDLE_SECONDS and not (room.is_watched or room.lock.locked()):
                del rooms[room.lesson.id]
        self._follow_members()
        await self._presence.compare_with_other_servers()
        missing = [
            (rooms[each], gone) for each, gone in self._presence.missing().items() if each in rooms
        ]
        for room, gone in missing:
            room.offline = {
                pupil: seconds
                for holder, seconds in gone.items()
                for pupil in room.lesson.on_device(holder) or [holder]
                if pupil in room.lesson.members
            }
        for room, _ in missing:
            await self._stop_waiting(room, now)

    def _follow_members(self) -> None:
        """A freed name stands in for its own device, which is never there."""
        known = self._lessons
        self._lessons = {each: room.lesson for each, room in self._live.rooms.items()}
        for lesson_id in known.keys() - self._lessons.keys():
            self._presence.expect(lesson_id, ())
        for lesson_id, lesson in self._lessons.items():
            if known.get(lesson_id) is not lesson:
                self._presence.expect(lesson_id, (m.device or p for p, m in lesson.members.items()))

    async def _stop_waiting(self, room: LessonRoom, now: float) -> None:
        """Tablets sleep through a pause, so the wait starts again when it ends."""
        lesson = room.lesson
        is_running = lesson.stage == "playing" and not lesson.paused
        if not is_running or now - room.running_since < WAITED_FOR_SECONDS:
            return
        too_long = [
            pupil
            for pupil, seconds in room.offline.items()
            if seconds >= WAITED_FOR_SECONDS
            and pupil in lesson.members
            and not lesson.members[pupil].away
        ]
        if too_long:
            with suppress(NoLessonError):
                await self._live.change(lesson.id, partial(mark_away, pupils=too_long, away=True))

    async def poll_other_servers(self) -> None:
        watched = {each: room for each, room in self._live.rooms.items() if room.is_watched}
        if not watched:
            return
        versions = await self._live.store.read(lambda db: lessons.versions(db, list(watched)))
        for lesson_id, room in watched.items():
            if versions.get(lesson_id) != room.stored.version:
                with suppress(NoLessonError):
                    await self._live.room(lesson_id)

    async def end_forgotten_lessons(self) -> None:
        await self._forgotten.end()
