"""Queries on a learner's puzzles: the run that they are in, and the misses that come back."""

import json

from sqlalchemy import Connection, delete, insert, select, update

from zeronine.core.json_object import Json
from zeronine.store.schema import comebacks, practice
from zeronine.tutor.comebacks import Comeback, Revisit, kept_beside


def add_comeback(connection: Connection, new: Comeback) -> None:
    theirs = comebacks.c.learner_id == new.learner
    rows = connection.execute(select(comebacks.c.key, comebacks.c.due_at).where(theirs))
    kept = kept_beside(new.key, {row.key: row.due_at for row in rows})
    connection.execute(delete(comebacks).where(theirs, comebacks.c.key.not_in(kept)))
    row = {"key": new.key, "game": new.game, "visits": new.visits, "due_at": new.due_at}
    body = json.dumps(new.miss)
    connection.execute(insert(comebacks).values(learner_id=new.learner, body=body, **row))


def waiting_for(connection: Connection, learner_id: str) -> list[Comeback]:
    rows = connection.execute(select(comebacks).where(comebacks.c.learner_id == learner_id))
    return [
        Comeback(learner_id, row.key, row.game, row.visits, row.due_at, json.loads(row.body))
        for row in rows
    ]


def move_comeback(connection: Connection, learner_id: str, to: Revisit) -> None:
    this = (comebacks.c.learner_id == learner_id, comebacks.c.key == to.key)
    if to.due_at is None:
        connection.execute(delete(comebacks).where(*this))
    else:
        moved = update(comebacks).where(*this).values(visits=to.visits, due_at=to.due_at)
        connection.execute(moved)


def practice_of(connection: Connection, learner_id: str, game: str) -> Json | None:
    query = select(practice.c.body).where(
        practice.c.learner_id == learner_id, practice.c.game == game
    )
    body = connection.scalar(query)
    return None if body is None else dict(json.loads(body))


def besides_runs(connection: Connection, learner_id: str) -> dict[str, Json]:
    """A learner's rounds and hands to clear, by key. Unlike a game's name, a key has a colon."""
    theirs = (practice.c.learner_id == learner_id, practice.c.game.contains(":"))
    rows = connection.execute(select(practice.c.game, practice.c.body).where(*theirs))
    return {key: json.loads(body) for key, body in rows}


def drop_practice(connection: Connection, learner_id: str, game: str) -> None:
    connection.execute(
        delete(practice).where(practice.c.learner_id == learner_id, practice.c.game == game)
    )


def keep_practice(connection: Connection, learner_id: str, game: str, body: Json) -> None:
    drop_practice(connection, learner_id, game)
    connection.execute(
        insert(practice).values(learner_id=learner_id, game=game, body=json.dumps(body))
    )
