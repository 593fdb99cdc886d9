"""What happened in some games, as counts. They add up exactly, and take no more room for more."""

from collections import Counter
from dataclasses import dataclass, field, fields


@dataclass(slots=True)
class Tally:
    """Each counter holds how many games had that outcome."""

    moves: int = 0
    turns: Counter[tuple[int, int]] = field(default_factory=Counter)  # All, and those with no play.
    steals: Counter[int] = field(default_factory=Counter)
    margins: Counter[int] = field(default_factory=Counter)  # From the top score to the next.
    # The bot that sat first, and the seats that won.
    winners: Counter[tuple[int, tuple[int, ...]]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.winners.total()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))
