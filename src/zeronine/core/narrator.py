"""Telling the table what happened."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from zeronine.core.cards import Cards
from zeronine.core.phrase import Phrase
from zeronine.core.play import Play
from zeronine.core.state import Applied

StateT_contra = TypeVar("StateT_contra", contravariant=True)


class Event(NamedTuple):
    """Something that everyone at the table saw happen."""

    kind: str
    seat: int
    cards: Cards = ()  # Those that went to the seat's score pile, or were drawn face up.
    play: Play | None = None
    dice: str = ""
    victim: int | None = None


class Narrator(Protocol[StateT_contra]):
    """Turns moves into events, and events into sentences. Neither gives away a hidden card."""

    def events(self, before: StateT_contra, applied: Applied) -> tuple[Event, ...]:
        """What the table saw when a move was applied to `before`, in order. It may be nothing."""

    def tell(self, event: Event, names: Sequence[str]) -> Phrase:
        """One of those events as a sentence. `names` has a name for each seat."""
