"""Where a pupil is on the trail, allowing for the grade that her teacher saved."""

from dataclasses import dataclass

from zeronine.core.stages import Region, Stage
from zeronine.tutor.trail.route import REGIONS, STAGES, region_of
from zeronine.tutor.trail.standing import Standing

# Each is a little below that grade's games, so that her first stage goes well.
STARTS = {2: "woods", 3: "hills", 4: "jungle", 5: "desert"}


@dataclass(frozen=True, slots=True)
class TrailPlace:
    standing: Standing
    grade: int | None = None

    @property
    def start(self) -> Region | None:
        """Her grade's region, if it is ahead of her and she has not set out from somewhere else.

        It credits her with nothing.
        """
        here, first = self.standing.region, next(iter(REGIONS.values()))
        theirs = REGIONS.get(STARTS.get(self.grade or 0, ""))
        if here is None or theirs is None or theirs.place <= here.place:
            return None
        has_set_out = here is not first or self.has_stars_in(first)
        return theirs if self.has_stars_in(theirs) or not has_set_out else None

    @property
    def next_stage(self) -> Stage | None:
        """Past any closing game, since a lesson has none. None once there is no stage ahead."""
        region = self.start or self.standing.region
        ahead = (s for s in STAGES.values() if region and region_of(s).place >= region.place)
        return next((stage for stage in ahead if not self.standing.stars(stage)), None)

    @property
    def region(self) -> Region | None:
        """That of her next stage. With none, she is at the last closing game or the summit."""
        return region_of(stage) if (stage := self.next_stage) else self.standing.region

    @property
    def stage_to_set(self) -> Stage:
        """With none ahead, the latest of those with the fewest stars."""
        return self.next_stage or min(reversed([*STAGES.values()]), key=self.standing.stars)

    @property
    def with_one_star(self) -> list[Stage]:
        return [stage for stage in STAGES.values() if self.standing.stars(stage) == 1]

    def has_stars_in(self, region: Region) -> bool:
        return any(map(self.standing.stars, region.stages))
