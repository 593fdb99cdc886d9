"""The best plays of a position, in a moment however many there are."""

from itertools import islice, takewhile
from typing import NamedTuple

from zeronine.core.grader import Grader
from zeronine.core.play import Play
from zeronine.core.state import View

MOST_SHOWN = 20
MOST_COUNTED = 100
_MOST_COMPARED = 300


class Listing(NamedTuple):
    plays: tuple[Play, ...]
    count: int  # type: ignore[assignment]  # It hides `tuple.count`, which nothing here needs.
    more: bool  # Counting stopped, so `count` reads "100 or more".


def every_play(view: View, grader: Grader[Play]) -> Listing:
    """Biggest first, and plain and easy first within a size.

    Where one size has hundreds of plays, those shown are the easiest of the first few hundred.
    """
    plays = view.plays()
    found = list(islice(plays, MOST_COUNTED))
    count = len(found)
    if count == MOST_COUNTED and len(found[-1].cards) == len(found[MOST_SHOWN - 1].cards):
        size = len(found[-1].cards)
        rivals = takewhile(lambda play: len(play.cards) == size, plays)
        found += islice(rivals, _MOST_COMPARED - count)
    found.sort(key=lambda play: (-len(play.cards), grader.is_tricky(play), grader.difficulty(play)))
    return Listing(tuple(found[:MOST_SHOWN]), count, more=count == MOST_COUNTED)
