"""Finds the finished games that a head start goes by."""

from zeronine.home.ports import TableLog
from zeronine.tables import log
from zeronine.tables.head_start import GAMES_TO_GO_BY, Played, match_of, played_at
from zeronine.tables.seats import Seat
from zeronine.tables.table import Setup

_MOST_LOOKED_AT = 100
_MOST_REPLAYED = 12  # Replaying runs on the event loop.


async def past_games(table_log: TableLog, setup: Setup, seats: tuple[Seat, ...]) -> list[Played]:
    """The last few of this match that the host's device had a seat at, the latest first."""
    match, replayed = match_of(setup, seats), 0
    found: list[Played] = []
    for table_id, opening in (await table_log.finished(setup.host or "", _MOST_LOOKED_AT)).items():
        opened = log.restore([opening])
        was = match_of(opened.setup, opened.seats)
        # Who sat down in a lobby is known only from the rest of its log.
        may_match = opened.setup.code and was._replace(players=match.players) == match
        if (was == match or may_match) and (entries := await table_log.entries(table_id)):
            played, replayed = played_at(log.restore(entries)), replayed + 1
            if played and played.match == match:
                found.append(played)
            if len(found) == GAMES_TO_GO_BY or replayed == _MOST_REPLAYED:
                break
    return found
