"""A table's settings. They change how a game is run, never its rules or its record."""

from dataclasses import dataclass
from typing import Literal, get_args

Pace = Literal["instant", "quick", "steady", "slow"]
Steals = Literal["race", "in-turn"]

PACES: tuple[Pace, ...] = get_args(Pace)
LONGEST_CLOCK = 3600
STEAL_SECONDS = 45  # Where others would be kept waiting.


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    pace: Pace = "instant"
    steals: Steals = "race"
    bots_wait: bool = False  # With a steal open, until the people have declined.
    tell_no_play: bool = False
    coach: bool = False  # Hints, named slips, and "Can you use more cards?"
    open_hands: bool = False
    even: bool = False  # Seats get head starts.
    steal_seconds: int | None = None
    turn_seconds: int | None = None
