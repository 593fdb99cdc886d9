"""Queries on the plays that pupils send in when the class plays the bot."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from zeronine.store.schema import proposals


class Proposal(NamedTuple):
    """A stored format."""

    sent: bool = False  # With no `play`, they say that there is none.
    play: str | None = None
    wrong: tuple[str, ...] = ()
    counted: bool = False  # Its turn is stored. Release 0.1.0 waited for the hand to be played.


def at_prompt(connection: Connection, lesson_id: str, prompt: str) -> dict[str, Proposal]:
    """By pupil."""
    query = select(proposals).where(
        proposals.c.lesson_id == lesson_id, proposals.c.prompt == prompt
    )
    bodies = {row.pupil_id: json.loads(row.body) for row in connection.execute(query)}
    return {
        pupil: Proposal(
            body["sent"], body["play"], tuple(body["wrong"]), body.get("counted", False)
        )
        for pupil, body in bodies.items()
    }


def keep(connection: Connection, lesson_id: str, prompt: str, pupil: str, made: Proposal) -> None:
    drop(connection, lesson_id, pupil)
    row = {"prompt": prompt, "body": json.dumps(made._asdict())}
    connection.execute(insert(proposals).values(lesson_id=lesson_id, pupil_id=pupil, **row))


def drop(connection: Connection, lesson_id: str, pupil: str) -> None:
    theirs = (proposals.c.lesson_id == lesson_id, proposals.c.pupil_id == pupil)
    connection.execute(delete(proposals).where(*theirs))


def clear(connection: Connection, lesson_id: str) -> None:
    connection.execute(delete(proposals).where(proposals.c.lesson_id == lesson_id))
