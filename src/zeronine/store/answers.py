"""Queries on the turns that pupils are credited with when the class plays the bot."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from zeronine.core.json_object import Json
from zeronine.store.learners import turn_row
from zeronine.store.schema import mix_ups, turns
from zeronine.tutor.turns import TURN_KEYS


class StoredAnswer(NamedTuple):
    id: int
    visit_id: str | None
    turn: Json


def hand_of(turn: Json) -> str:
    """The same for every answer to one hand."""
    return json.dumps([turn["kind"], turn["details"]["position"]], sort_keys=True)


def in_lesson(connection: Connection, pupil_id: str, lesson_id: str) -> list[StoredAnswer]:
    """The oldest first, without those that the teacher has been asked to check."""
    in_doubt = select(mix_ups).where(
        mix_ups.c.visit_id == turns.c.visit_id, mix_ups.c.pupil_id == pupil_id, mix_ups.c.raised
    )
    query = select(*turns.c[("id", "visit_id", "details", *TURN_KEYS)]).where(
        turns.c.learner_id == pupil_id,
        turns.c.lesson_id == lesson_id,
        turns.c.kind != "puzzle",
        turns.c.table_id.is_(None),
        ~in_doubt.exists(),
    )
    whose = {"learner": pupil_id, "lesson": lesson_id}
    return [
        StoredAnswer(
            row["id"],
            row["visit_id"],
            {key: row[key] for key in TURN_KEYS} | whose | {"details": json.loads(row["details"])},
        )
        for row in connection.execute(query.order_by(turns.c.at, turns.c.id)).mappings()
    ]


def rewrite(connection: Connection, turn_id: int, turn: Json) -> None:
    connection.execute(update(turns).where(turns.c.id == turn_id).values(turn_row(turn)))
