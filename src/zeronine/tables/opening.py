"""Starting a table, and starting the next one for a rematch."""

from hashlib import sha256
from random import Random

from zeronine.core.chance import shuffled_deck
from zeronine.core.setup import FEWEST_PLAYERS
from zeronine.tables import log
from zeronine.tables.seats import Seat
from zeronine.tables.table import Outcome, Setup, Table


def open_table(setup: Setup, seats: tuple[Seat, ...], now: float, rng: Random) -> Outcome:
    """With a seat still empty, the table waits as a lobby. Otherwise the game begins."""
    table, entries, _, _ = lobby = log.opened(setup, seats, now)
    if len(seats) < FEWEST_PLAYERS or any(seat.is_empty for seat in seats):
        return lobby
    deck = shuffled_deck(setup.game, setup.rules, len(seats), rng)
    begun = log.extended(table, log.dealt(deck, now))
    return begun._replace(entries=entries + begun.entries)


def rematch_id(table_id: str) -> str:
    """Everyone who asks for the rematch names the same table, so only one is ever made."""
    return sha256(f"rematch of {table_id}".encode()).hexdigest()[: len(table_id)]


def rematch_seats(table: Table) -> tuple[Seat, ...]:
    """The same players with the running score brought up to date, and the next one first."""
    winners = table.winners
    seats = [
        seat._replace(wins=seat.wins + (index in winners)) for index, seat in enumerate(table.seats)
    ]
    return (*seats[1:], seats[0])


def note_rematch(table: Table, next_id: str, now: float) -> Outcome:
    if table.rematch:
        return Outcome(table, (), table.seq)
    return log.extended(table, {"kind": "rematch", "at": now, "table": next_id})
