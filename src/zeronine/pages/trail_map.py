"""The drawn map of the trail, and the list of its stages for grown-ups."""

from dataclasses import dataclass
from typing import Any

from zeronine.core.stages import Region, Stage
from zeronine.home.application import Home
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Reply
from zeronine.pages.request import Request
from zeronine.tutor.trail.route import REGIONS, game_of
from zeronine.tutor.trail.standing import WON, Standing

# A region's path is marked out in sixtieths, so that 4, 5 or 6 stages divide it evenly.
# `css/regions.css` says where each of those marks lies.
_MARKS = 60


@dataclass(frozen=True, slots=True)
class Stone:
    stage: Stage
    mark: int
    stars: int


@dataclass(frozen=True, slots=True)
class DrawnRegion:
    """A region, as it looks to one learner."""

    region: Region
    stones: list[Stone]
    her_mark: int | None  # None if she is elsewhere.
    is_open: bool
    is_played: bool
    is_won: bool
    last_mark: int = _MARKS  # Where its character stands.

    @property
    def is_mirrored(self) -> bool:
        """Every other one is, so that the path winds both ways."""
        return [*REGIONS].index(self.region.key) % 2 == 1


def drawn(region: Region, standing: Standing) -> DrawnRegion:
    stops: list[Stage | Region] = [*region.stages, region]
    marks = {stop: _MARKS * place // len(region.stages) for place, stop in enumerate(stops)}
    return DrawnRegion(
        region,
        [Stone(stage, marks[stage], standing.stars(stage)) for stage in region.stages],
        her_mark=marks.get(standing.next) if standing.next else None,
        is_open=standing.is_open(region),
        is_played=standing.match(region) > 0,
        is_won=standing.match(region) == WON,
    )


def whereabouts(standing: Standing) -> dict[str, Any]:
    """For a template that shows where she is. Both are None at the summit."""
    region = standing.region
    return {"here": drawn(region, standing) if region else None, "next_stop": standing.next}


async def trail(home: Home, visitor: Visitor, request: Request) -> Reply:
    standing = await home.trail.standing(visitor.learner)
    return Page(
        "trail_map.html",
        learner=visitor.learner,
        regions=[drawn(region, standing) for region in REGIONS.values()],
        is_lost="lost" in request.query,
        **whereabouts(standing),
    )


async def stage_list(home: Home, visitor: Visitor, request: Request) -> Reply:
    standing = await home.trail.standing(visitor.learner)
    return Page(
        "stage_list.html",
        learner=visitor.learner,
        regions=[(drawn(region, standing), game_of(region)) for region in REGIONS.values()],
    )
