"""A learner's turns, added up. What each figure counts is said here, and nowhere else."""

from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

from zeronine.core.json_object import Json
from zeronine.tutor.helping import RUNGS


class Counts(NamedTuple):
    attempts: int = 0  # Turns, steals, plays grown and puzzles, with a play to find or without.
    chances: int = 0  # Their own turns that had a play.
    found: int = 0
    biggest: int = 0
    hints: int = 0  # Attempts with any hint.
    puzzles: int = 0
    puzzles_found: int = 0
    grown: int = 0
    shown: int = 0  # Of `found`, those after the last hint, which is a worked answer.

    @classmethod
    def total(cls, some: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*some, strict=True)))


# With `&` and `|`, each reads a turn's values in Python and builds the same condition in SQL.
COUNTED: Mapping[str, Callable[[Any], Any]] = {
    "chances": lambda turn: (turn.kind == "turn") & ((turn.best > 0) | (turn.found > 0)),
    "found": lambda turn: (turn.kind == "turn") & (turn.found > 0),
    "biggest": lambda turn: (turn.kind == "turn") & (turn.found > 0) & (turn.found >= turn.best),
    "hints": lambda turn: turn.hints > 0,
    "puzzles": lambda turn: turn.kind == "puzzle",
    "puzzles_found": lambda turn: (turn.kind == "puzzle") & (turn.found > 0),
    "grown": lambda turn: (turn.kind == "grow") & (turn.found > 0),
    "shown": lambda turn: (turn.kind == "turn") & (turn.found > 0) & (turn.hints >= RUNGS),
}


class Tally(NamedTuple):
    """One learner's turns at one game in one period."""

    learner: str
    game: str
    period: int
    counts: Counts
    facts: str  # The `facts_text` of turns with no hint, joined by spaces.
    hinted_facts: str
    slips: list[tuple[str, int]]  # Each with the id of its turn.
    last_turn: int


def facts_text(turn: Json) -> str:
    """Such as "+,3,6 +,6,3". A stored format."""
    return " ".join(f"{sign},{x},{y}" for sign, x, y in turn["details"]["facts"])


def slip_names(turn: Json) -> list[str]:
    return sorted({each["slip"] for each in turn["details"]["wrong"] if each["slip"]})


def tallies_of(learner: str, turns: Iterable[Json]) -> list[Tally]:
    """One for each game. The turns come in the order stored, and their places serve as ids."""
    by_game: dict[str, dict[int, Json]] = {}
    for place, turn in enumerate(turns):
        by_game.setdefault(turn["game"], {})[place] = turn
    return [_tally(learner, game, theirs) for game, theirs in by_game.items()]


def _tally(learner: str, game: str, turns: Mapping[int, Json]) -> Tally:
    values = [SimpleNamespace(**turn) for turn in turns.values()]
    counted = {name: sum(map(counts, values)) for name, counts in COUNTED.items()}
    return Tally(
        learner,
        game,
        0,
        Counts(len(turns), **counted),
        " ".join(facts_text(turn) for turn in turns.values() if not turn["hints"]),
        " ".join(facts_text(turn) for turn in turns.values() if turn["hints"]),
        [(name, place) for place, turn in turns.items() for name in slip_names(turn)],
        max(turns),
    )
