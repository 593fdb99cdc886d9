"""Teachers' accounts: a name and a password, and nothing else."""

import unicodedata

from sqlalchemy import Connection

from zeronine.classroom import passwords
from zeronine.classroom.lists.names import plain
from zeronine.core.phrase import ChoiceError, say
from zeronine.store import teachers
from zeronine.store.ids import new_id
from zeronine.store.teachers import Account, Teacher

LONGEST_NAME = 60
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
