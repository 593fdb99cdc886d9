"""A pupil's turns, cut into stretches that one child is likely to have done."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from zeronine.store.work import Row

BREAK_SECONDS = 20 * 60  # Outside a lesson, a device can stay signed in for weeks.


class Stretch(NamedTuple):
    """What was done under one name on one device, in one lesson or with no long break."""

    visit_id: str | None  # Unknown for turns from before visits had ids.
    turns: Sequence[Row]  # The oldest first.

    @property
    def way(self) -> str:
        """How they came: by lesson, station or card, as far as is known."""
        return "lesson" if self.turns[0].lesson_id else (self.visit_id or "").partition("-")[0]

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(turn.game for turn in self.turns))

    def place_of(self, key: str) -> int | None:
        return next((place for place, turn in enumerate(self.turns) if key_of(turn) == key), None)


def key_of(turn: Row) -> str:
    """Names a turn in a form. Its id alone will not do, as SQLite uses a deleted one again."""
    return sha256(f"{turn.id} {turn.at} {turn.visit_id}".encode()).hexdigest()[:12]


def stretches_of(turns: Iterable[Row]) -> list[Stretch]:
    """From turns with the oldest first, to stretches with the latest first."""
    found: list[tuple[str | None, list[Row]]] = []
    latest: dict[str | None, list[Row]] = {}
    visit_at: dict[str, str | None] = {}
    for turn in turns:
        # A turn that is cut short by leaving a lesson is stored once the visit is over.
        visit = turn.visit_id
        if turn.table_id and turn.lesson_id:
            visit = visit or visit_at.get(turn.table_id) or visit_at.get(turn.lesson_id)
            visit_at[turn.table_id] = visit_at[turn.lesson_id] = visit
        so_far = latest.get(visit or turn.lesson_id)
        if so_far is None or (not turn.lesson_id and turn.at - so_far[-1].at > BREAK_SECONDS):
            so_far = latest[visit or turn.lesson_id] = []
            found.append((visit, so_far))
        so_far.append(turn)
    return [Stretch(*each) for each in reversed(found)]
