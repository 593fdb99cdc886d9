"""Queries on teachers' accounts and the browsers that are signed in to them."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from zeronine.store.schema import sign_ins, teachers
from zeronine.store.stamps import later_of


class Teacher(NamedTuple):
    id: str
    name: str


class Account(NamedTuple):
    teacher: Teacher
    password: str  # A hash.
    touched_at: float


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


def named(connection: Connection, name_key: str) -> Account | None:
    row = connection.execute(select(teachers).where(teachers.c.name_key == name_key)).first()
    return Account(Teacher(row.id, row.name), row.password, row.touched_at) if row else None


def everyone(connection: Connection) -> list[Account]:
    rows = connection.execute(select(teachers).order_by(teachers.c.name_key))
    return [Account(Teacher(row.id, row.name), row.password, row.touched_at) for row in rows]


def touch(connection: Connection, account: Account, now: float) -> bool:
    """Whether it still has this password. If so, nobody else can change it until we commit."""
    same = (teachers.c.id == account.teacher.id, teachers.c.password == account.password)
    touched = update(teachers).values(touched_at=later_of(teachers.c.touched_at, now))
    return connection.execute(touched.where(*same)).rowcount > 0


def hold(connection: Connection, teacher_id: str) -> None:
    """Nobody else can change the account until we commit."""
    connection.execute(select(teachers.c.id).where(teachers.c.id == teacher_id).with_for_update())


def set_password(connection: Connection, teacher_id: str, password: str, now: float) -> None:
    """`password` is a hash. Every browser is signed out."""
    hers = update(teachers).where(teachers.c.id == teacher_id)
    connection.execute(
        hers.values(password=password, touched_at=later_of(teachers.c.touched_at, now))
    )
    connection.execute(delete(sign_ins).where(sign_ins.c.teacher_id == teacher_id))


def sign_out(connection: Connection, holder: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.holder == holder))


def remove(connection: Connection, teacher_id: str) -> None:
    """Delete her pupils as learners first: their turns do not hang from the account."""
    connection.execute(delete(teachers).where(teachers.c.id == teacher_id))
