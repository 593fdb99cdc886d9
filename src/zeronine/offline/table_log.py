"""The `TableLog` port on a device's storage. It keeps no join codes, since it has no guests.

`table/ID` holds what must be found without reading a log, and `entry/ID/NUMBER` each entry.
No table is ever deleted, so the few that are searched for have copies in `playing/` and `timed/`.
"""

import json
from collections.abc import Collection

from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError
from zeronine.home.ports import Append, DueTables
from zeronine.offline.storage import Storage, numbered, values_under
from zeronine.offline.work import Draft


class DeviceTableLog:
    shared = True  # With the device's other tabs.

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def append(self, append: Append) -> None:
        while True:
            draft, key = Draft(self._storage), f"table/{append.table_id}"
            before = await draft.read(key) or {"entries": 0, "touched_at": append.touched_at}
            if before["entries"] != append.start:
                raise ConflictError
            summary = _summary(before, append)
            draft.write(key, summary)
            draft.write(f"playing/{append.table_id}", None if append.finished else summary)
            draft.write(f"timed/{append.table_id}", None if append.due_at is None else summary)
            for number, entry in enumerate(append.entries, append.start):
                draft.write(f"entry/{append.table_id}/{numbered(number)}", entry)
            await draft.add_work(append.turns, append.comebacks)
            await draft.add_awards(append.awards)
            if await draft.commit():
                return

    async def entries(self, table_id: str, start: int = 0) -> list[Json]:
        return await values_under(self._storage, f"entry/{table_id}/", numbered(start))

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        stored = {each: await self._storage.read(f"table/{each}") for each in table_ids}
        return {each: json.loads(text)["entries"] for each, text in stored.items() if text}

    async def due(self, now: float, skipping: Collection[str]) -> DueTables:
        timed = sorted((table["due_at"], table["id"]) for table in await self._timed())
        ready = [table_id for at, table_id in timed if at <= now and table_id not in skipping]
        return DueTables(ready, timed[0][0] if timed else None)

    async def timed_since(self, moment: float) -> list[str]:
        return [table["id"] for table in await self._timed() if table["touched_at"] > moment]

    async def unfinished(self, holder: str, most: int) -> list[str]:
        tables = await values_under(self._storage, "playing/")
        theirs = [each for each in tables if holder in each["holders"]]
        theirs.sort(key=lambda table: -table["touched_at"])
        return [table["id"] for table in theirs[:most]]

    async def finished(self, holder: str, most: int) -> dict[str, Json]:
        playing = {each["id"] for each in await values_under(self._storage, "playing/")}
        tables = await values_under(self._storage, "table/")
        theirs = [
            each for each in tables if holder in each["holders"] and each["id"] not in playing
        ]
        theirs.sort(key=lambda table: -table["touched_at"])
        keys = {table["id"]: f"entry/{table['id']}/{numbered(0)}" for table in theirs[:most]}
        stored = {each: await self._storage.read(key) for each, key in keys.items()}
        return {each: json.loads(text) for each, text in stored.items() if text}

    async def _timed(self) -> list[Json]:
        return await values_under(self._storage, "timed/")


def _summary(before: Json, append: Append) -> Json:
    return {
        "id": append.table_id,
        "entries": append.start + len(append.entries),
        "due_at": append.due_at,
        "touched_at": max(before["touched_at"], append.touched_at),
        "holders": before.get("holders", []) if append.holders is None else sorted(append.holders),
    }
