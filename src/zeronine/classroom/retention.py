"""Deleting for good: when a teacher asks, and when something has lain idle."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from zeronine.classroom.lessons.grouping import without, without_tables
from zeronine.classroom.lessons.lesson import ended
from zeronine.classroom.lessons.live_lessons import LiveLessons, NoLessonError
from zeronine.core.clock import A_DAY
from zeronine.home.errors import ConflictError
from zeronine.store import (
    classes,
    expiry,
    learners,
    lessons,
    pupils,
    sightings,
    table_log,
    teachers,
)
from zeronine.store.adapters import SqlLearners
from zeronine.store.expiry import Expirable
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store
from zeronine.store.wiping import Wiper, owe_a_rebuild
from zeronine.tables.seats import learners_in

ANIMAL_DAYS = 400  # By then the cookie that leads to them has run out.


class Retention:
    def __init__(
        self, store: Store, wiper: Wiper, live: LiveLessons, game_days: float, class_days: float
    ) -> None:
        self._store, self._wiper, self._live = store, wiper, live
        self._game_days, self._class_days = game_days, class_days

    async def delete_pupil(self, pupil: Pupil) -> None:
        """With all their turns, and every game that they sat at."""

        async def unseat() -> None:
            if room := await self._live.live_in(pupil.class_id):
                # Work that was theirs may have been done at a table where others now play.
                sat_at = await self._store.read(lambda db: table_log.played_by(db, pupil.id))
                await self._live.change(
                    room.lesson.id, lambda lesson: without_tables(without(lesson, pupil.id), sat_at)
                )

        await unseat()
        await self._erase(erase_pupil, pupil.id)
        await unseat()  # Their name may have been tapped between those two steps.

    async def delete_class(self, class_id: str) -> None:
        with suppress(NoLessonError):
            if room := await self._live.live_in(class_id):
                await self._live.change(room.lesson.id, ended)
        # A pupil at a time, so that other classes' moves are stored in between.
        for pupil in await self._store.read(lambda db: pupils.of_class(db, class_id)):
            await self._erase(erase_pupil, pupil.id, wipe=False)
        await self._erase(erase_class, class_id)
        rooms = self._live.rooms.items()
        self._live.forget([each for each, room in rooms if room.stored.class_id == class_id])

    async def delete_account(self, teacher_id: str) -> None:
        for each in await self._store.read(lambda db: classes.of_teacher(db, teacher_id)):
            await self.delete_class(each.id)
        await self._erase(erase_teacher, teacher_id)

    async def follow_deletions(self) -> None:
        """Drop from memory what a command beside this server, or another server, has deleted."""
        live = self._live
        in_memory = list(live.rooms)
        # A lesson's tables go with it. Other pupils' tables look like any learner's.
        tables = [
            each
            for each, room in live.tables.rooms.items()
            if room.table.setup.lesson not in live.rooms and learners_in(room.table.seats)
        ]
        if not (in_memory or tables):
            return
        lessons_left, tables_left = await self._store.read(
            lambda db: (lessons.versions(db, in_memory), table_log.lengths(db, tables))
        )
        gone = {*in_memory} - {*lessons_left}
        live.forget(gone)
        theirs = [
            each for each, room in live.tables.rooms.items() if room.table.setup.lesson in gone
        ]
        live.tables.forget([*theirs, *({*tables} - {*tables_left})])

    async def expire(self) -> None:
        store, now = self._store, self._live.clock.now()
        if store.damage:
            return  # What seems unused may only be unreadable.

        def overdue(what: Expirable, keep_days: float) -> AsyncIterator[list[str]]:
            return expiry.overdue(store, what, keep_days, now)

        with suppress(ConflictError):  # Another server is marking the same things.
            async for ids in overdue(expiry.GAMES, self._game_days):
                self._live.tables.forget(await store.write(partial(table_log.remove, gone=ids)))
            for what, days, delete in (
                (expiry.ANIMALS, ANIMAL_DAYS, self._delete_animal),
                (expiry.CLASSES, self._class_days, self.delete_class),
                (expiry.SIGN_INS, 0, self._delete_sign_in),
                (expiry.ACCOUNTS, self._class_days, self.delete_account),
            ):
                async for ids in overdue(what, days):
                    for each in ids:
                        await delete(each)
        await store.write(lambda db: sightings.expire(db, now - A_DAY))

    async def _delete_animal(self, learner_id: str) -> None:
        await SqlLearners(self._store, self._wiper).remove(learner_id)

    async def _delete_sign_in(self, holder: str) -> None:
        await self._store.write(lambda db: teachers.sign_out(db, holder))

    async def _erase(
        self, erase: Callable[[Connection, str], list[str]], whose: str, *, wipe: bool = True
    ) -> None:
        self._live.tables.forget(await self._store.write(lambda db: erase(db, whose)))
        if wipe:
            self._wiper.wipe_soon()


def erase_pupil(db: Connection, pupil_id: str) -> list[str]:
    """This and the next two give the tables that went too."""
    gone = table_log.remove(db, table_log.played_by(db, pupil_id))
    learners.remove(db, pupil_id)
    owe_a_rebuild(db)
    return gone


def erase_class(db: Connection, class_id: str) -> list[str]:
    classes.touch(db, class_id, 0.0)  # No pupil can be added between these steps.
    gone = []
    for pupil in pupils.of_class(db, class_id):
        gone += erase_pupil(db, pupil.id)
    for lesson in lessons.of_class(db, class_id):
        gone += table_log.remove(db, table_log.played_by(db, lesson.id))
    classes.remove(db, class_id)
    owe_a_rebuild(db)
    return gone


def erase_teacher(db: Connection, teacher_id: str) -> list[str]:
    gone = []
    for each in classes.of_teacher(db, teacher_id):
        gone += erase_class(db, each.id)
    teachers.remove(db, teacher_id)
    owe_a_rebuild(db)
    return gone
