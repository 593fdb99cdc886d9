"""The `Learners` port on a device's storage. `animal/HOLDER/ANIMAL` leads to each learner."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Sequence

from zeronine.core.json_chunks import json_chunks
from zeronine.core.json_object import Json
from zeronine.home.errors import ConflictError
from zeronine.home.ports import MOST_MISSED, Learner, Merge, Period, PuzzleStep
from zeronine.offline.storage import Storage, values_under
from zeronine.offline.work import Draft, about_key, add_comebacks, awards_key
from zeronine.printables.problems import Miss
from zeronine.tutor.album import FoundPlay, found_in
from zeronine.tutor.awards import Award, as_saved
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.tallies import Tally, slip_names, tallies_of
from zeronine.tutor.turns import TURN_KEYS, digest_of


class DeviceLearners:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def on_device(self, holder: str) -> list[Learner]:
        return [Learner(**each) for each in await values_under(self._storage, f"animal/{holder}/")]

    async def add(self, learner: Learner, holder: str, now: float) -> None:
        draft = Draft(self._storage)
        await draft.add_learner(learner, holder)
        if not await draft.commit():
            raise ConflictError

    async def remove(self, learner_id: str) -> None:
        while about := await (draft := Draft(self._storage)).read(about_key(learner_id)):
            draft.clear(f"learner/{learner_id}/")
            draft.write(f"animal/{about['holder']}/{about['animal']}", None)
            await draft.commit()

    async def run_of(self, learner_id: str, game: str) -> Json | None:
        return await Draft(self._storage).read(f"learner/{learner_id}/run/{game}")

    async def keep_step(self, step: PuzzleStep) -> None:
        key = f"learner/{step.learner}/run/{step.game}"
        while about := await (draft := Draft(self._storage)).read(about_key(step.learner)):
            if await draft.read(key) != step.before:
                raise ConflictError
            draft.write(key, step.after)
            if (moved := step.revisit) and (was := about["comebacks"].pop(moved.key, None)):
                if moved.due_at is not None:
                    was |= {"visits": moved.visits, "due_at": moved.due_at}
                    about["comebacks"][moved.key] = was
                draft.write(about_key(step.learner), about)
            await draft.add_work(step.turns)
            await draft.add_awards(step.awards)
            if await draft.commit():
                return

    async def comebacks(self, learner_id: str) -> list[Comeback]:
        about = await Draft(self._storage).read(about_key(learner_id)) or {"comebacks": {}}
        return [Comeback(learner_id, key, **each) for key, each in about["comebacks"].items()]

    async def awards(self, learner_id: str) -> dict[str, int]:
        return await Draft(self._storage).read(awards_key(learner_id)) or {}

    async def add_awards(self, earned: Sequence[Award]) -> None:
        while True:
            await (draft := Draft(self._storage)).add_awards(earned)
            if await draft.commit():
                return

    async def tallies(self, learner_id: str) -> list[Tally]:
        return tallies_of(learner_id, await self._turns(learner_id, Period()))

    async def found_plays(self, learner_id: str) -> list[FoundPlay]:
        return found_in(await self._turns(learner_id, Period()))

    async def last_rules(self, learner_id: str, period: Period) -> dict[str, Json]:
        rules: dict[str, Json] = {}
        turns = await self._turns(learner_id, period)
        played = {turn["game"] for turn in turns if turn["kind"] != "steal"}
        for turn in reversed(turns):
            if turn["kind"] != "steal" or turn["game"] not in played:
                rules.setdefault(turn["game"], turn["details"]["rules"])
        return rules

    async def missed(self, learner_id: str, period: Period) -> list[Miss]:
        turns = [turn for turn in await self._turns(learner_id, period) if turn["best"]]
        latest = sorted(turns, key=lambda turn: turn["at"])[::-1]
        unseen = [turn for turn in latest if not turn["found"]]
        helped = [turn for turn in latest if turn["found"] and (turn["hints"] or slip_names(turn))]
        return [
            Miss(turn["game"], turn["details"]["rules"], turn["details"]["position"])
            for turn in unseen[:MOST_MISSED] + helped[:MOST_MISSED]
        ]

    async def saved_file(self, learner_id: str, heading: Json) -> AsyncIterator[bytes]:
        turns = sorted(await self._turns(learner_id, Period()), key=lambda turn: turn["at"])
        comebacks = sorted(await self.comebacks(learner_id))
        runs = await self._storage.scan(f"learner/{learner_id}/run/")
        lists = {
            "turns": ({name: turn[name] for name in (*TURN_KEYS, "details")} for turn in turns),
            "coming_back": (
                {"game": each.game, "due_at": each.due_at, "visits": each.visits} | each.miss
                for each in comebacks
            ),
            "puzzles": (
                {"game": key.rpartition("/")[2]} | json.loads(run)
                for key, run in runs
                if ":" not in key
            ),
            **as_saved(await self.awards(learner_id)),
        }
        for chunk in json_chunks(heading | lists):
            yield chunk

    async def turn_digests(self, learner_id: str) -> Counter[bytes]:
        stored = await self._storage.scan(f"learner/{learner_id}/turn/")
        return Counter(digest_of(json.loads(turn)) for _, turn in stored)

    async def merge(self, merge: Merge) -> None:
        draft, learner_id = Draft(self._storage), merge.learner.id
        if merge.turns_before is None:
            await draft.add_learner(merge.learner, merge.holder)
        about = await draft.read(about_key(learner_id))
        if about is None or about["turns"] != (merge.turns_before or 0):
            raise ConflictError
        for game, before, after in merge.runs:
            if await draft.read(key := f"learner/{learner_id}/run/{game}") != before:
                raise ConflictError
            draft.write(key, after)
        for text in merge.turns:
            draft.add_turn(learner_id, about, json.loads(text))
        add_comebacks(about, merge.comebacks)
        draft.write(about_key(learner_id), about)
        await draft.add_awards(merge.awards)
        if not await draft.commit():
            raise ConflictError

    async def _turns(self, learner_id: str, period: Period) -> list[Json]:
        """In the order stored."""
        return [
            turn
            for turn in await values_under(self._storage, f"learner/{learner_id}/turn/")
            if (period.lessons is None or turn["lesson"] in period.lessons)
            and (period.since is None or turn["at"] >= period.since)
            and (period.before is None or turn["at"] < period.before)
        ]
