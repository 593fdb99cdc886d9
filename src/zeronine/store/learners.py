"""Queries on learners: who they are, and their turns."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, Update, delete, insert, select, update

from zeronine.core.json_object import Json
from zeronine.home.ports import Learner
from zeronine.store import mix_ups
from zeronine.store.practice import add_comeback
from zeronine.store.schema import learners, pupil_devices, turns
from zeronine.store.stamps import later_of
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.tallies import COUNTED, facts_text, slip_names
from zeronine.tutor.turns import TURN_KEYS, ending_of

_Visits = dict[tuple[str, str | None, str | None], str]  # By learner, lesson and device.

_TURNS_AT_ONCE = 100
_WITH_VISITS = select(learners.c.id, *pupil_devices.c["holder", "lesson_id", "visit_id"]).outerjoin(
    pupil_devices, pupil_devices.c.pupil_id == learners.c.id
)


def on_device(connection: Connection, holder: str) -> list[Learner]:
    query = select(learners.c.id, learners.c.animal).where(learners.c.holder == holder)
    return [Learner(*row) for row in connection.execute(query.order_by(learners.c.animal))]


def add(connection: Connection, learner: Learner, holder: str, now: float) -> None:
    row = {"id": learner.id, "animal": learner.animal, "holder": holder, "touched_at": now}
    connection.execute(insert(learners).values(row))


def remove(connection: Connection, learner_id: str) -> None:
    connection.execute(delete(learners).where(learners.c.id == learner_id))


def touch(connection: Connection, learner_id: str, now: float) -> bool:
    """Whether the learner is still there. If so, nobody else can change them until we commit."""
    return connection.execute(_touching(now).where(learners.c.id == learner_id)).rowcount > 0


def _touching(now: float) -> Update:
    return update(learners).values(touched_at=later_of(learners.c.touched_at, now))


def add_turns(
    connection: Connection, summaries: Sequence[Json], comebacks: Sequence[Comeback] = ()
) -> None:
    """A learner who was deleted in the middle of a game is passed over."""
    present: set[str] = set()
    # Many rows to a statement, since every table's moves wait behind these.
    for start in range(0, len(summaries), _TURNS_AT_ONCE):
        some = summaries[start : start + _TURNS_AT_ONCE]
        theirs = learners.c.id.in_({turn["learner"] for turn in some})
        connection.execute(_touching(some[0]["at"]).where(theirs))
        there, visits = set[str](), _Visits()
        for learner, holder, lesson, visit in connection.execute(_WITH_VISITS.where(theirs)):
            there.add(learner)
            visits[learner, lesson, holder] = visit
            if lesson:  # There a name is on one device, so a turn need not say which.
                visits[learner, lesson, None] = visit
        if kept := [turn for turn in some if turn["learner"] in there]:
            rows = [turn_row(turn) | _origin(connection, turn, visits) for turn in kept]
            connection.execute(insert(turns).values(rows))
        present |= there
    for comeback in comebacks:
        if comeback.learner in present:
            add_comeback(connection, comeback)


def drop_unfinished(connection: Connection, turn: Json) -> None:
    """Make way for `turn`, if its learner's last unfinished one is about the same cards."""
    query = select(turns.c.id, turns.c.details).where(
        turns.c.learner_id == turn["learner"],
        turns.c.lesson_id == turn.get("lesson"),
        turns.c.game == turn["game"],
        turns.c.kind == turn["kind"],
        COUNTED["unfinished"](turns.c),
    )
    last = connection.execute(query.order_by(turns.c.id.desc()).limit(1)).first()
    position = json.loads(json.dumps(turn["details"]["position"]))
    if last and json.loads(last.details)["position"] == position:
        connection.execute(delete(turns).where(turns.c.id == last.id))


def _origin(connection: Connection, turn: Json, visits: _Visits) -> Json:
    learner, lesson, holder = turn["learner"], turn.get("lesson"), turn.get("holder")
    visit = visits.get((learner, lesson, holder))
    if visit is None and lesson and holder:  # It was cut short by the name's leaving that device.
        visit = mix_ups.last_on(connection, holder, learner)
    return {"visit_id": visit, "table_id": turn.get("table"), "came_back": turn.get("came_back")}


def turn_row(turn: Json) -> Json:
    row = {"learner_id": turn["learner"], "details": json.dumps(turn["details"])}
    row["lesson_id"] = turn.get("lesson")
    row["facts"] = facts_text(turn) or None
    row["slips"] = ",".join(slip_names(turn)) or None
    row["ending"] = ending_of(turn)
    return row | {name: turn[name] for name in TURN_KEYS}


def found_lately(connection: Connection, learner_id: str, most: int) -> tuple[int, int]:
    """Of their latest turns that had a play: how many they found unaided, and out of how many."""
    theirs = (turns.c.learner_id == learner_id, COUNTED["chances"](turns.c))
    query = select(turns.c.found, turns.c.hints).where(*theirs).order_by(turns.c.at.desc())
    rows = connection.execute(query.limit(most)).all()
    return sum(row.found > 0 and not row.hints for row in rows), len(rows)
