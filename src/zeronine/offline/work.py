"""A transaction in the making, and how a learner's work is added to one.

`learner/ID/about` holds their animal, their count of turns and their comebacks. Beside it lie
`learner/ID/turn/NUMBER`, `learner/ID/run/GAME`, and `learner/ID/awards` with their best scores.
"""

import json
from collections.abc import Iterable, Sequence

from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError
from zeronine.home.ports import Learner
from zeronine.offline.storage import Storage, Transaction, encoded, numbered
from zeronine.tutor.awards import Award, best_of
from zeronine.tutor.comebacks import Comeback, kept_beside
from zeronine.tutor.turns import TURN_KEYS


class Draft:
    """It commits only if all that it has read is unchanged, so two tabs cannot undo each other."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, str | None] = {}
        self._written: dict[str, str | None] = {}
        self._cleared: list[str] = []

    async def read(self, key: str) -> Json | None:
        if key not in self._written and key not in self._read:
            self._read[key] = await self._storage.read(key)
        text = self._written[key] if key in self._written else self._read[key]
        return None if text is None else dict(json.loads(text))

    def write(self, key: str, value: Json | None) -> None:
        self._written[key] = None if value is None else encoded(value)

    def clear(self, prefix: str) -> None:
        self._cleared.append(prefix)

    async def commit(self) -> bool:
        """False if another writer came first. The change must then be drafted again."""
        try:
            await self._storage.commit(Transaction(self._read, self._written, self._cleared))
        except ConflictError:
            return False
        return True

    async def add_learner(self, learner: Learner, holder: str) -> None:
        """Raises `ConflictError` if that device has this animal already."""
        key = f"animal/{holder}/{learner.animal}"
        if await self.read(key):
            raise ConflictError
        self.write(key, {"id": learner.id, "animal": learner.animal})
        about = {"holder": holder, "animal": learner.animal, "turns": 0, "comebacks": {}}
        self.write(about_key(learner.id), about)

    def add_turn(self, learner_id: str, about: Json, turn: Json) -> None:
        """It is counted in `about`, which the caller writes."""
        kept = {name: turn.get(name) for name in (*TURN_KEYS, "lesson", "details")}
        self.write(f"learner/{learner_id}/turn/{numbered(about['turns'])}", kept)
        about["turns"] += 1

    async def add_work(self, turns: Sequence[Json], comebacks: Sequence[Comeback] = ()) -> None:
        """A learner who has been deleted is passed over."""
        for learner in dict.fromkeys(turn["learner"] for turn in turns):
            if about := await self.read(about_key(learner)):
                for turn in (each for each in turns if each["learner"] == learner):
                    self.add_turn(learner, about, turn)
                add_comebacks(about, (each for each in comebacks if each.learner == learner))
                self.write(about_key(learner), about)

    async def add_awards(self, awards: Sequence[Award]) -> None:
        """A learner who has been deleted is passed over."""
        for learner in dict.fromkeys(each.learner for each in awards):
            if await self.read(about_key(learner)):
                before = await self.read(awards_key(learner)) or {}
                new = [(each.key, each.score) for each in awards if each.learner == learner]
                self.write(awards_key(learner), best_of([*before.items(), *new]))


def awards_key(learner_id: str) -> str:
    return f"learner/{learner_id}/awards"


def about_key(learner_id: str) -> str:
    return f"learner/{learner_id}/about"


def add_comebacks(about: Json, comebacks: Iterable[Comeback]) -> None:
    for new in comebacks:
        before = about["comebacks"]
        kept = kept_beside(new.key, {key: each["due_at"] for key, each in before.items()})
        added = {"game": new.game, "visits": new.visits, "due_at": new.due_at, "miss": new.miss}
        about["comebacks"] = {key: before[key] for key in kept} | {new.key: added}
