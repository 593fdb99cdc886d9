"""`zeronine admin`: look after teachers' accounts, whether or not the site is running."""

import secrets
import sys
import time
from typing import TYPE_CHECKING, Annotated

import typer

from zeronine.cli.errors import CommandError
from zeronine.cli.storage import Data, DatabaseUrl, opened_database

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from zeronine.store.teachers import Teacher

admin = typer.Typer(help="Look after teachers' accounts. The site can keep running.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The name that the teacher signs in by.")]
FromStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read the password, instead of making one up.")
]

_TRIES_TO_EMPTY_THE_LOG = 25
_EASILY_READ = "abcdefghjkmnpqrstuvwxyz23456789"


@admin.command()
def add(
    name: Name, from_stdin: FromStdin = False, data: Data = None, database: DatabaseUrl = None
) -> None:
    """Make an account, and print its password."""
    from zeronine.classroom.accounts import keep_account, new_account

    password = new_password(from_stdin)
    with opened_database(data, database, may_be_new=True) as opened:
        account = new_account(name, password, time.time())
        with opened.writing() as db:
            keep_account(db, account)
    print(f"Added {account.teacher.name}.")
    if not from_stdin:
        print(f"Password: {password}")


@admin.command()
def reset_password(
    name: Name, from_stdin: FromStdin = False, data: Data = None, database: DatabaseUrl = None
) -> None:
    """Give an account a new password, and sign it out everywhere."""
    from zeronine.classroom import passwords
    from zeronine.store import teachers

    password = new_password(from_stdin)
    with opened_database(data, database) as opened:
        passwords.check_new(password, name)
        hashed = passwords.hashed(password)
        with opened.writing() as db:
            teacher = teacher_named(db, name)
            teachers.set_password(db, teacher.id, hashed, time.time())
    print(f"{teacher.name} has a new password, and is signed out everywhere.")
    if not from_stdin:
        print(f"Password: {password}")


@admin.command("list")
def list_teachers(data: Data = None, database: DatabaseUrl = None) -> None:
    """Print every account, with its classes, pupils and last sign-in."""
    from zeronine.store import classes, pupils, teachers

    with opened_database(data, database) as opened, opened.reading() as db:
        print("Name\tClasses\tPupils\tLast sign-in")
        for teacher, _, touched_at in teachers.everyone(db):
            sizes = [pupils.count_in(db, each.id) for each in classes.of_teacher(db, teacher.id)]
            day = time.strftime("%Y-%m-%d", time.localtime(touched_at))
            print(teacher.name, len(sizes), sum(sizes), day, sep="\t")


@admin.command()
def delete(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", help="Go ahead. It cannot be undone.")] = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Delete an account for good, with its classes and pupils."""
    from zeronine.classroom.retention import erase_teacher

    with opened_database(data, database) as opened:
        with opened.writing() as db:
            teacher = teacher_named(db, name)
            if not yes:
                raise CommandError(
                    f"This deletes {teacher.name} and all their classes for good. Add --yes."
                )
            erase_teacher(db, teacher.id)
        with opened.reading() as db:
            is_wiped = opened.shared or _wipe(db)
    print(f"Deleted {teacher.name}.")
    if not is_wiped:
        print("Something else is reading the database. The site will wipe what is left after it.")


def _wipe(db: "Connection") -> bool:
    from zeronine.store.wiping import empty_log, owe_a_rebuild, rebuild

    def has_emptied_log() -> bool:
        return any(empty_log(db) for _ in range(_TRIES_TO_EMPTY_THE_LOG))

    if not has_emptied_log():
        return False
    rebuild(db)
    if has_emptied_log():
        return True
    owe_a_rebuild(db)
    return False


def teacher_named(db: "Connection", name: str) -> "Teacher":
    from zeronine.classroom.accounts import name_key
    from zeronine.store import teachers

    if account := teachers.named(db, name_key(name)):
        return account.teacher
    raise CommandError(f"No teacher is called {name!r}. See `zeronine admin list`.")


def new_password(from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.readline().rstrip("\r\n")
    return "-".join("".join(secrets.choice(_EASILY_READ) for _ in range(4)) for _ in range(3))
