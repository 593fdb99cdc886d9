"""Runs lessons: decide, commit, direct the tables, then tell whoever is waiting.

A lesson is stored whole, and its tables follow from it. Each version is put into effect before
it is shown or built on, so a crash between the two steps, or another server, leaves nothing undone.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from sqlalchemy import Connection

from zeronine.classroom.credit.moving import put_puzzles_aside, put_round_aside
from zeronine.classroom.lessons.changes import (
    Affected,
    affected_by,
    devices_changed,
    on_another_device,
)
from zeronine.classroom.lessons.class_games import with_class_games
from zeronine.classroom.lessons.directions import direction_of, setup_of
from zeronine.classroom.lessons.grouping import new_round, rounds_so_far
from zeronine.classroom.lessons.lesson import Group, Lesson, ended
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.set_hands import HAND_KEY
from zeronine.classroom.lessons.stage_rounds import ROUND_KEY
from zeronine.core.clock import Clock
from zeronine.core.ids import is_an_id
from zeronine.core.phrase import ChoiceError, say
from zeronine.home.errors import ConflictError, NoTableError
from zeronine.home.live_tables import LiveTables
from zeronine.store import classes, lessons, mix_ups, proposals, pupil_devices, pupils
from zeronine.store.lessons import StoredLesson
from zeronine.store.store import Store
from zeronine.tables import directing
from zeronine.tables.codes import new_code


class NoLessonError(Exception):
    """There is no such lesson, or its class has been deleted."""


class LiveLessons:
    """The lessons in progress. Every method may raise `StorageError`."""

    def __init__(self, store: Store, tables: LiveTables, clock: Clock, rng: Random) -> None:
        self.store, self.tables, self.clock, self.rng = store, tables, clock, rng
        self.rooms: dict[str, LessonRoom] = {}

    async def room(self, lesson_id: str) -> LessonRoom:
        """The lesson as it stands in the store. Raises `NoLessonError`."""
        room = await self._cached_room(lesson_id)
        if room.unsure or self.store.shared:
            async with room.lock:
                await self._catch_up(room)
        return room

    async def latest_from(self, lesson_id: str) -> LessonRoom:
        """Wherever changes of activity have led since. Raises `NoLessonError`."""
        room = await self.room(lesson_id)
        while room.lesson.followed_by:
            room = await self.room(room.lesson.followed_by)
        return room

    async def live_in(self, class_id: str) -> LessonRoom | None:
        found = await self.store.read(lambda db: lessons.live_in(db, class_id))
        return await self.room(found.id) if found else None

    async def id_with_code(self, code: str) -> str | None:
        found = await self.store.read(lambda db: lessons.with_code(db, code))
        return found.id if found else None

    async def latest_in(self, class_id: str) -> StoredLesson | None:
        """The one that is running, or else the last that was."""
        return await self.store.read(lambda db: lessons.latest_in(db, class_id))

    async def change(self, lesson_id: str, decide: Callable[[Lesson], Lesson]) -> Lesson:
        """Put a pure decision to the lesson, and store what comes of it."""
        room = await self._cached_room(lesson_id)
        async with room.lock:
            while True:
                if room.unsure or self.store.shared:
                    await self._catch_up(room)
                before = room.lesson._replace(retired=()) if room.lesson.retired else room.lesson
                if (after := decide(before)) == before:
                    return before
                room.unsure = True
                stored = self._next_version(room, after)
                try:
                    await self.store.write(partial(_keep, before, after, stored))
                except ConflictError:
                    if not await self._catch_up(room):  # So it was no race, but a deleted pupil.
                        raise ChoiceError(say("That name is not in the class any more.")) from None
                    continue
                await self._show(room, stored, after)
                return after

    async def begin(
        self,
        class_id: str,
        plan: Plan,
        lesson_id: str,
        *,
        started: bool = False,
        after: str | None = None,
    ) -> None:
        """Open a lesson, unless one with this id has been opened already.

        A class has one lesson at a time. A new one takes over the last one's code and pupils.
        With `after`, nothing is opened unless that is the one that is running.
        """
        store = self.store
        while True:
            if await store.read(lambda db: lessons.versions(db, [lesson_id])):
                return
            apart = await store.read(lambda db: pupils.pairs_kept_apart(db, class_id))
            lesson = Lesson(lesson_id, plan, apart=frozenset(map(frozenset, apart)))
            last, code = await self.live_in(class_id), new_code(self.rng, for_a_lesson=True)
            if after and (last is None or last.lesson.id != after or last.lesson.stage == "ended"):
                return
            steps = []
            if last:
                before = last.lesson
                closed = ended(before)._replace(followed_by=lesson_id)
                steps.append(partial(_keep, before, closed, self._next_version(last, closed)))
                # A pupil who has been deleted could never be stored, however often it was tried.
                listed = await store.read(lambda db: {p.id for p in pupils.of_class(db, class_id)})
                members = {p: member for p, member in before.members.items() if p in listed}
                earlier = rounds_so_far(before)
                lesson = lesson._replace(
                    members=members, locked=before.locked, let_in=before.let_in, earlier=earlier
                )
                code, last.unsure = last.stored.code or code, True
            now = self.clock.now()
            if started:
                lesson = new_round(lesson, 0, self.rng)._replace(running_since=now)
            first = StoredLesson(lesson_id, class_id, code, 1, now, now, None, lesson.to_json())
            steps.append(partial(_keep, Lesson(lesson_id, plan), lesson, first))
            with suppress(ConflictError):
                await store.write(partial(_in_one_commit, steps))
                break
        if last:
            last.unsure = True
            await self.room(last.lesson.id)
        if started:
            await self.room(lesson_id)

    def forget(self, lesson_ids: Iterable[str]) -> None:
        """These have been deleted from the store. Whoever is waiting hears that they are over."""
        for room in filter(None, (self.rooms.pop(each, None) for each in lesson_ids)):
            room.show(room.stored, ended(room.lesson), None)

    def finished_tables(self, lesson: Lesson) -> set[str]:
        """As far as this server knows. It only steers where a latecomer sits."""
        rooms = self.tables.rooms
        return {g.table for g in lesson.groups if g.table in rooms and rooms[g.table].table.over}

    def _next_version(self, room: LessonRoom, lesson: Lesson) -> StoredLesson:
        last = room.stored
        now = max(self.clock.now(), last.touched_at)  # The clock may have been set back.
        stored = last._replace(version=last.version + 1, touched_at=now, body=lesson.to_json())
        if lesson.stage == "ended":
            return stored._replace(code=None, ended_at=last.ended_at or now)
        return stored

    async def _cached_room(self, lesson_id: str) -> LessonRoom:
        room = self.rooms.get(lesson_id)
        if room is None:
            stored = await self._read(lesson_id)
            room = self.rooms.setdefault(lesson_id, LessonRoom(stored, self.clock))
        room.used_at = self.clock.monotonic()
        return room

    async def _read(self, lesson_id: str) -> StoredLesson:
        stored = None
        if is_an_id(lesson_id):
            stored = await self.store.read(lambda db: lessons.with_id(db, lesson_id))
        if stored is None:
            self.forget([lesson_id])
            raise NoLessonError
        return stored

    async def _catch_up(self, room: LessonRoom) -> bool:
        """Whether there was a later version."""
        lesson_id = room.lesson.id
        if not room.unsure:
            versions = await self.store.read(lambda db: lessons.versions(db, [lesson_id]))
            if versions.get(lesson_id) == room.stored.version:
                return False
        stored = await self._read(lesson_id)
        is_later = stored.version > room.stored.version
        if is_later or room.unsure:
            room.unsure = True
            await self._show(room, stored, Lesson.from_json(stored.body))
        return is_later

    async def _show(self, room: LessonRoom, stored: StoredLesson, lesson: Lesson) -> None:
        reach = affected_by(room.lesson, lesson) if room.is_shown else Affected(lesson.groups, None)
        await asyncio.gather(
            *map(self._end_table, lesson.retired),
            *(self._direct(lesson, stored.version, group) for group in reach.groups),
        )
        room.show(stored, lesson, reach.devices)

    async def _direct(self, lesson: Lesson, version: int, group: Group) -> None:
        wanted = direction_of(lesson, group)

        def follow() -> Awaitable[object]:
            return self.tables.change(
                group.table, lambda table, now: directing.direct(table, wanted, version, now)
            )

        try:
            await follow()
        except NoTableError:
            await self.tables.open(setup_of(lesson, group), wanted.seats, table_id=group.table)
            await follow()

    async def _end_table(self, table_id: str) -> None:
        with suppress(NoTableError):
            await self.tables.change(table_id, directing.end)


def _keep(before: Lesson, after: Lesson, stored: StoredLesson, db: Connection) -> None:
    if not classes.touch(db, stored.class_id, stored.touched_at):
        raise NoLessonError
    if after.stage == "ended":
        stored = with_class_games(db, stored)
        proposals.clear(db, stored.id)
    (lessons.replace if stored.version > 1 else lessons.add)(db, stored)
    if not after.followed_by:  # Or else the next activity takes each visit over, in this commit.
        devices = devices_changed(before, after)
        if after.stage == "ended":
            mix_ups.stop_watching(db, stored.class_id)
        elif devices:
            pupil_devices.watch_leavers(db, stored.id, devices)
        lessons.place_pupils(db, stored.id, devices, stored.touched_at)
    if after.plan.kind == "puzzles":
        for pupil in on_another_device(before, after):
            put_puzzles_aside(db, pupil, [after.plan.game_name])
    elif after.plan.is_of_puzzles:  # It may be another child, who must not finish on her answers.
        for pupil in on_another_device(before, after):
            put_round_aside(db, pupil, HAND_KEY if after.plan.sets_hands else ROUND_KEY)


def _in_one_commit(steps: Sequence[Callable[[Connection], None]], db: Connection) -> None:
    for step in steps:
        step(db)
