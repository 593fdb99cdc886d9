"""Reading and changing who is in a class. A running lesson follows each change of settings."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence

from sqlalchemy import Connection

from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.classroom.lessons.members import follow_class_list
from zeronine.classroom.lists import enrolment
from zeronine.classroom.settings_edit import SettingsEdit
from zeronine.core.clock import Clock
from zeronine.store import (
    exports,
    pupils,
)
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store


class ClassLists:
    """Each change may raise `ChoiceError`. A `stamp` is that of the list as the teacher saw it."""

    def __init__(self, store: Store, live: LiveLessons, clock: Clock) -> None:
        self._store, self._live, self._clock = store, live, clock

    async def pupils_of(self, class_id: str) -> list[Pupil]:
        return await self._store.read(lambda db: pupils.of_class(db, class_id))

    async def some_of(self, class_id: str, pupil_ids: Collection[str]) -> list[Pupil]:
        return await self._store.read(lambda db: pupils.some_of_class(db, class_id, pupil_ids))

    async def pupils_among(self, learner_ids: Collection[str]) -> list[Pupil]:
        """Those of these learners who are in any class."""
        if not learner_ids:
            return []
        return await self._store.read(lambda db: pupils.with_ids(db, learner_ids))

    async def kept_apart(self, class_id: str) -> list[tuple[str, str]]:
        return await self._store.read(lambda db: pupils.pairs_kept_apart(db, class_id))

    async def take_list(self, class_id: str, who: Sequence[enrolment.Listed], stamp: str) -> None:
        now = self._clock.now()
        await self._store.write(lambda db: enrolment.take_list(db, class_id, who, stamp, now))

    async def add_typed(self, class_id: str, typed: str, stamp: str) -> enrolment.Added:
        now = self._clock.now()
        return await self._store.write(
            lambda db: enrolment.add_typed(db, class_id, typed, stamp, now)
        )

    async def add_made_up(self, class_id: str, count: int, stamp: str) -> None:
        now = self._clock.now()
        await self._store.write(lambda db: enrolment.add_made_up(db, class_id, count, stamp, now))

    async def rename(self, pupil: Pupil, typed: str) -> None:
        now = self._clock.now()
        await self._store.write(lambda db: enrolment.rename(db, pupil, typed, now))

    async def save_settings(self, class_id: str, saved: Mapping[str, SettingsEdit]) -> None:
        now = self._clock.now()
        await self._store.write(lambda db: enrolment.save_settings(db, class_id, saved, now))
        await follow_class_list(self._live, class_id)

    async def set_apart(self, class_id: str, pair: Sequence[str], *, apart: bool) -> None:
        now = self._clock.now()
        await self._store.write(
            lambda db: enrolment.set_apart(db, class_id, pair, now, apart=apart)
        )
        await follow_class_list(self._live, class_id)

    async def set_language(self, chosen_by: Sequence[Pupil], language: str) -> None:
        def keep(db: Connection) -> None:
            for pupil in pupils.with_ids(db, [each.id for each in chosen_by]):
                pupils.keep_settings(db, pupil.id, pupil.settings._replace(language=language))

        await self._store.write(keep)
        await follow_class_list(self._live, chosen_by[0].class_id)

    def export(self, pupil_id: str) -> AsyncIterator[bytes]:
        return self._store.export(lambda db: exports.of_pupil(db, pupil_id))
