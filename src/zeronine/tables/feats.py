"""What each seat has done well in a game, for the result to name."""

from typing import cast

from zeronine.core.cards import grandness
from zeronine.core.play import Play
from zeronine.tables.view_shape import Feats, PlayView

NO_FEATS: Feats = {"plays": 0, "steals": 0, "best": None}


def feats_after(feats: Feats, play: Play, *, steal: bool) -> Feats:
    """A right play counts even if its cards are then stolen."""
    best = feats["best"]
    if best is None or grandness(play.cards) > grandness(best["cards"]):
        best = cast(PlayView, play.to_json())
    return {"plays": feats["plays"] + 1, "steals": feats["steals"] + steal, "best": best}
