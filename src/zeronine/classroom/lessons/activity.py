"""How long each pupil has been at a puzzle without doing anything, whatever the clock is set to."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from zeronine.classroom.lessons.stage_rounds import LessonRound
from zeronine.core.clock import Clock
from zeronine.core.json_object import Json
from zeronine.tutor.practice import Run

Work = Run | LessonRound | None  # None for a round from before the lesson.

_SMALLEST_JUMP = 1.0


class Step(NamedTuple):
    stored: tuple[str, float]  # The run's text, and the pupil's stamp.
    work: Work
    at: float  # On the monotonic clock.


class Activity:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._looked_at = clock.monotonic()
        self._offset = clock.now() - self._looked_at
        self.steps: Mapping[str, Step] = {}  # Each pupil's latest.

    def note(self, read: Callable[[Json], Work], stored: Mapping[str, tuple[str, float]]) -> None:
        """A new step came after the last look. Its stamp says when, unless the clock has jumped."""
        now = self._clock.monotonic()
        offset = self._clock.now() - now
        has_jumped = abs(offset - self._offset) >= _SMALLEST_JUMP

        def step_of(pupil: str) -> Step:
            if (last := self.steps.get(pupil)) and last.stored == stored[pupil]:
                return last
            text, stamp = stored[pupil]
            at = now if has_jumped else min(now, max(self._looked_at, stamp - offset))
            return Step(stored[pupil], read(json.loads(text)), at)

        self.steps = {pupil: step_of(pupil) for pupil in stored}
        self._looked_at, self._offset = now, offset
