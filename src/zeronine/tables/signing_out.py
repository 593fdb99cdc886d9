"""A pupil's seats outside a lesson are a device's only while the pupil is signed in on it."""

from collections.abc import Set

from zeronine.tables import log
from zeronine.tables.seats import learners_in
from zeronine.tables.table import Outcome, Table

KEPT = "kept for "  # With a holder after it. No token hashes to that, so nobody can play there.


def learners_held_by(table: Table, holder: str) -> set[str]:
    return learners_in(table.seats[seat] for seat in table.held_by(holder))


def keep_seats(table: Table, holder: str, gone: Set[str], now: float, *, end: bool) -> Outcome:
    """Take a device's seats away, if one of `gone` sits there. A friend's game is never ended."""
    if not learners_held_by(table, holder) & gone:
        return Outcome(table, (), table.seq)
    is_alone = {seat.holder for seat in table.seats} <= {holder, None}
    ending = [log.ended(now)] if end and is_alone and not table.over else []
    seats = tuple(
        s._replace(holder=KEPT + holder) if s.holder == holder else s for s in table.seats
    )
    return log.extended(table, *ending, log.seated(seats, now) | {"by": holder})


def give_seats_back(table: Table, holder: str, here: Set[str], now: float) -> Outcome:
    """Once everyone whose seats were kept is on that device again."""
    kept = KEPT + holder
    if not table.held_by(kept) or not learners_held_by(table, kept) <= here:
        return Outcome(table, (), table.seq)
    seats = tuple(s._replace(holder=holder) if s.holder == kept else s for s in table.seats)
    return log.extended(table, log.seated(seats, now) | {"by": kept})
