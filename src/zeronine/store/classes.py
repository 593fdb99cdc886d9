"""Queries on classes."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from zeronine.core.alphabet import place_in_alphabet
from zeronine.store.schema import classes, learners, pupils
from zeronine.store.stamps import later_of


class Class(NamedTuple):
    id: str
    teacher_id: str
    name: str
    station: str  # The last part of the permanent class link.
    simulated: bool
    touched_at: float


def add(connection: Connection, new: Class) -> None:
    connection.execute(insert(classes).values(new._asdict()))


def with_id(connection: Connection, class_id: str) -> Class | None:
    return next(iter(_where(connection, classes.c.id == class_id)), None)


def with_station(connection: Connection, station: str) -> Class | None:
    return next(iter(_where(connection, classes.c.station == station)), None)


def of_teacher(connection: Connection, teacher_id: str) -> list[Class]:
    return _where(connection, classes.c.teacher_id == teacher_id)


def touch(connection: Connection, class_id: str, now: float) -> bool:
    """Whether the class is still there. If so, nobody else can change it until we commit."""
    touched = update(classes).values(touched_at=later_of(classes.c.touched_at, now))
    return connection.execute(touched.where(classes.c.id == class_id)).rowcount > 0


def rename(connection: Connection, class_id: str, name: str) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(name=name))


def move_station(connection: Connection, class_id: str, station: str) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(station=station))


def last_used(connection: Connection, of: Class) -> float:
    """By its teacher, or by any pupil anywhere."""
    latest = select(func.max(learners.c.touched_at)).select_from(learners.join(pupils))
    return max(of.touched_at, connection.scalar(latest.where(pupils.c.class_id == of.id)) or 0.0)


def remove(connection: Connection, class_id: str) -> None:
    """Delete its pupils as learners first: their turns do not hang from the class."""
    connection.execute(delete(classes).where(classes.c.id == class_id))


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Class]:
    rows = connection.execute(select(classes).where(condition)).mappings()
    found = [Class(**row) for row in rows]
    return sorted(found, key=lambda each: (place_in_alphabet(each.name), each.id))
