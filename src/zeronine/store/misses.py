"""What a learner missed, for a worksheet of their own."""

import json
from typing import Any

from sqlalchemy import Connection, select

from zeronine.store.schema import comebacks, turns
from zeronine.store.tallies import Turns

_MOST = 30

Stored = tuple[str, dict[str, Any]]  # A game's name, with the rules and the position.


def missed(connection: Connection, which: Turns) -> list[Stored]:
    """Plays not found, then those found after a slip or a hint. Of each, the latest first.

    Unless a lesson or dates are asked for, the plays that are still to come back lead.
    """
    unseen = turns.c.found == 0
    helped = (turns.c.hints > 0) | turns.c.slips.is_not(None)
    queries = [
        select(turns.c.game, turns.c.details)
        .where(*which.conditions(), turns.c.best > 0, trouble)
        .order_by(turns.c.at.desc(), turns.c.id.desc())
        for trouble in (unseen, ~unseen & helped)
    ]
    if not which.whoever_played():
        waiting = select(comebacks.c.game, comebacks.c.body).where(
            comebacks.c.learner_id.in_(which.learners)
        )
        queries.insert(
            0, waiting.order_by(comebacks.c.visits, comebacks.c.due_at.desc(), comebacks.c.key)
        )
    return [
        (game, json.loads(body))
        for query in queries
        for game, body in connection.execute(query.limit(_MOST))
    ]


def last_played(connection: Connection, which: Turns) -> Stored | None:
    query = select(turns.c.game, turns.c.details).where(*which.conditions())
    row = connection.execute(query.order_by(turns.c.at.desc(), turns.c.id.desc()).limit(1)).first()
    return (row.game, json.loads(row.details)) if row else None
