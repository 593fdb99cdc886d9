"""What a learner has earned. The best score for each key is kept for good.

`docs/saved-files.md` lists the keys. A score may have come from a file, so readers clamp it.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from zeronine.core.json_object import Json

Scores = Mapping[str, int]  # By key.


class Award(NamedTuple):
    learner: str
    key: str
    score: int  # From 1 up.
    at: float  # That of the turn that earned it, if one did, so that they can be moved together.
    table: str | None = None  # Or else the table at which it was earned.


def awards_of(learner: str, scores: Scores, at: float) -> list[Award]:
    return [Award(learner, key, score, at) for key, score in scores.items()]


def best_of(awards: Iterable[tuple[str, int]]) -> dict[str, int]:
    """From pairs of a key and a score, in the order of the keys."""
    return dict(sorted(awards))


def as_saved(scores: Scores) -> Json:
    """What they add to a saved file."""
    listed = [{"key": key, "score": score} for key, score in sorted(scores.items())]
    return {"awards": listed} if listed else {}
