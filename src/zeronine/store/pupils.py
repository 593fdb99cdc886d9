"""Queries on the pupils of a class."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from zeronine.core.alphabet import place_in_alphabet
from zeronine.core.ids import is_an_id
from zeronine.store.schema import kept_apart, learners, pupils


class Settings(NamedTuple):
    """What a teacher has saved for one pupil. A stored format."""

    grade: int | None = None  # Each game turns it into rules. It is stored as "level".
    supports: tuple[str, ...] = ()  # Given on top of whatever the lesson gives everyone.
    language: str | None = None  # None follows the device.

    @classmethod
    def decoded(cls, text: str) -> "Settings":
        stored = json.loads(text)
        return cls(stored.get("level"), tuple(stored.get("supports", ())), stored.get("language"))

    def encoded(self) -> str:
        return json.dumps(
            {"level": self.grade, "supports": self.supports, "language": self.language}
        )


class Pupil(NamedTuple):
    id: str  # Their id as a learner too.
    class_id: str
    name: str
    animal: str
    listed_as: str | None = None
    settings: Settings = Settings()


def add(connection: Connection, new: Sequence[Pupil], now: float) -> None:
    if not new:
        return
    as_learners = [
        {"id": each.id, "holder": each.id, "animal": each.animal, "touched_at": now} for each in new
    ]
    connection.execute(insert(learners), as_learners)
    rows = [each._asdict() | {"settings": each.settings.encoded()} for each in new]
    connection.execute(insert(pupils), [{c.name: row[c.name] for c in pupils.c} for row in rows])


def of_class(connection: Connection, class_id: str) -> list[Pupil]:
    """In the order of the alphabet."""
    return sorted(_where(connection, pupils.c.class_id == class_id), key=_place_in_alphabet)


def some_of_class(connection: Connection, class_id: str, pupil_ids: Iterable[str]) -> list[Pupil]:
    """Those of these that are in the class, in the same order as in the whole list."""
    found = with_ids(connection, filter(is_an_id, pupil_ids))
    return sorted((each for each in found if each.class_id == class_id), key=_place_in_alphabet)


def with_id(connection: Connection, pupil_id: str) -> Pupil | None:
    return next(iter(with_ids(connection, [pupil_id])), None)


def with_ids(connection: Connection, pupil_ids: Iterable[str]) -> list[Pupil]:
    return _where(connection, pupils.c.id.in_(list(pupil_ids)))


def pairs_kept_apart(connection: Connection, class_id: str) -> list[tuple[str, str]]:
    theirs = select(pupils.c.id).where(pupils.c.class_id == class_id)
    query = select(kept_apart).where(kept_apart.c.one.in_(theirs)).order_by(*kept_apart.c)
    return [(row.one, row.other) for row in connection.execute(query)]


def count_in(connection: Connection, class_id: str) -> int:
    return connection.scalar(select(func.count()).where(pupils.c.class_id == class_id)) or 0


def rename(connection: Connection, pupil_id: str, name: str, listed_as: str | None) -> None:
    theirs = update(pupils).where(pupils.c.id == pupil_id)
    connection.execute(theirs.values(name=name, listed_as=listed_as))


def keep_settings(connection: Connection, pupil_id: str, settings: Settings) -> None:
    theirs = update(pupils).where(pupils.c.id == pupil_id)
    connection.execute(theirs.values(settings=settings.encoded()))


def set_apart(connection: Connection, pair: Sequence[str], *, apart: bool) -> None:
    connection.execute(
        delete(kept_apart).where(kept_apart.c.one.in_(pair), kept_apart.c.other.in_(pair))
    )
    if apart:
        connection.execute(insert(kept_apart).values(one=min(pair), other=max(pair)))


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Pupil]:
    query = select(pupils, learners.c.animal).join(learners).where(condition)
    return [
        Pupil(**{**row, "settings": Settings.decoded(row["settings"])})
        for row in connection.execute(query).mappings()
    ]


def _place_in_alphabet(pupil: Pupil) -> tuple[str, str]:
    return place_in_alphabet(pupil.name), pupil.id
