"""`zeronine demo`: a class of simulated pupils, for a teacher to look around."""

import time
from itertools import chain, count
from typing import Annotated

import typer

from zeronine.cli.admin import new_password, teacher_named
from zeronine.cli.storage import Data, DatabaseUrl, opened_database


def demo(
    teacher: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Give it to this teacher, instead of a new account."),
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Make a class of simulated pupils with some weeks of lessons. The site can keep running."""
    from zeronine.classroom.accounts import keep_account, name_key, new_account
    from zeronine.classroom.demo import LESSONS, add_demo_class, demo_class_of, play
    from zeronine.store import teachers

    account, password = None, new_password(from_stdin=False)
    with opened_database(data, database, may_be_new=teacher is None) as opened:
        with opened.reading() as db:
            if teacher is None:
                names = chain(["Demo"], (f"Demo {number}" for number in count(2)))
                name = next(each for each in names if not teachers.named(db, name_key(each)))
                account = new_account(name, password, time.time())
            owner = account.teacher if account else teacher_named(db, teacher or "")
            made = demo_class_of(db, owner.id)
        if made:
            print(f"{owner.name} already has a class of simulated pupils.")
        else:
            played = [play(number) for number in LESSONS]
            with opened.writing() as db:
                if account:
                    keep_account(db, account)
                made = add_demo_class(db, owner.id, played, time.time())
            print(f"Made a class of simulated pupils, with {len(played)} lessons.")
    same = " with the same --data or --database" if data or database else ""
    print(f"Run `zeronine`{same}, sign in at /teach/sign-in, and open {made.name}.")
    print(f"Name: {owner.name}")
    if account:
        print(f"Password: {password}")
