"""A lesson's say over its tables. The lesson states what it wants, and the table follows."""

from typing import NamedTuple

from zeronine.tables import log
from zeronine.tables.coaching import turns_cut_short
from zeronine.tables.seats import Seat
from zeronine.tables.table import Outcome, Table


class Direction(NamedTuple):
    seats: tuple[Seat, ...]
    paused: bool = False
    last_round: bool = False


def direct(table: Table, wanted: Direction, version: int, now: float) -> Outcome:
    """It may be given twice, or by a server that is behind, so only a later `version` counts."""
    as_it_is = Direction(table.seats, table.paused, table.last_round)
    if version <= table.directed or wanted == as_it_is:
        return Outcome(table, (), table.seq)
    orders = {"directed": version, "paused": wanted.paused, "last_round": wanted.last_round}
    entry = log.seated(wanted.seats, now) | {"kind": "directed", **orders}
    # Another device may be another child, who must not inherit the hints and wrong tries.
    changes_hands = any(table.seats[s].holder != wanted.seats[s].holder for s in table.waiting[:1])
    if changes_hands and table.is_mid_turn:
        # The turn is played again, so a play that the coach was holding back must not count too.
        tried = table._replace(offer=None, tries=table.offer.tries) if table.offer else table
        return log.extended(table, entry | {"afresh": True})._replace(turns=turns_cut_short(tried))
    return log.extended(table, entry)


def end(table: Table, now: float) -> Outcome:
    if table.over:
        return Outcome(table, (), table.seq)
    return log.extended(table, log.ended(now))._replace(turns=turns_cut_short(table))
