"""A teacher's classes. Another teacher's things are simply not there."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection

from zeronine.classroom.accounts import typed_name
from zeronine.classroom.lists import enrolment
from zeronine.core.clock import A_DAY, Clock
from zeronine.core.ids import is_an_id
from zeronine.home.errors import NotFoundError
from zeronine.store import classes, expiry, exports, lessons, pupils
from zeronine.store.classes import Class
from zeronine.store.lessons import StoredLesson
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store

T = TypeVar("T")


class ClassSummary(NamedTuple):
    class_: Class
    size: int
    is_in_a_lesson: bool
    days_left: int | None  # If it has been marked for deletion.


class Classes:
    """Each `own_` method raises `NotFoundError` unless the thing is this teacher's."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def of_teacher(self, teacher_id: str) -> list[ClassSummary]:
        def read(db: Connection) -> list[ClassSummary]:
            hers = classes.of_teacher(db, teacher_id)
            marked = expiry.days_left(db, expiry.CLASSES, [each.id for each in hers])
            return [
                ClassSummary(
                    each,
                    pupils.count_in(db, each.id),
                    lessons.live_in(db, each.id) is not None,
                    marked.get(each.id),
                )
                for each in hers
            ]

        return await self._store.read(read)

    async def with_id(self, class_id: str) -> Class | None:
        return await self._store.read(lambda db: classes.with_id(db, class_id))

    async def at_station(self, station: str) -> Class | None:
        return await self._look_up(classes.with_station, station)

    async def own_class(self, teacher_id: str, class_id: str) -> Class:
        """Looking at a class keeps it from expiring."""
        found = await self._look_up(classes.with_id, class_id)
        if found is None or found.teacher_id != teacher_id:
            raise NotFoundError
        if found.touched_at < (now := self._clock.now()) - A_DAY:
            await self._store.write(lambda db: classes.touch(db, class_id, now))
            return found._replace(touched_at=now)
        return found

    async def own_pupil(self, teacher_id: str, pupil_id: str) -> tuple[Class, Pupil]:
        if (pupil := await self._look_up(pupils.with_id, pupil_id)) is None:
            raise NotFoundError
        return await self.own_class(teacher_id, pupil.class_id), pupil

    async def own_lesson(self, teacher_id: str, lesson_id: str) -> tuple[Class, StoredLesson]:
        if (lesson := await self._look_up(lessons.with_id, lesson_id)) is None:
            raise NotFoundError
        return await self.own_class(teacher_id, lesson.class_id), lesson

    async def make(self, teacher_id: str, typed: str) -> Class:
        """Raises `ChoiceError`."""
        now = self._clock.now()
        return await self._store.write(lambda db: enrolment.make_class(db, teacher_id, typed, now))

    async def rename(self, class_id: str, typed: str) -> None:
        """Raises `ChoiceError`."""
        name = typed_name(typed)
        await self._store.write(lambda db: classes.rename(db, class_id, name))

    async def last_used(self, class_: Class) -> float:
        return await self._store.read(lambda db: classes.last_used(db, class_))

    def export(self, class_id: str) -> AsyncIterator[bytes]:
        return self._store.export(lambda db: exports.of_class(db, class_id))

    async def _look_up(self, query: Callable[[Connection, str], T | None], key: str) -> T | None:
        """`key` comes from an address."""
        return await self._store.read(lambda db: query(db, key)) if is_an_id(key) else None
