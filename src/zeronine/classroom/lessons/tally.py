"""What a lesson's turns add up to, kept up to date without reading the old ones again."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.store import lessons


class Tally(NamedTuple):
    plays: int = 0
    cards: int = 0
    misses: Mapping[str, int] = {}  # By pupil: turns in a row that had a play, and found none.
    turns: int = 0
    last_turn: int = 0  # Its id.


def brought_up_to_date(db: Connection, lesson_id: str, tally: Tally) -> Tally:
    # A pupil has been deleted, or another server's turn was committed after a later one.
    if tally.turns and lessons.count_attempts(db, lesson_id, tally.last_turn) != tally.turns:
        tally = Tally()
    attempts, misses = lessons.attempts_in(db, lesson_id, tally.last_turn), dict(tally.misses)
    for attempt in attempts:
        if attempt.found:
            misses[attempt.pupil] = 0
        elif attempt.kind == "turn" and attempt.best:
            misses[attempt.pupil] = misses.get(attempt.pupil, 0) + 1
    sizes = [attempt.found for attempt in attempts if attempt.found]
    return Tally(
        plays=tally.plays + len(sizes),
        cards=tally.cards + sum(sizes),
        misses=misses,
        turns=tally.turns + len(attempts),
        last_turn=attempts[-1].id if attempts else tally.last_turn,
    )
