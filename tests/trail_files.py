"""Saved files that put a learner somewhere along the trail, on either host."""

import json

from zeronine.tutor.awards import as_saved
from zeronine.tutor.trail.route import REGIONS
from zeronine.tutor.trail.standing import WON


def up_to(region_key, stages=0):
    """The awards of a walk to this region, and through some of its stages. None is the summit."""
    awards = {}
    for region in REGIONS.values():
        is_last = region.key == region_key
        for place, stage in enumerate(region.stages[: stages if is_last else None]):
            awards[f"stage:{stage.key}"] = 3 - place % 3
        if is_last:
            break
        awards[f"match:{region.key}"] = WON
    return awards


def saved_file(awards):
    empty = {"format": 1, "animal": "fox", "turns": [], "coming_back": [], "puzzles": []}
    return json.dumps(empty | as_saved(awards)).encode()
