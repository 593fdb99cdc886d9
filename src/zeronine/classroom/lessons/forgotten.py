"""Ends the lessons that nobody has changed for hours. No setting of the clock ends one in use."""

import math
from contextlib import suppress
from typing import NamedTuple

from zeronine.classroom.lessons.lesson import ended
from zeronine.classroom.lessons.live_lessons import LiveLessons, NoLessonError
from zeronine.classroom.presence import GRACE_SECONDS
from zeronine.store import lessons

LESSON_HOURS = 6  # After its last change, a lesson that nobody ended is ended.
PRESENCE_CHECK_SECONDS = 2 * GRACE_SECONDS

_LESSON_SECONDS = LESSON_HOURS * 3600


class _Deadline(NamedTuple):
    version: int
    at: float  # On the monotonic clock.
    in_doubt: bool = False  # It rests on a stamp from before this server started.
    is_being_checked: bool = False


class ForgottenLessons:
    def __init__(self, live: LiveLessons) -> None:
        self._live, self._clock = live, live.clock
        self._deadlines: dict[str, _Deadline] = {}
        self._looked_at = -math.inf

    async def end(self) -> None:
        now = self._clock.monotonic()
        stamps = await self._live.store.read(lessons.live_stamps)
        self._deadlines = {each: self._deadline(each, *stamp) for each, stamp in stamps.items()}
        self._looked_at = now
        for lesson_id, deadline in list(self._deadlines.items()):
            if deadline.at < now:
                with suppress(NoLessonError):
                    await self._end_unless_in_use(lesson_id, deadline)

    def _deadline(self, lesson_id: str, version: int, touched_at: float) -> _Deadline:
        if (known := self._deadlines.get(lesson_id)) and known.version == version:
            return known
        # Whatever its stamp says, a new version was stored after the last look.
        age = max(0.0, self._clock.now() - touched_at)
        changed_at = max(self._looked_at, self._clock.monotonic() - age)
        return _Deadline(version, changed_at + _LESSON_SECONDS, self._looked_at == -math.inf)

    async def _end_unless_in_use(self, lesson_id: str, deadline: _Deadline) -> None:
        """Presence is kept for any lesson in memory, so loading one soon shows who is there."""
        room, now = self._live.rooms.get(lesson_id), self._clock.monotonic()
        if deadline.in_doubt and not deadline.is_being_checked:
            await self._live.room(lesson_id)
            later = deadline._replace(at=now + PRESENCE_CHECK_SECONDS, is_being_checked=True)
            self._deadlines[lesson_id] = later
        elif deadline.in_doubt and room and room.lesson.members.keys() - room.offline.keys():
            self._deadlines[lesson_id] = _Deadline(deadline.version, now + _LESSON_SECONDS)
        else:
            await self._live.change(lesson_id, ended)
