"""A query for what pupils did in some parts of a lesson, with its details."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from zeronine.core.json_object import Json
from zeronine.store.schema import mix_ups, turns


class LessonTurn(NamedTuple):
    pupil: str
    lesson_id: str
    game: str
    hints: int
    ending: str
    details: Json


def of(
    connection: Connection, lesson_ids: Sequence[str], pupil_id: str | None = None
) -> list[LessonTurn]:
    """The oldest first, without those that the teacher has been asked to check."""
    in_doubt = select(mix_ups).where(
        mix_ups.c.visit_id == turns.c.visit_id,
        mix_ups.c.pupil_id == turns.c.learner_id,
        mix_ups.c.raised,
    )
    query = select(*turns.c["learner_id", "lesson_id", "game", "hints", "ending", "details"])
    query = query.where(turns.c.lesson_id.in_(lesson_ids), ~in_doubt.exists())
    if pupil_id:
        query = query.where(turns.c.learner_id == pupil_id)
    rows = connection.execute(query.order_by(turns.c.at, turns.c.id))
    return [
        LessonTurn(pupil, lesson_id, game, hints, ending, json.loads(details))
        for pupil, lesson_id, game, hints, ending, details in rows
    ]
