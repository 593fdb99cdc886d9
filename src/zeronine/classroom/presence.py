"""Which devices are connected to a place, be it a table or a lesson, through any server."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zeronine.core.clock import Clock
from zeronine.store import sightings
from zeronine.store.store import Store

# Long enough that a reload, or the gap between two long polls, is not taken for leaving.
GRACE_SECONDS = 8.0

_Device = tuple[str, str]  # A place and a holder.


@dataclass(slots=True)
class _Place:
    """Everything is by holder."""

    expected: frozenset[str] = frozenset()
    connections: Counter[str] = field(default_factory=Counter)
    here_until: dict[str, float] = field(default_factory=dict)  # On the monotonic clock.
    sighted: dict[str, float] = field(default_factory=dict)  # As the store last had it.


class Presence:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._now, self._monotonic = store, clock.now, clock.monotonic
        self._places: defaultdict[str, _Place] = defaultdict(_Place)
        self._unsettled: set[str] = set()  # Places where someone has come or gone, or is absent.
        self._told_at: dict[_Device, float] = {}
        self._came_and_went: set[_Device] = set()

    def is_in_use(self, place: str) -> bool:
        return place in self._places and bool(self._places[place].connections)

    def expect(self, place: str, holders: Iterable[str]) -> None:
        """These should be there from now on. A place that expects nobody is forgotten."""
        self._places[place].expected = frozenset(holders)
        self._unsettled.add(place)

    @contextmanager
    def connected(self, place: str, holder: str) -> Iterator[None]:
        there = self._places[place]
        there.connections[holder] += 1
        self._unsettled.add(place)
        try:
            yield
        finally:
            there.connections[holder] -= 1
            if not there.connections[holder]:
                del there.connections[holder]
            there.here_until[holder] = self._monotonic() + GRACE_SECONDS
            self._unsettled.add(place)
            if self._store.shared:
                self._came_and_went.add((place, holder))

    def expect_back(self, place: str, holder: str, seconds: float) -> None:
        """Give a device that has just left this grace, in place of the usual one."""
        self._places[place].here_until[holder] = self._monotonic() + seconds
        self._unsettled.add(place)

    def missing(self) -> dict[str, dict[str, float]]:
        """The holders who should be at each place but are not, and for how many seconds.

        A place is left out if everyone was there the last time, and nobody has come or gone.
        """
        now, missing = self._monotonic(), {}
        places, self._unsettled = self._unsettled, set()
        for place in places:
            there = self._places[place]
            absent = there.expected.difference(there.connections)
            # Someone not yet seen, as after a restart, gets the same grace.
            until = {holder: there.here_until.get(holder, now + GRACE_SECONDS) for holder in absent}
            there.here_until = until
            missing[place] = {holder: now - end for holder, end in until.items() if end <= now}
            if absent:
                self._unsettled.add(place)
            elif not (there.expected or there.connections):
                del self._places[place]
        return missing

    async def compare_with_other_servers(self, *, only_in_use: bool = False) -> None:
        """Say who is connected here, and learn of the absent who are connected elsewhere."""
        if self._store.shared:
            await self._tell_other_servers()
            await self._hear_other_servers(
                [place for place in self._unsettled if self.is_in_use(place) or not only_in_use]
            )

    async def _tell_other_servers(self) -> None:
        now, until = self._monotonic(), self._now() + GRACE_SECONDS
        seen, self._came_and_went = self._came_and_went, set()
        seen |= {(place, each) for place, at in self._places.items() for each in at.connections}
        recent = {each: at for each, at in self._told_at.items() if now - at <= GRACE_SECONDS / 2}
        if fading := seen - recent.keys():
            await self._store.write(lambda db: sightings.note(db, fading, until))
        self._told_at = recent | dict.fromkeys(fading, now)

    async def _hear_other_servers(self, places: Collection[str]) -> None:
        """A sighting counts because it has changed, so it does not matter whose clock is wrong."""
        if not places:
            return
        stored = await self._store.read(lambda db: sightings.at(db, places))
        for (place, holder), until in stored.items():
            there = self._places.get(place)
            if there and there.sighted.get(holder) != until:
                there.sighted[holder] = until
                there.here_until[holder] = self._monotonic() + GRACE_SECONDS
