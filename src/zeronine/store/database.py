"""What the store needs from a database, whichever kind it is."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection


class StorageError(Exception):
    """The database cannot be read or written just now. Trying again later may work."""


class OpeningError(Exception):
    """The database cannot be opened. The message is one line that says what to do."""


class Database(Protocol):
    shared: bool  # Whether other servers may write to it too.

    def reading(self) -> AbstractContextManager[Connection]: ...

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is on disk when the block ends."""

    def close(self) -> None: ...
