"""The regions and stages of every game, in the order of the trail."""

from collections.abc import Mapping

from zeronine.core.game import AnyGame
from zeronine.core.stages import Region, Stage
from zeronine.games import GAMES

_GAME_OF = {region: game for game in GAMES.values() for region in game.regions}

REGIONS: Mapping[str, Region] = {
    region.key: region for region in sorted(_GAME_OF, key=lambda region: region.place)
}
STAGES: Mapping[str, Stage] = {
    stage.key: stage for region in REGIONS.values() for stage in region.stages
}

_REGION_OF = {stage.key: region for region in REGIONS.values() for stage in region.stages}


def region_of(stage: Stage) -> Region:
    return _REGION_OF[stage.key]


def game_of(part: Stage | Region) -> AnyGame:
    return _GAME_OF[region_of(part) if isinstance(part, Stage) else REGIONS[part.key]]
