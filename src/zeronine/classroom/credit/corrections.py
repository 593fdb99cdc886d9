"""A child says that a name is not theirs, and the teacher says whose the work under it is."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.credit.moving import (
    join_answers,
    move_awards,
    move_solved,
    move_turns,
    put_puzzles_aside,
    put_rounds_aside,
)
from zeronine.classroom.credit.stretches import BREAK_SECONDS, Stretch, stretches_of
from zeronine.classroom.lessons.commands import note_correction, withdraw_name
from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.classroom.visits import Visits
from zeronine.core.ids import new_id
from zeronine.core.phrase import ChoiceError, say
from zeronine.games import GAMES
from zeronine.home.errors import ConflictError, NoTableError
from zeronine.store import learners, mix_ups, proposals, pupil_devices, pupils, work
from zeronine.store.mix_ups import MixUp
from zeronine.store.pupils import Pupil
from zeronine.store.work import Row
from zeronine.tables.seats import learners_in

_CHANGED = say("That work has been moved or has changed. Look at the list again.")


class Part(NamedTuple):
    """Some of a stretch, by the keys of its first and last turns."""

    first: str
    last: str = ""  # Empty for all the rest, with whatever has been done since it was shown.


class Corrections:
    def __init__(self, live: LiveLessons, visits: Visits) -> None:
        self._live, self._store, self._visits = live, live.store, visits

    async def disown(self, holder: str, pupil_id: str) -> None:
        """Sign the device out, and end its game. The work stays until the teacher has seen it."""
        visits = await self._store.read(lambda db: pupil_devices.visits_of(db, pupil_id))
        if (visit_id := visits.get(holder)) is None:
            return
        began = self._live.clock.now()

        def note(db: Connection) -> None:
            work.add_to_visit(db, pupil_id, visit_id, since=began)
            if done := [row for row in work.rows_of(db, pupil_id) if row.visit_id == visit_id]:
                mix_ups.add(db, visit_id, pupil_id, holder)
                put_puzzles_aside(db, pupil_id, _puzzled_at(done))
                put_rounds_aside(db, pupil_id, done)

        with suppress(ConflictError):  # A double tap, or the pupil has just been deleted.
            await self._store.write(note)
        await self._sign_out(holder, pupil_id)
        with suppress(ConflictError):  # Ending the game may have stored the turn that it cut short.
            await self._store.write(note)

    async def mix_ups_in(self, class_id: str) -> list[MixUp]:
        return await self._store.read(lambda db: mix_ups.in_class(db, class_id))

    async def stretches(self, pupil_id: str) -> list[Stretch]:
        """The latest first."""
        return await self._store.read(lambda db: stretches_of(work.rows_of(db, pupil_id)))

    async def confirm(self, pupil: Pupil, visit_id: str) -> None:
        """The work was the pupil's after all."""

        def keep(db: Connection) -> None:
            learners.touch(db, pupil.id, self._live.clock.now())
            mix_ups.remove(db, visit_id, pupil.id)
            rows = work.rows_of(db, pupil.id)
            join_answers(db, pupil.id, [row for row in rows if row.visit_id == visit_id])

        if visit_id in [each.visit_id for each in await self.mix_ups_in(pupil.class_id)]:
            await self._store.write(keep)

    async def move(self, pupil: Pupil, part: Part, to: str) -> None:
        """Give some work to the classmate with this id. Raises `ChoiceError`."""
        found = await self._store.read(lambda db: pupils.some_of_class(db, pupil.class_id, [to]))
        if not found or to == pupil.id:
            raise ChoiceError(say("Choose the pupil who did this work."))
        await self._take_away(pupil, part, to)

    async def discard(self, pupil: Pupil, part: Part) -> None:
        """Raises `ChoiceError`."""
        await self._take_away(pupil, part, None)

    async def _take_away(self, pupil: Pupil, part: Part, to: str | None) -> None:
        stretch, turns = _chosen(await self.stretches(pupil.id), part)
        if turns[-1] == stretch.turns[-1]:
            await self._stop_if_going_on(pupil, stretch)
        room = await self._live.live_in(pupil.class_id)
        running = room.lesson.id if room else None
        in_use = await self._still_sat_at(pupil.id, work.tables_of(turns))

        def take(db: Connection) -> list[Row]:
            # Touching holds their rows, so no step of a puzzle comes in between.
            for each in sorted(filter(None, (pupil.id, to))):
                if not learners.touch(db, each, self._live.clock.now()):
                    raise ChoiceError(say("That name is not in the class any more."))
            return _take(db, pupil.id, part, to, running, in_use)

        left = await self._store.write(take)
        if room and turns[-1].lesson_id and running not in [row.lesson_id for row in left]:
            await withdraw_name(self._live, room.lesson.id, pupil.id, None)
        if room and running in [turn.lesson_id for turn in turns]:
            await note_correction(self._live, room.lesson.id, [pupil.id, to or pupil.id])

    async def _stop_if_going_on(self, pupil: Pupil, stretch: Stretch) -> None:
        """Or the child would go on adding to the wrong name."""
        is_recent = self._live.clock.now() - stretch.turns[-1].at <= BREAK_SECONDS
        visits = await self._store.read(lambda db: pupil_devices.visits_of(db, pupil.id))
        for holder, visit_id in visits.items():
            if visit_id == stretch.visit_id and (is_recent or stretch.way == "lesson"):
                await self._sign_out(holder, pupil.id)

    async def _sign_out(self, holder: str, pupil_id: str) -> None:
        visit = await self._visits.at(holder)
        if visit is None or pupil_id not in [each.id for each in visit.pupils]:
            return
        if lesson_id := visit.lesson_id:
            await withdraw_name(self._live, lesson_id, pupil_id, holder)
            await self._store.write(lambda db: proposals.drop(db, lesson_id, pupil_id))
        else:
            await self._visits.end(holder, with_games=True)

    async def _still_sat_at(self, pupil_id: str, table_ids: Collection[str]) -> set[str]:
        found = set()
        for table_id in table_ids:
            with suppress(NoTableError):
                table = (await self._live.tables.room(table_id)).table
                if not table.over and pupil_id in learners_in(table.seats):
                    found.add(table_id)
        return found


def _take(
    db: Connection,
    source: str,
    part: Part,
    to: str | None,
    running: str | None,
    in_use: Collection[str],
) -> list[Row]:
    """Gives the turns that `source` has left."""
    rows = work.rows_of(db, source)
    stretch, turns = _chosen(stretches_of(rows), part)
    gone = {*turns}
    left = [row for row in rows if row not in gone]
    # It stays a stretch of its own, so that it can be moved back.
    move_turns(db, turns, source, to, stretch.visit_id or f"moved-{new_id()}")
    move_solved(db, turns, source, -1)
    move_awards(db, turns, left, source, to)
    put_rounds_aside(db, source, turns)
    last_tries = {row.game: row for row in rows if row.kind == "puzzle"}
    put_puzzles_aside(db, source, _puzzled_at(gone & {*last_tries.values()}))
    if to:
        move_solved(db, turns, to, 1, running)
        join_answers(db, to, turns)
        for table_id in work.tables_of(turns):
            work.add_sitter(db, table_id, to)
    for table_id in work.tables_of(turns) - work.tables_of(left) - {*in_use}:
        work.replace_sitter(db, table_id, source, to)
    is_the_end = turns[-1] == stretch.turns[-1] and not any(
        row.visit_id == stretch.visit_id and row.at > turns[-1].at for row in left
    )
    if stretch.visit_id and is_the_end:
        mix_ups.remove(db, stretch.visit_id, source)
    return left


def _chosen(stretches: Collection[Stretch], part: Part) -> tuple[Stretch, list[Row]]:
    for stretch in stretches:
        if (first := stretch.place_of(part.first)) is not None:
            last = stretch.place_of(part.last) if part.last else len(stretch.turns) - 1
            if last is None:
                break
            if last < first:
                raise ChoiceError(say("The first turn comes after the last one. Swap them round."))
            return stretch, list(stretch.turns[first : last + 1])
    raise ChoiceError(_CHANGED)


def _puzzled_at(turns: Collection[Row]) -> list[str]:
    return [name for name in GAMES if any((t.game, t.kind) == (name, "puzzle") for t in turns)]
