"""What the routes of one running server share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from zeronine.classroom.lessons.attendance import Attendance
from zeronine.classroom.lessons.live_lessons import School
from zeronine.classroom.retention import Retention
from zeronine.core.json_object import Json
from zeronine.tables.commands import StrangerError
from zeronine.tables.runner import Room, Runner
from zeronine.tables.view import table_view
from zeronine.web.address import Address
from zeronine.web.limits import Limits
from zeronine.web.table_presence import TablePresence


@dataclass(slots=True)
class Site:
    runner: Runner
    address: Address = field(default_factory=Address)
    keep_days: int = 30
    long_poll_seconds: float = 25
    sign_up_open: bool = True
    keep_class_days: int = 400
    stall_seconds: float = 60  # For a client to send a body, or to take what it is sent.
    stopping: bool = False
    limits: Limits = field(init=False)
    presence: TablePresence = field(init=False)
    school: School = field(init=False)
    attendance: Attendance = field(init=False)
    retention: Retention = field(init=False)

    def __post_init__(self) -> None:
        self.limits = Limits(self.runner.clock.monotonic)
        self.presence = TablePresence(self.runner)
        self.school = School(self.runner)
        self.attendance = Attendance(self.school)
        self.retention = Retention(self.school, self.keep_days, self.keep_class_days)

    def view(self, room: Room, holder: str) -> Json:
        """Raises `StrangerError`, as a seat can be lost while its device is connected."""
        if not room.table.held_by(holder):
            raise StrangerError
        return table_view(room.table, holder, self.runner.now(), room.away)

    @contextmanager
    def watching(self, room: Room, holder: str, listener: Callable[[], None]) -> Iterator[None]:
        """Call `listener` on every change, and count this holder as present meanwhile."""
        with (
            self.limits.connections_of_seat.admit((room.id, holder)),
            self.presence.connected(room, holder),
            listening(room.listeners, listener),
        ):
            yield

    def stop(self) -> None:
        """Let waiting requests go, so that shutting down takes no time."""
        self.stopping = True
        for room in self.runner.rooms.values():
            room.wake()
        for lesson in self.school.rooms.values():
            lesson.wake()


@contextmanager
def listening(listeners: set[Callable[[], None]], listener: Callable[[], None]) -> Iterator[None]:
    listeners.add(listener)
    try:
        yield
    finally:
        listeners.discard(listener)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
