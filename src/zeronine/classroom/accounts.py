"""Teachers' accounts: a name and a password, and nothing else."""

import unicodedata
from collections.abc import AsyncIterator

from sqlalchemy import Connection

from zeronine.classroom import passwords
from zeronine.classroom.lists.names import plain
from zeronine.core.clock import A_DAY, Clock
from zeronine.core.ids import new_id
from zeronine.core.phrase import ChoiceError, say
from zeronine.home.errors import ConflictError
from zeronine.store import exports, teachers
from zeronine.store.store import Store
from zeronine.store.teachers import Account, Teacher

LONGEST_NAME = 60
SIGN_IN_DAYS = 30
NO_MATCH = say("That name and password do not match.")
NAME_TAKEN = say("Someone here already has that name. Choose another.")


def typed_name(typed: str) -> str:
    """Of a teacher, a class or a pupil. Raises `ChoiceError`."""
    name = plain(typed)
    if not any(unicodedata.category(each)[0] in "LNS" for each in name):
        raise ChoiceError(say("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise ChoiceError(say("A name can have at most {most} characters.", most=LONGEST_NAME))
    return name


def name_key(name: str) -> str:
    """Two names with the same key are the same name."""
    return plain(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()))


def new_account(name: str, password: str, now: float) -> Account:
    """Not yet stored. This is slow, as it hashes. Raises `ChoiceError`."""
    teacher = Teacher(new_id(), typed_name(name))
    passwords.check_new(password, teacher.name)
    return Account(teacher, passwords.hashed(password), now)


def keep_account(db: Connection, account: Account) -> Teacher:
    key = name_key(account.teacher.name)
    if teachers.named(db, key):
        raise ChoiceError(NAME_TAKEN)
    teachers.add(db, account.teacher, key, account.password, account.touched_at)
    return account.teacher


class Accounts:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def keep(self, account: Account) -> None:
        """Raises `ChoiceError` if the name is taken."""
        try:
            await self._store.write(lambda db: keep_account(db, account))
        except ConflictError:
            raise ChoiceError(NAME_TAKEN) from None

    async def with_key(self, key: str) -> Account | None:
        return await self._store.read(lambda db: teachers.named(db, key))

    async def signed_in(self, holder: str) -> Teacher | None:
        now = self._clock.now()
        return await self._store.read(lambda db: teachers.signed_in(db, holder, now))

    async def sign_in(self, account: Account, holder: str, replacing: str) -> None:
        """Raises `ChoiceError` if the password has changed since it was checked."""
        now = self._clock.now()

        def begin(db: Connection) -> None:
            if not teachers.touch(db, account, now):
                raise ChoiceError(NO_MATCH)
            teachers.sign_out(db, replacing)
            teachers.sign_in(db, account.teacher.id, holder, now + SIGN_IN_DAYS * A_DAY)

        await self._store.write(begin)

    async def sign_out(self, holder: str) -> None:
        await self._store.write(lambda db: teachers.sign_out(db, holder))

    async def set_password(self, account: Account, password: str) -> Account:
        """Every browser is signed out."""
        hashed, now = await passwords.on_a_thread(passwords.hashed, password), self._clock.now()
        await self._store.write(
            lambda db: teachers.set_password(db, account.teacher.id, hashed, now)
        )
        return account._replace(password=hashed)

    def export(self, teacher_id: str) -> AsyncIterator[bytes]:
        return self._store.export(lambda db: exports.of_teacher(db, teacher_id))
