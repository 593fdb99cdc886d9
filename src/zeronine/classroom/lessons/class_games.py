"""What a class did as one, on the projector, against the bot. No pupil is credited with it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.directions import class_holder
from zeronine.core.json_object import Json
from zeronine.core.verdict import Refusal
from zeronine.store import table_log
from zeronine.store.lessons import StoredLesson
from zeronine.tables import log
from zeronine.tables.coaching import summaries_of
from zeronine.tables.table import Table
from zeronine.tutor.tallies import Counts, counts_of


class ClassGame(NamedTuple):
    """A stored format, in the body of a lesson that has ended: its tables are not kept for long."""

    counts: Counts
    cards: int
    bots_cards: int
    winners: tuple[str, ...]  # "class", "bot", both for a tie, or none if it was cut short.

    def to_json(self) -> Json:
        return self._asdict() | {"counts": self.counts._asdict()}

    @classmethod
    def from_json(cls, stored: Json) -> "ClassGame":
        counts, winners = Counts(**stored["counts"]), tuple(stored["winners"])
        return cls(counts, stored["cards"], stored["bots_cards"], winners)


def counts_in(games: Iterable[ClassGame]) -> Counts:
    return Counts.total(game.counts for game in games)


def class_games(db: Connection, part: StoredLesson) -> list[ClassGame]:
    """In the order played. A game in which the class never had a go is left out."""
    if part.body["plan"]["kind"] != "together":
        return []
    if (kept := part.body.get("class_games")) is not None:
        return [ClassGame.from_json(each) for each in kept]
    logs = [table_log.read_entries(db, table, 0) for table in table_log.played_by(db, part.id)]
    in_order = sorted(filter(None, logs), key=lambda entries: entries[0]["at"])
    games = [_replayed(entries, class_holder(part.id)) for entries in in_order]
    return [game for game in games if game.counts.attempts]


def with_class_games(db: Connection, part: StoredLesson) -> StoredLesson:
    """As it is to be stored at its end."""
    if part.body["plan"]["kind"] != "together":
        return part
    games = [game.to_json() for game in class_games(db, part)]
    return part._replace(body=part.body | {"class_games": games})


def _replayed(entries: list[Json], holder: str) -> ClassGame:
    table, turns = log.restore(entries[:1]), list[Json]()
    [seat] = table.held_by(holder)
    for entry in entries[1:]:
        if entry["kind"] == "moved" and entry["seat"] == seat and "why" not in entry:
            turns += _turns_in(table, seat, entry.get("text"))
        if entry["kind"] != "ended":  # Or a play that the coach was holding back would be lost.
            table = log.follow(table, [entry])
    if table.offer and seat in table.waiting:
        turns += _turns_in(table, seat, None)
    scores = table.state.scores if table.state else (0, 0)
    winners = tuple("class" if each == seat else "bot" for each in table.winners)
    return ClassGame(counts_of(turns), scores[seat], sum(scores) - scores[seat], winners)


def _turns_in(table: Table, seat: int, text: str | None) -> Iterator[Json]:
    assert table.state is not None
    play = table.state.view(seat).judge(text) if text else None
    for _, turn in summaries_of(table, seat, None if isinstance(play, Refusal) else play):
        yield turn
