"""The parts of one running server: home and the school, on this host's adapters."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom

from starlette.requests import HTTPConnection

from zeronine.classroom.presence import Presence
from zeronine.classroom.retention import Retention
from zeronine.classroom.school import School
from zeronine.core.clock import Clock, SystemClock
from zeronine.home.application import Home
from zeronine.home.live_tables import Room
from zeronine.home.upkeep import Upkeep
from zeronine.store.adapters import SqlLearners, SqlTableLog
from zeronine.store.store import Store
from zeronine.store.wiping import Wiper
from zeronine.web.address import Address
from zeronine.web.limits import Limits
from zeronine.web.network.opening import Opening
from zeronine.web.printer import PdfPrinter
from zeronine.web.table_presence import TablePresence
from zeronine.web.workers import Workers


@dataclass
class Site:
    store: Store
    address: Address = field(default_factory=Address)
    keep_days: int = 30
    long_poll_seconds: float = 25
    sign_up_open: bool = True
    keep_class_days: int = 400
    stall_seconds: float = 60  # For a client to send a body, or to take what it is sent.
    clock: Clock = field(default_factory=SystemClock)
    rng: Random = field(default_factory=SystemRandom)
    workers: Workers = field(default_factory=Workers)
    stopping: bool = False
    opening: Opening | None = None  # Its server gives it one, unless there is a proxy.

    def __post_init__(self) -> None:
        store, workers, clock, rng = self.store, self.workers, self.clock, self.rng
        self.limits = Limits(clock.monotonic)
        self.log = SqlTableLog(store)
        self.wiper = Wiper(store, clock.monotonic)
        self.printer = PdfPrinter(workers, self.limits.print_jobs)
        learners = SqlLearners(store, self.wiper)
        self.home = Home(self.log, learners, workers, self.printer, clock, rng)
        self.tables = self.home.tables
        self.upkeep = Upkeep(self.tables, self.log, workers, clock, rng)
        self.presence = TablePresence(self.tables, Presence(store, clock))
        self.school = School(store, self.home, workers, clock, rng)
        days = (self.keep_days, self.keep_class_days)
        self.retention = Retention(store, self.wiper, self.school.lessons, *days)

    @contextmanager
    def watching(self, room: Room, holder: str, listener: Callable[[], None]) -> Iterator[None]:
        """Call `listener` on every change, and count this holder as present meanwhile."""
        with (
            self.limits.connections_of_seat.admit((room.id, holder)),
            self.presence.connected(room, holder),
            room.listening(listener),
        ):
            yield

    def note_opened(self, hosts: tuple[str, ...]) -> None:
        """A projector that is showing how to join follows at once."""
        self.address = replace(self.address, opened=hosts)
        for lesson in self.school.lessons.rooms.values():
            lesson.wake()

    def stop(self) -> None:
        """Let waiting requests go, so that shutting down takes no time."""
        self.stopping = True
        for room in self.tables.rooms.values():
            room.wake()
        for lesson in self.school.lessons.rooms.values():
            lesson.wake()


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
