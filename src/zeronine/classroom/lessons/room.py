"""A lesson in memory, with whoever is waiting to hear of it."""

import asyncio
import math
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from zeronine.classroom.lessons.activity import Activity
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.tally import Tally
from zeronine.core.clock import Clock
from zeronine.core.json_object import Json
from zeronine.store.lessons import StoredLesson
from zeronine.store.pupils import Pupil

Listener = Callable[[], None]


@dataclass(slots=True)
class CachedReads:
    """What has been read from the store for a lesson's pages, which share it."""

    activity: Activity
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    pupils: Mapping[str, Pupil] = field(default_factory=dict)
    listed_at: float = -math.inf
    listed_for: int = 0  # The lesson's version then.
    earlier_parts: list[StoredLesson] | None = None  # They have ended, so they are read once.
    tally: Tally = field(default_factory=Tally)
    tallied_for: object = None  # All that changes when a turn is stored, as it was then.


class LessonRoom:
    """Once it `is_shown`, its tables have followed `lesson`. Its times are monotonic."""

    def __init__(self, stored: StoredLesson, clock: Clock) -> None:
        self.stored, self.lesson = stored, Lesson.from_json(stored.body)
        self.used_at = self.running_since = clock.monotonic()
        self.lock = asyncio.Lock()
        self.is_shown = False
        self.unsure = True  # The store may be ahead of it, or its tables behind.
        self.offline: dict[str, float] = {}  # Pupils, and for how many seconds.
        self.reads = CachedReads(Activity(clock))
        self.orders: dict[str, Json] = {}  # By device, as far as they have been asked for.
        self.drawn_tiles: dict[object, str] = {}  # As the live board last drew them.
        self._clock = clock
        self._listeners: dict[str | None, set[Listener]] = {}

    @property
    def is_watched(self) -> bool:
        return bool(self._listeners)

    @contextmanager
    def listening_for(self, device: str | None, listener: Listener) -> Iterator[None]:
        """Call `listener` on each change that concerns everyone, or this device."""
        listeners = self._listeners.setdefault(device, set())
        listeners.add(listener)
        try:
            yield
        finally:
            listeners.discard(listener)
            if not listeners:
                del self._listeners[device]

    def show(self, stored: StoredLesson, lesson: Lesson, devices: Collection[str] | None) -> None:
        if lesson.running_since != self.lesson.running_since:
            self.running_since = self._clock.monotonic()
        self.stored, self.lesson, self.is_shown, self.unsure = stored, lesson, True, False
        self.orders.clear()
        self.wake(devices)

    def wake(self, devices: Collection[str] | None = None) -> None:
        """By default, every listener."""
        for device in self._listeners if devices is None else devices:
            for listener in self._listeners.get(device, ()):
                listener()
