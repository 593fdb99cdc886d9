"""What a learner missed, for a worksheet of their own."""

import json

from sqlalchemy import Connection, case, func, select

from zeronine.core.json_object import Json
from zeronine.home.ports import MOST_MISSED
from zeronine.printables.problems import Miss
from zeronine.store.schema import turns
from zeronine.store.tallies import Turns


def missed(connection: Connection, which: Turns) -> list[Miss]:
    unseen = turns.c.found == 0
    helped = (turns.c.hints > 0) | turns.c.slips.is_not(None)
    latest = select(turns.c.game, turns.c.details).order_by(turns.c.at.desc(), turns.c.id.desc())
    theirs = latest.where(*which.conditions(), turns.c.best > 0).limit(MOST_MISSED)
    found = [
        (game, json.loads(details))
        for trouble in (unseen, ~unseen & helped)
        for game, details in connection.execute(theirs.where(trouble))
    ]
    return [Miss(game, details["rules"], details["position"]) for game, details in found]


def last_played(connection: Connection, which: Turns) -> dict[str, Json]:
    """By game, the rules of the latest turn, as `Learners.last_rules` has them."""
    own = func.max(case((turns.c.kind != "steal", turns.c.id)))
    last = (
        select(func.coalesce(own, func.max(turns.c.id)))
        .where(*which.conditions())
        .group_by(turns.c.game)
    )
    query = select(turns.c.game, turns.c.details).where(turns.c.id.in_(last))
    rows = connection.execute(query.order_by(turns.c.id.desc()))
    return {row.game: json.loads(row.details)["rules"] for row in rows}
