"""A sorted store of JSON values, with transactions that can say what they expect to find."""

import json
from bisect import bisect_left, insort
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError

LAST_CHARACTER = "\uffff"  # It sorts after any that a key holds.


class Transaction(NamedTuple):
    """Values are JSON text, and `None` is the absence of one."""

    expected: Mapping[str, str | None]
    written: Mapping[str, str | None]
    cleared: Sequence[str] = ()  # Prefixes. Every key that starts with one is deleted first.


class Storage(Protocol):
    """Any method may raise `StorageError`."""

    async def read(self, key: str) -> str | None: ...

    async def scan(self, prefix: str, start: str = "") -> list[tuple[str, str]]:
        """The keys from `prefix + start` to the last with that prefix, in order, with values."""

    async def commit(self, transaction: Transaction) -> None:
        """All of it or none. Raises `ConflictError` if anything is not as expected."""


class MemoryStorage:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._keys: list[str] = []

    async def read(self, key: str) -> str | None:
        return self._values.get(key)

    async def scan(self, prefix: str, start: str = "") -> list[tuple[str, str]]:
        return [(key, self._values[key]) for key in self._keys[self._range(prefix, start)]]

    async def commit(self, transaction: Transaction) -> None:
        if any(self._values.get(key) != value for key, value in transaction.expected.items()):
            raise ConflictError
        for prefix in transaction.cleared:
            places = self._range(prefix)
            for key in self._keys[places]:
                del self._values[key]
            del self._keys[places]
        for key, value in transaction.written.items():
            if value is not None:
                if key not in self._values:
                    insort(self._keys, key)
                self._values[key] = value
            elif self._values.pop(key, None) is not None:
                del self._keys[bisect_left(self._keys, key)]

    def _range(self, prefix: str, start: str = "") -> slice:
        first = bisect_left(self._keys, prefix + start)
        return slice(first, bisect_left(self._keys, prefix + LAST_CHARACTER))


def encoded(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def numbered(number: int) -> str:
    """For a key, so that numbers sort as text does."""
    return f"{number:08d}"


async def values_under(storage: Storage, prefix: str, start: str = "") -> list[Json]:
    return [json.loads(value) for _, value in await storage.scan(prefix, start)]
