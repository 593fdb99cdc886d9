"""A learner's turns, added up. What each figure counts is said here, and nowhere else."""

from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

from zeronine.core.json_object import Json
from zeronine.tutor.helping import RUNGS
from zeronine.tutor.turns import ending_of


class Counts(NamedTuple):
    attempts: int = 0  # Turns, steals, plays grown and puzzles, with a play to find or without.
    chances: int = 0  # Their own turns that had a play.
    found: int = 0  # Of `chances`.
    biggest: int = 0
    hints: int = 0  # Attempts with any hint.
    puzzles: int = 0  # With an answer or a hint.
    puzzles_found: int = 0
    grown: int = 0
    shown: int = 0  # Of `found`, those after the last hint, which is a worked answer.
    plays: int = 0  # `found` and `steals` together.
    steals: int = 0
    solved: int = 0
    no_way: int = 0  # Of `solved`, those that had no play, and were rightly said to have none.
    skipped: int = 0  # Puzzles, after a try or with none.
    untried: int = 0  # Of `skipped`, those with none. They are in no other figure.
    unfinished: int = 0  # Attempts with a hint or an answer, but no end.
    solved_shown: int = 0  # Of `solved`, those in which the last hint was taken.

    @classmethod
    def total(cls, some: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*some, strict=True)))

    @property
    def took_part(self) -> bool:
        return bool(self.attempts or self.untried)


def _was_a_chance(turn: Any) -> Any:
    return (turn.kind == "turn") & (((turn.best > 0) & (turn.ending == "")) | (turn.found > 0))


def _was_solved(turn: Any) -> Any:
    return (turn.kind == "puzzle") & (turn.ending == "") & ((turn.found > 0) | (turn.best == 0))


def _was_skipped(turn: Any) -> Any:
    # Before endings were stored, only a skip could end a puzzle with its play not found.
    given_up = (turn.kind == "puzzle") & (turn.ending == "") & (turn.found == 0) & (turn.best > 0)
    return (turn.ending == "skipped") | (turn.ending == "untried") | given_up


# With `&` and `|`, each reads a turn's values in Python and builds the same condition in SQL.
COUNTED: Mapping[str, Callable[[Any], Any]] = {
    "attempts": lambda turn: turn.ending != "untried",
    "chances": _was_a_chance,
    "found": lambda turn: (turn.kind == "turn") & (turn.found > 0),
    "biggest": lambda turn: (turn.kind == "turn") & (turn.found > 0) & (turn.found >= turn.best),
    "hints": lambda turn: turn.hints > 0,
    "puzzles": lambda turn: (turn.kind == "puzzle") & (turn.ending != "untried"),
    "puzzles_found": lambda turn: (turn.kind == "puzzle") & (turn.found > 0),
    "grown": lambda turn: (turn.kind == "grow") & (turn.found > 0),
    "shown": lambda turn: (turn.kind == "turn") & (turn.found > 0) & (turn.hints >= RUNGS),
    "plays": lambda turn: ((turn.kind == "turn") | (turn.kind == "steal")) & (turn.found > 0),
    "steals": lambda turn: (turn.kind == "steal") & (turn.found > 0),
    "solved": _was_solved,
    "no_way": lambda turn: _was_solved(turn) & (turn.found == 0),
    "solved_shown": lambda turn: _was_solved(turn) & (turn.hints >= RUNGS),
    "skipped": _was_skipped,
    "untried": lambda turn: turn.ending == "untried",
    "unfinished": lambda turn: turn.ending == "unfinished",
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


def counts_of(turns: Iterable[Json]) -> Counts:
    values = [SimpleNamespace(**turn, ending=ending_of(turn)) for turn in turns]
    return Counts(**{name: sum(map(counts, values)) for name, counts in COUNTED.items()})


def tallies_of(learner: str, turns: Iterable[Json]) -> list[Tally]:
    """One for each game. The turns come in the order stored, and their places serve as ids."""
    by_game: dict[str, dict[int, Json]] = {}
    for place, turn in enumerate(turns):
        by_game.setdefault(turn["game"], {})[place] = turn
    return [_tally(learner, game, theirs) for game, theirs in by_game.items()]


def _tally(learner: str, game: str, turns: Mapping[int, Json]) -> Tally:
    return Tally(
        learner,
        game,
        0,
        counts_of(turns.values()),
        " ".join(facts_text(turn) for turn in turns.values() if not turn["hints"]),
        " ".join(facts_text(turn) for turn in turns.values() if turn["hints"]),
        [(name, place) for place, turn in turns.items() for name in slip_names(turn)],
        max(turns),
    )
