"""Which devices are connected to a place, be it a table or a lesson, through any server."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from zeronine.store import sightings
from zeronine.tables.runner import Runner

# Long enough that a reload, or the gap between two long polls, is not taken for leaving.
GRACE_SECONDS = 8.0

_Device = tuple[str, str]  # A place and a holder.


class Roll:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._connections: Counter[_Device] = Counter()
        self._here_until: dict[_Device, float] = {}
        self._told_until: dict[_Device, float] = {}
        self._came_and_went: set[_Device] = set()

    @property
    def places_in_use(self) -> set[str]:
        return {place for place, _ in self._connections}

    @contextmanager
    def connected(self, place: str, holder: str) -> Iterator[None]:
        device = (place, holder)
        self._connections[device] += 1
        try:
            yield
        finally:
            self._connections[device] -= 1
            if not self._connections[device]:
                del self._connections[device]
            self._here_until[device] = self._runner.now() + GRACE_SECONDS
            if self._runner.store.shared:
                self._came_and_went.add(device)

    def missing(self, expected: Mapping[str, Iterable[str]]) -> dict[str, dict[str, float]]:
        """For each place, the holders who should be there but are not, and for how many seconds."""
        now = self._runner.now()
        here_until, self._here_until = self._here_until, {}
        missing: dict[str, dict[str, float]] = {place: {} for place in expected}
        for place, holders in expected.items():
            for holder in holders:
                device = (place, holder)
                # Someone not yet seen, as after a restart, gets the same grace.
                until = self._here_until[device] = here_until.get(device, now + GRACE_SECONDS)
                if until <= now and device not in self._connections:
                    missing[place][holder] = now - until
        return missing

    async def compare_with_other_servers(self, places: Collection[str]) -> None:
        store, now = self._runner.store, self._runner.now()
        seen, self._came_and_went = {*self._connections, *self._came_and_went}, set()
        if not (store.shared and places):
            return
        told = {device: self._told_until.get(device, 0.0) for device in seen}
        fading = [device for device, until in told.items() if until < now + GRACE_SECONDS / 2]
        if fading:
            await store.write(lambda db: sightings.note(db, fading, now + GRACE_SECONDS))
        self._told_until = told | dict.fromkeys(fading, now + GRACE_SECONDS)
        for device, until in (await store.read(lambda db: sightings.at(db, places))).items():
            self._here_until[device] = max(until, self._here_until.get(device, now + GRACE_SECONDS))
