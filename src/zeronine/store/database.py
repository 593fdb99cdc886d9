"""What the store needs from a database, whichever kind it is."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection


class OpeningError(Exception):
    """The database cannot be opened. The message is one line that says what to do."""


class Database(Protocol):
    shared: bool  # Whether other servers may write to it too.

    def reading(self) -> AbstractContextManager[Connection]: ...

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk when the block ends."""

    def announce(self, connection: Connection, lengths: Mapping[str, int]) -> None:
        """Hint to other servers, once this transaction commits, how long these tables now are."""

    def listen(self, hear: Callable[[dict[str, int]], None]) -> None:
        """Call `hear`, on any thread, with each hint that is announced."""

    def close(self) -> None: ...
