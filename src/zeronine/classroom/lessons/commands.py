"""What a teacher or a pupil can do to a running lesson."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons import joining
from zeronine.classroom.lessons.grouping import again, new_round, with_latecomers
from zeronine.classroom.lessons.lesson import Lesson, ended
from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.classroom.lessons.members import member_for
from zeronine.classroom.lessons.parts import parts_of
from zeronine.store import mix_ups, pupil_devices, work
from zeronine.store.pupils import Pupil

Action = Literal[
    "start", "pause", "resume", "last-round", "lock", "unlock", "end",
    "again", "free", "move", "refuse", "left",
]  # fmt: skip


class Order(NamedTuple):
    action: Action
    target: str = ""  # A pupil or a table.
    round: int = 0  # For `start`.


async def obey(live: LiveLessons, lesson_id: str, order: Order) -> None:
    if order.action == "again":
        await go_again(live, lesson_id, order.target)
    else:
        now, rng = live.clock.now(), live.rng
        await _change(live, lesson_id, lambda lesson: _after(lesson, order, now, rng))


async def take_names(
    live: LiveLessons, lesson_id: str, device: str, pupils: Sequence[Pupil]
) -> None:
    """Raises `ChoiceError`."""
    members = await live.store.read(lambda db: {p.id: member_for(db, p) for p in pupils})
    await _change(live, lesson_id, lambda lesson: joining.join(lesson, device, members))


async def give_up_device(live: LiveLessons, lesson_id: str, device: str) -> None:
    await _change(live, lesson_id, lambda lesson: joining.sign_out(lesson, device))


async def give_back_names(live: LiveLessons, lesson_id: str, device: str) -> None:
    await _change(live, lesson_id, lambda lesson: joining.give_back(lesson, device))


async def withdraw_name(live: LiveLessons, lesson_id: str, pupil: str, device: str | None) -> None:
    stored = (await live.room(lesson_id)).stored

    def has_own_work(db: Connection) -> bool:
        parts = {part.id for part in parts_of(db, stored.class_id, lesson_id)}
        given_up = {each.visit_id for each in mix_ups.in_class(db, stored.class_id)}
        given_up.update(pupil_devices.visits_of(db, pupil).values())
        rows = work.rows_of(db, pupil)
        return any(row.lesson_id in parts and row.visit_id not in given_up for row in rows)

    has_work = await live.store.read(has_own_work)
    await _change(
        live, lesson_id, lambda lesson: joining.withdraw(lesson, pupil, device, has_work=has_work)
    )


async def note_correction(live: LiveLessons, lesson_id: str, pupils: Collection[str]) -> None:
    """Work has been moved to or from these, so the counts on open screens are out of date."""

    def noted(lesson: Lesson) -> Lesson:
        members = {p: member for p, member in lesson.members.items() if p in pupils}
        return lesson.with_members(
            {p: member._replace(corrected=member.corrected + 1) for p, member in members.items()}
        )

    await live.change(lesson_id, noted)


async def go_again(live: LiveLessons, lesson_id: str, table_id: str) -> None:
    if (await live.room(lesson_id)).lesson.group_at(table_id) is None:
        return
    table = (await live.tables.room(table_id)).table
    if table.over:
        await live.change(lesson_id, lambda lesson: again(lesson, table_id, table.winners))


async def _change(live: LiveLessons, lesson_id: str, decide: Callable[[Lesson], Lesson]) -> None:
    """Whatever the change, nobody is left without a table."""
    await live.change(
        lesson_id, lambda lesson: with_latecomers(decide(lesson), live.finished_tables(lesson))
    )


def _after(lesson: Lesson, order: Order, now: float, rng: Random) -> Lesson:
    if lesson.stage == "ended":
        return lesson
    match order.action:
        case "start":
            return new_round(lesson, order.round, rng)._replace(running_since=now)
        case "pause":
            return lesson._replace(paused=True)
        case "resume":
            return lesson._replace(paused=False, running_since=now)
        case "last-round":
            return lesson._replace(last_round=bool(lesson.groups))
        case "lock" | "unlock":
            return lesson._replace(locked=order.action == "lock", let_in=())
        case "end":
            return ended(lesson)
        case "free":
            return joining.free(lesson, order.target)
        case "move":
            return joining.move(lesson, order.target)
        case "refuse":
            return joining.refuse_move(lesson, order.target)
        case "left":
            return joining.has_left(lesson, order.target)
    return lesson
