"""Who is connected to a table. This is outside the log: it never changes a game."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from zeronine.store import sightings
from zeronine.tables.runner import Room, Runner

# Long enough that a reload, or the gap between two long polls, is not taken for leaving.
GRACE_SECONDS = 8.0

_Device = tuple[str, str]  # A table and a holder.


class Presence:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._connections: Counter[_Device] = Counter()
        self._here_until: dict[_Device, float] = {}
        self._told_until: dict[_Device, float] = {}

    @contextmanager
    def connected(self, room: Room, holder: str) -> Iterator[None]:
        if room.table.setup.code is None:  # Nobody here is on another device's page.
            yield
            return
        device = (room.id, holder)
        self._connections[device] += 1
        room.show_away(room.away - {holder})
        try:
            yield
        finally:
            self._connections[device] -= 1
            if not self._connections[device]:
                del self._connections[device]
            self._here_until[device] = self._runner.now() + GRACE_SECONDS

    async def take_roll(self) -> None:
        runner = self._runner
        watched = {table_id for table_id, _ in self._connections}
        if runner.store.shared and watched:
            await self._compare_with_other_servers(watched)
        now = runner.now()
        here_until, self._here_until = self._here_until, {}
        for room in list(runner.rooms.values()):
            if room.table.setup.code is None:
                continue
            away = set()
            for holder in {seat.holder for seat in room.table.seats if seat.holder}:
                device = (room.id, holder)
                # Someone not yet seen, as after a restart, gets the same grace.
                until = self._here_until[device] = here_until.get(device, now + GRACE_SECONDS)
                if until <= now and device not in self._connections:
                    away.add(holder)
            if room.id in watched:
                room.show_away(frozenset(away))

    async def _compare_with_other_servers(self, watched: set[str]) -> None:
        store, now = self._runner.store, self._runner.now()
        told = {device: self._told_until.get(device, 0.0) for device in self._connections}
        fading = [device for device, until in told.items() if until < now + GRACE_SECONDS / 2]
        if fading:
            await store.write(lambda db: sightings.note(db, fading, now + GRACE_SECONDS))
        self._told_until = told | dict.fromkeys(fading, now + GRACE_SECONDS)
        for device, until in (await store.read(lambda db: sightings.at(db, watched))).items():
            self._here_until[device] = max(until, self._here_until.get(device, now + GRACE_SECONDS))
