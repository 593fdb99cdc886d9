"""Where a learner is on the trail. All of it follows from her awards, so it only ever grows."""

from dataclasses import dataclass
from functools import cached_property

from zeronine.core.stages import Region, Stage
from zeronine.tutor.awards import Scores
from zeronine.tutor.trail.route import REGIONS, STAGES

MOST_STARS = 3
PLAYED, WON = 1, 2  # A region's closing game.


@dataclass(frozen=True)
class Standing:
    awards: Scores

    def stars(self, stage: Stage) -> int:
        return min(MOST_STARS, self.awards.get(f"stage:{stage.key}", 0))

    @property
    def total_stars(self) -> int:
        return sum(map(self.stars, STAGES.values()))

    @property
    def stages_done(self) -> int:
        return sum(self.stars(stage) > 0 for stage in STAGES.values())

    def match(self, region: Region) -> int:
        return min(WON, self.awards.get(f"match:{region.key}", 0))

    def is_open(self, region: Region) -> bool:
        """Whether she has come this far. A link opens any stage, wherever she is."""
        return region.place <= self._furthest.place

    @property
    def region(self) -> Region | None:
        """None at the summit."""
        return self._furthest if self.next else None

    @property
    def next(self) -> Stage | Region | None:
        """A stage, or a region for its closing game, or None for the summit."""
        region = self._furthest
        if self._is_behind_her(region):
            return None
        return next((stage for stage in region.stages if not self.stars(stage)), region)

    @cached_property
    def _furthest(self) -> Region:
        """One stage or game that was opened by a link does not carry her past the rest."""
        first, *later = REGIONS.values()
        furthest = before = first
        for region in later:
            walked_in = before is furthest and self._is_behind_her(before)
            if walked_in or self.awards.get(f"open:{region.key}") or self._is_all_done(region):
                furthest = region
            before = region
        return furthest

    def _is_all_done(self, region: Region) -> bool:
        return all(map(self.stars, region.stages))

    def _is_behind_her(self, region: Region) -> bool:
        """Winning its game is enough. Having lost, she goes on once its stages are done."""
        return self.match(region) == WON or (self.match(region) > 0 and self._is_all_done(region))
