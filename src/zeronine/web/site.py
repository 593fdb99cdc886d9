"""What the routes of one running server share."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from zeronine.tables.runner import Runner


@dataclass(slots=True)
class Site:
    runner: Runner
    long_poll_seconds: float = 25
    stopping: bool = False

    def stop(self) -> None:
        """Let waiting requests go, so that shutting down takes no time."""
        self.stopping = True
        for room in self.runner.rooms.values():
            room.wake()


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
