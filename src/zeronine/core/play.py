"""A right answer, as shared code sees it."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Protocol, TypeVar

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json

PlayT = TypeVar("PlayT", bound="Play")


class Play(Protocol):
    """A right answer, of two cards or more. `str(play)` is its canonical text."""

    @property
    def cards(self) -> Cards: ...

    def to_json(self) -> Json:
        """The play laid out for a page: at least its "cards", and as "shown" to a child."""


def first_of_one_size(plays: Iterator[PlayT], most: int | None) -> list[PlayT]:
    """The first play, and up to `most` that follow it with as many cards."""
    first = next(plays, None)
    if first is None:
        return []
    size = len(first.cards)
    return [first, *takewhile(lambda play: len(play.cards) == size, islice(plays, most))]
