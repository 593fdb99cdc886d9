"""What a game knows about winning."""

from typing import Protocol, TypeVar

from zeronine.core.cards import Shuffle

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
PlayT_co = TypeVar("PlayT_co", covariant=True)


class Expert(Protocol[ViewT_contra, PlayT_co]):
    """A game's strategy. It is given one seat's view, so it cannot see hidden cards."""

    def shortfall(self, view: ViewT_contra) -> float:
        """The cards that this seat lacks for an even chance of winning. Below 0 if it is ahead."""

    def strongest_play(self, view: ViewT_contra, steps: int, shuffle: Shuffle) -> PlayT_co | None:
        """The play likeliest to win, after about `steps` of work. None if giving up is better.

        All its chance comes from `shuffle`, so the same shuffles give the same play.
        """
