"""The query for a learner's album."""

import json

from sqlalchemy import Connection, select

from zeronine.store.schema import turns
from zeronine.tutor.album import FoundPlay, found_in
from zeronine.tutor.turns import TURN_KEYS


def found_by(connection: Connection, learner_id: str) -> list[FoundPlay]:
    query = select(*turns.c[(*TURN_KEYS, "details")]).where(
        turns.c.learner_id == learner_id, turns.c.found > 0
    )
    rows = connection.execute(query.order_by(turns.c.id)).mappings()
    return found_in({**row, "details": json.loads(row["details"])} for row in rows)
