"""How hard a play is to see."""

from typing import Protocol, TypeVar

PlayT_contra = TypeVar("PlayT_contra", contravariant=True)


class Grader(Protocol[PlayT_contra]):
    """Grades a play, whatever position it is in. Bots, hints and puzzles share its one scale."""

    def difficulty(self, play: PlayT_contra) -> float:
        """How hard a play is to see. The easiest are near 0, and 1 stretches a beginner."""

    def is_tricky(self, play: PlayT_contra) -> bool:
        """Whether the play needs a negative number or a fraction on the way."""
