"""Who is connected to a table. This is outside the log: it never changes a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from zeronine.classroom.presence import Presence
from zeronine.home.live_tables import LiveTables, Room
from zeronine.tables.seats import Seat


class TablePresence:
    def __init__(self, tables: LiveTables, presence: Presence) -> None:
        self._tables, self._presence = tables, presence
        self._seats: dict[str, tuple[Seat, ...]] = {}  # Of each table, as `_presence` knows them.

    @contextmanager
    def connected(self, room: Room, holder: str) -> Iterator[None]:
        if not room.table.setup.across_devices:
            yield
            return
        with self._presence.connected(room.id, holder):
            room.show_away(room.away - {holder})
            yield

    async def update(self) -> None:
        self._follow_seats()
        await self._presence.compare_with_other_servers(only_in_use=True)
        for table_id, away in self._presence.missing().items():
            if self._presence.is_in_use(table_id) and (room := self._tables.rooms.get(table_id)):
                room.show_away(frozenset(away))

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
                    self._presence.expect(table_id, (seat.holder for seat in seats if seat.holder))
