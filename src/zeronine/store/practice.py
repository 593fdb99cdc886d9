"""Queries on a learner's puzzles: the run that they are in, and the misses that come back."""

import json
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from zeronine.store.schema import comebacks, practice

Json = dict[str, Any]

_MOST_COMEBACKS = 30


class Comeback(NamedTuple):
    key: str
    visits: int
    body: Json


def add_comeback(connection: Connection, turn: Json, due_at: float) -> None:
    body = json.dumps({name: turn["details"][name] for name in ("rules", "position")})
    key, theirs = sha256(body.encode()).hexdigest()[:16], comebacks.c.learner_id == turn["learner"]
    newest = select(comebacks.c.key).where(theirs).order_by(comebacks.c.due_at.desc())
    kept = set(connection.scalars(newest.limit(_MOST_COMEBACKS - 1))) - {key}
    connection.execute(delete(comebacks).where(theirs, comebacks.c.key.not_in(kept)))
    row = {"key": key, "game": turn["game"], "visits": 0, "due_at": due_at}
    connection.execute(insert(comebacks).values(learner_id=turn["learner"], body=body, **row))


def due_comebacks(connection: Connection, learner_id: str, game: str, now: float) -> list[Comeback]:
    query = select(comebacks).where(
        comebacks.c.learner_id == learner_id, comebacks.c.game == game, comebacks.c.due_at <= now
    )
    rows = connection.execute(query.order_by(comebacks.c.due_at))
    return [Comeback(row.key, row.visits, json.loads(row.body)) for row in rows]


def move_comeback(
    connection: Connection, learner_id: str, key: str, then: tuple[int, float] | None
) -> None:
    """`then` is its visits and when it is next due, or `None` to retire it."""
    this = (comebacks.c.learner_id == learner_id, comebacks.c.key == key)
    if then is None:
        connection.execute(delete(comebacks).where(*this))
    else:
        connection.execute(update(comebacks).where(*this).values(visits=then[0], due_at=then[1]))


def practice_of(connection: Connection, learner_id: str, game: str) -> Json | None:
    query = select(practice.c.body).where(
        practice.c.learner_id == learner_id, practice.c.game == game
    )
    body = connection.scalar(query)
    return None if body is None else dict(json.loads(body))


def keep_practice(connection: Connection, learner_id: str, game: str, body: Json) -> None:
    connection.execute(
        delete(practice).where(practice.c.learner_id == learner_id, practice.c.game == game)
    )
    connection.execute(
        insert(practice).values(learner_id=learner_id, game=game, body=json.dumps(body))
    )
