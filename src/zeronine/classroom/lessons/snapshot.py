"""Gathers what the live board and the projector show, reading only what may have changed."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile

from zeronine.classroom.lessons.activity import Work
from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.classroom.lessons.parts import parts_of
from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.set_hands import HAND_KEY, run_in
from zeronine.classroom.lessons.stage_rounds import ROUND_KEY, LessonRound
from zeronine.classroom.lessons.tally import brought_up_to_date
from zeronine.classroom.lessons.tiles import Snapshot
from zeronine.core.json_object import Json
from zeronine.store import lessons, pupils, table_log
from zeronine.store.lessons import StoredLesson
from zeronine.store.pupils import Pupil
from zeronine.tables.table import Table
from zeronine.tutor.practice import Run

CLASS_LIST_SECONDS = 15  # Nothing tells a lesson that a pupil has been added or renamed.


async def snapshot_of(live: LiveLessons, room: LessonRoom, *, afresh: bool) -> Snapshot:
    """Unless `afresh`, the class list may be `CLASS_LIST_SECONDS` old."""
    reads = room.reads
    async with reads.lock:
        lesson, version = room.lesson, room.stored.version
        tables = await _tables_of(live, lesson)
        is_old = live.clock.monotonic() - reads.listed_at >= CLASS_LIST_SECONDS
        if afresh or is_old or reads.listed_for != version:
            await _read_class_list(live, room)
        practice, (key, read) = {}, _where_work_is(lesson)
        if lesson.plan.is_of_puzzles and lesson.stage == "playing":
            practice = await live.store.read(
                lambda db: lessons.practice_in(db, list(lesson.members), key)
            )
        reads.activity.note(read, practice)
        # Work that is moved or discarded shows when the class list is next read.
        entries = [table.entries for table in tables.values()]
        progress = (version, entries, practice, reads.listed_at)
        is_sent_in = lesson.plan.kind == "together"  # Such answers change no table.
        if afresh or is_sent_in or progress != reads.tallied_for:
            parts = await parts_up_to(live, room)
            reads.tally = await live.store.read(
                lambda db: brought_up_to_date(db, parts, reads.tally)
            )
            reads.tallied_for = progress
    # Nobody is idle for time that went by before a pause ended.
    runs = {
        pupil: (step.work, live.clock.monotonic() - max(step.at, room.running_since))
        for pupil, step in reads.activity.steps.items()
    }
    offline = dict(room.offline)
    return Snapshot(
        lesson, version, live.clock.now(), reads.pupils, offline, reads.tally, tables, runs
    )


async def class_list_after(
    live: LiveLessons, room: LessonRoom, earlier: Mapping[str, Pupil]
) -> Mapping[str, Pupil]:
    """By id, with every member. Any reading later than the `earlier` one will do."""
    async with room.reads.lock:
        if room.reads.pupils is earlier or room.reads.listed_for != room.stored.version:
            await _read_class_list(live, room)
    return room.reads.pupils


async def parts_up_to(live: LiveLessons, room: LessonRoom) -> list[StoredLesson]:
    """Those of its whole lesson, from the first to its own."""
    reads, stored = room.reads, room.stored
    if reads.earlier_parts is None:
        parts = await live.store.read(lambda db: parts_of(db, stored.class_id, stored.id))
        reads.earlier_parts = list(takewhile(lambda part: part.id != stored.id, parts))
    return [*reads.earlier_parts, stored]


def _where_work_is(lesson: Lesson) -> tuple[str, Callable[[Json], Work]]:
    """The key of each pupil's stored puzzles, and how to read them."""
    plan = lesson.plan
    if plan.sets_hands and plan.step:
        return HAND_KEY, partial(run_in, lesson.id, plan.step)
    if plan.kind == "stage":
        return ROUND_KEY, partial(LessonRound.from_json, lesson.id)
    return plan.game_name, partial(Run.from_json, plan.game)


async def _read_class_list(live: LiveLessons, room: LessonRoom) -> None:
    reads, stored = room.reads, room.stored
    listed = await live.store.read(lambda db: pupils.of_class(db, stored.class_id))
    reads.pupils = {pupil.id: pupil for pupil in listed}
    reads.listed_at, reads.listed_for = live.clock.monotonic(), stored.version


async def _tables_of(live: LiveLessons, lesson: Lesson) -> dict[str, Table]:
    """Where other servers may have written, one query shows which tables need reading."""
    wanted, lengths = [group.table for group in lesson.groups], {}
    if live.store.shared and wanted:
        lengths = await live.store.read(lambda db: table_log.lengths(db, wanted))
    tables = {}
    for table_id in wanted:
        room = live.tables.rooms.get(table_id)
        if room is None or room.table.entries != lengths.get(table_id):
            room = await live.tables.room(table_id)
        tables[table_id] = room.table
    return tables
