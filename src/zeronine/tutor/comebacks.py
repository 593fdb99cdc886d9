"""When a missed play comes back as a puzzle. `puzzles.from_miss` says how it is then put.

A miss in a game is due the next day. Each right answer in a row makes the wait longer, a wrong one
starts it again, and after the last wait it retires.
"""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import NamedTuple

from zeronine.core.clock import A_DAY
from zeronine.core.json_object import Json
from zeronine.tutor.turns import ending_of

DAYS_BETWEEN_VISITS = (1, 3, 7)
MOST_KEPT = 30  # For each learner. Those that are due soonest make way.
_EVERY = 3  # One takes every third place at most, so that a run is never all old trouble.

# Some hours short of whole days, so that a miss at bedtime is back by tomorrow's bedtime.
_EARLY = 0.2 * A_DAY
_LONGEST_WAIT = DAYS_BETWEEN_VISITS[-1] * A_DAY


class Comeback(NamedTuple):
    """A position in which a learner missed a play."""

    learner: str
    key: str  # The same for the same position, so that missing it twice keeps one.
    game: str
    visits: int  # Right answers in a row, since it was last missed.
    due_at: float
    miss: Json  # Its "rules" and "position".


class Revisit(NamedTuple):
    """What becomes of a comeback that has been tried."""

    key: str
    visits: int
    due_at: float | None  # None retires it.


def comebacks_of(turns: Iterable[Json]) -> list[Comeback]:
    """One for each turn of a real game in which a play was there, and was not found."""
    found = []
    for turn in turns:
        is_a_miss = turn["best"] > 0 and turn["found"] == 0 and not ending_of(turn)
        if turn["kind"] in ("turn", "steal") and is_a_miss:
            miss = {name: turn["details"][name] for name in ("rules", "position")}
            due_at = _due_at(0, turn["at"])
            found.append(Comeback(turn["learner"], key_of(miss), turn["game"], 0, due_at, miss))
    return found


def key_of(miss: Json) -> str:
    return sha256(json.dumps(miss).encode()).hexdigest()[:16]


def revisit(key: str, visits: int, *, right: bool, now: float) -> Revisit:
    visits = visits + 1 if right else 0
    return Revisit(key, visits, _due_at(visits, now) if visits < len(DAYS_BETWEEN_VISITS) else None)


def last_met(comeback: Comeback) -> float:
    """When it was last missed or tried."""
    return comeback.due_at - _due_at(comeback.visits, 0)


def kept_beside(key: str, due_times: Mapping[str, float]) -> list[str]:
    """The keys that stay when a learner gets the comeback `key`."""
    others = (each for each in due_times if each != key)
    return sorted(others, key=lambda each: -due_times[each])[: MOST_KEPT - 1]


def has_a_place(puzzles_so_far: int, *, in_the_mix: bool) -> bool:
    """A child who has asked for one kind or topic gets only that."""
    return in_the_mix and puzzles_so_far % _EVERY == 0


def due(
    comebacks: Iterable[Comeback], game: str, now: float, last: tuple[str, int] | None = None
) -> list[Comeback]:
    """The longest overdue first, without the key and visits of the `last` puzzle.

    One set further off than any wait was set by a fast clock.
    """
    ready = [c for c in comebacks if c.game == game and not now < c.due_at <= now + _LONGEST_WAIT]
    return sorted((c for c in ready if (c.key, c.visits) != last), key=lambda each: each.due_at)


def worth_most_first(comebacks: Iterable[Comeback]) -> list[Comeback]:
    """For a worksheet: the least often put right, and of those the latest missed."""
    return sorted(comebacks, key=lambda each: (each.visits, -each.due_at, each.key))


def _due_at(visits: int, now: float) -> float:
    return now + DAYS_BETWEEN_VISITS[visits] * A_DAY - _EARLY
