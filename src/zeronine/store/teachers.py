"""Queries on teachers' accounts and the browsers that are signed in to them."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from zeronine.store.schema import sign_ins, teachers


class Teacher(NamedTuple):
    id: str
    name: str


def add(connection: Connection, teacher: Teacher, name_key: str, password: str, now: float) -> None:
    """`password` is a hash."""
    row = {"name_key": name_key, "password": password, "touched_at": now}
    connection.execute(insert(teachers).values(**teacher._asdict(), **row))


def sign_in(connection: Connection, teacher_id: str, holder: str, until: float) -> None:
    connection.execute(insert(sign_ins).values(holder=holder, teacher_id=teacher_id, until=until))


def signed_in(connection: Connection, holder: str, now: float) -> Teacher | None:
    query = select(teachers.c.id, teachers.c.name).join(sign_ins)
    row = connection.execute(
        query.where(sign_ins.c.holder == holder, sign_ins.c.until > now)
    ).first()
    return row and Teacher(*row)
