"""Who is connected to a table. This is outside the log: it never changes a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from zeronine.tables.roll import Roll
from zeronine.tables.runner import Room, Runner


class Presence:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._roll = Roll(runner)

    @contextmanager
    def connected(self, room: Room, holder: str) -> Iterator[None]:
        if not room.table.setup.across_devices:
            yield
            return
        with self._roll.connected(room.id, holder):
            room.show_away(room.away - {holder})
            yield

    async def take_roll(self) -> None:
        watched, rooms = self._roll.places_in_use, self._runner.rooms
        await self._roll.compare_with_other_servers(watched)
        expected = {
            room.id: {seat.holder for seat in room.table.seats if seat.holder}
            for room in rooms.values()
            if room.table.setup.across_devices
        }
        for table_id, away in self._roll.missing(expected).items():
            if table_id in watched:
                rooms[table_id].show_away(frozenset(away))
