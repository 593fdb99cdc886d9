"""Who is connected to a table. This is outside the log: it never changes a game."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from zeronine.classroom.presence import Presence
from zeronine.home.live_tables import LiveTables, Room
from zeronine.tables.opening import rematch_id
from zeronine.tables.seats import Seat


def _at_last_game(holder: str) -> str:
    """The name by which a rematch knows a device that is still at the game before it."""
    return f"{holder} at the last game"


class TablePresence:
    def __init__(self, tables: LiveTables, presence: Presence) -> None:
        self._tables, self._presence = tables, presence
        self._seats: dict[str, tuple[Seat, ...]] = {}  # Of each table, as `_presence` knows them.

    @contextmanager
    def connected(self, room: Room, holder: str) -> Iterator[None]:
        if not room.table.setup.across_devices:
            yield
            return
        with self._presence.connected(room.id, holder), ExitStack() as also:
            if room.table.setup.code:
                next_id = rematch_id(room.id)
                also.enter_context(self._presence.connected(next_id, _at_last_game(holder)))
            room.show_away(room.away - {holder}, room.coming - {holder})
            yield

    async def update(self) -> None:
        self._follow_seats()
        await self._presence.compare_with_other_servers(only_in_use=True)
        for table_id, missing in self._presence.missing().items():
            if self._presence.is_in_use(table_id) and (room := self._tables.rooms.get(table_id)):
                away = frozenset(
                    s.holder for s in room.table.seats if s.holder and s.holder in missing
                )
                coming = (each for each in away if _at_last_game(each) not in missing)
                room.show_away(away, frozenset(coming if room.table.setup.code else ()))

    def _follow_seats(self) -> None:
        rooms = self._tables.rooms
        for table_id in self._seats.keys() - rooms.keys():
            del self._seats[table_id]
            self._presence.expect(table_id, ())
        for table_id, room in rooms.items():
            seats = room.table.seats
            if self._seats.get(table_id) is not seats:
                self._seats[table_id] = seats
                if room.table.setup.across_devices:
                    holders = [seat.holder for seat in seats if seat.holder]
                    if room.table.setup.code:
                        holders += [_at_last_game(holder) for holder in holders]
                    self._presence.expect(table_id, holders)
