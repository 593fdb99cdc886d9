"""A learner's album: her awards, and the plays that she has found."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from zeronine.core.clock import Clock
from zeronine.core.json_object import Json
from zeronine.core.stages import Region
from zeronine.games import GAMES
from zeronine.home.errors import JobError, StorageError
from zeronine.home.ports import Jobs, Learner, Learners, TableLog
from zeronine.home.visitor import Visitor
from zeronine.tables import log
from zeronine.tables.seats import learners_in
from zeronine.tables.winnings import BEATABLE, beat_key, is_a_character, winnings
from zeronine.tutor.album import Plays, Ways, plays_of, sheet_of
from zeronine.tutor.awards import Award, awards_of
from zeronine.tutor.practice import Run
from zeronine.tutor.rank import awards_proved_by
from zeronine.tutor.trail.route import REGIONS
from zeronine.tutor.trail.standing import Standing

_MOST_LOOKED_AT = 500
MOST_REPLAYED = 60
_FEW_PLAYS = 100  # These take a few milliseconds, so they need not wait for a worker.


class Album(NamedTuple):
    awards: Mapping[str, int]
    stars: list[tuple[Region, int]]  # Only where she has some.
    beaten: list[str]  # Animals.
    plays: Plays


class Albums:
    def __init__(self, table_log: TableLog, learners: Learners, jobs: Jobs, clock: Clock) -> None:
        self._log, self._learners, self._jobs, self._clock = table_log, learners, jobs, clock

    async def awards(self, visitor: Visitor, learner: Learner) -> dict[str, int]:
        """Her scores, with what she earned before there were awards."""
        visitor.spend("preview")
        with suppress(JobError, StorageError):  # It is tried again when she next looks.
            await self._award_earlier_games(visitor.holder, learner)
            await self._award_earlier_puzzles(learner)
        return await self._learners.awards(learner.id)

    async def of(self, visitor: Visitor, learner: Learner) -> Album:
        awards = await self.awards(visitor, learner)
        found, standing = await self._learners.found_plays(learner.id), Standing(awards)
        stars = {region: sum(map(standing.stars, region.stages)) for region in REGIONS.values()}
        return Album(
            awards,
            [(region, count) for region, count in stars.items() if count],
            [animal for animal in BEATABLE if awards.get(beat_key(animal), 0) > 0],
            plays_of(found) if len(found) <= _FEW_PLAYS else await self._jobs.run(plays_of, found),
        )

    async def sheet(
        self, visitor: Visitor, learner: Learner, page: int | None, sheet: int
    ) -> tuple[int, Ways]:
        """As `tutor.album.sheet_of`."""
        visitor.spend("preview")
        found = await self._learners.found_plays(learner.id)
        if len(found) <= _FEW_PLAYS:
            return sheet_of(found, page, sheet)
        return await self._jobs.run(sheet_of, found, page, sheet)

    async def _award_earlier_puzzles(self, learner: Learner) -> None:
        """A pupil's skill may be another child's doing, since it does not move with the work."""
        for name, game in () if learner.name else GAMES.items():
            run = Run.from_json(game, await self._learners.run_of(learner.id, name))
            proved = awards_proved_by(game, run.skills.values(), run.solved)
            held = await self._learners.awards(learner.id) if proved else {}
            if new := {key: score for key, score in proved.items() if score > held.get(key, 0)}:
                await self._learners.add_awards(awards_of(learner.id, new, self._clock.now()))

    async def _award_earlier_games(self, holder: str, learner: Learner) -> None:
        """Once for each device: games that an earlier release finished there earned nothing."""
        looked = f"looked:{sha256(holder.encode()).hexdigest()[:12]}"
        held = await self._learners.awards(learner.id)
        if looked in held:
            return
        now, replayed = self._clock.now(), 0
        new: dict[str, Award] = {}
        for table_id, opening in (await self._log.finished(holder, _MOST_LOOKED_AT)).items():
            if replayed == MOST_REPLAYED:
                break
            if _may_earn_more(opening, learner.id, {*held, *new}):
                entries, replayed = await self._log.entries(table_id), replayed + 1
                for key, score in await self._jobs.run(_earned, entries, learner.id):
                    new[key] = Award(learner.id, key, score, now, table_id)
        await self._learners.add_awards([*new.values(), Award(learner.id, looked, 1, now)])


def _may_earn_more(opening: Json, learner_id: str, held: set[str]) -> bool:
    table = log.restore([opening])
    if table.setup.origin:  # Such a table has always given its own awards.
        return False
    if table.setup.code:  # Who sat down in a lobby is known only from the rest of its log.
        return True
    unbeaten = (seat for seat in table.seats if beat_key(seat.animal) not in held)
    return learner_id in learners_in(table.seats) and any(map(is_a_character, unbeaten))


def _earned(entries: list[Json], learner_id: str) -> list[tuple[str, int]]:
    """A job. A table that has just expired, or cannot be replayed, earns nothing."""
    try:
        earned = winnings(log.restore(entries)) if entries else ()
    except log.LogError:
        return []
    return [(key, score) for whose, key, score in earned if whose == learner_id]
