"""The `Preferences` port as plain values, which a host loads before a request and keeps after."""

import json
from collections.abc import Mapping

from zeronine.offline.storage import Storage, Transaction

_PREFIX = "preference/"


class LoadedPreferences:
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self.values = dict(values or {})
        self._changed: dict[str, str] = {}

    @classmethod
    async def load(cls, storage: Storage) -> "LoadedPreferences":
        stored = await storage.scan(_PREFIX)
        return cls({key.removeprefix(_PREFIX): json.loads(text) for key, text in stored})

    def get(self, name: str) -> str:
        return self.values.get(name, "")

    def set(self, name: str, text: str) -> None:
        self.values[name] = text
        self._changed[_PREFIX + name] = json.dumps(text)

    async def keep(self, storage: Storage) -> None:
        if self._changed:
            await storage.commit(Transaction({}, self._changed))
