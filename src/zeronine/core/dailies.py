"""What today's puzzles are dealt from. Each game lists its own, and the tutor deals them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zeronine.core.json_object import Json


class Draw(NamedTuple):
    """So many cards, all different, from these."""

    cards: int
    among: Sequence[int]


class Daily(NamedTuple):
    """One type of puzzle: how it is dealt, and what a deal must have to be worth talking about.

    Past days stay open and links to them are posted, so none of this may change.
    """

    kind: str
    rules: Json
    places: Mapping[str, Draw]
    answers: Sequence[int]  # How many it may have.
    sizes: Sequence[int]  # How many cards each answer may have.
    besides: Sequence[Json] = ({},)  # The rest of the position is one of these.
