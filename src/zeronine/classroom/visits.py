"""Pupils on a device outside a lesson: at a station, or signed in by a card."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from zeronine.core.clock import Clock
from zeronine.home.errors import ConflictError
from zeronine.store import (
    cards,
    classes,
    learners,
    pupil_devices,
    pupils,
)
from zeronine.store.pupil_devices import Visit
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.tables.seats import holder_of


class Visits:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def at(self, holder: str) -> Visit | None:
        """By whatever way they came, a lesson included."""
        found = await self._store.read(lambda db: pupil_devices.visit_at(db, holder))
        return found and _with_two_animals(found)

    async def begin_at_station(self, holder: str, pupil_ids: Sequence[str]) -> None:
        now = self._clock.now()
        with suppress(ConflictError):  # A double tap.
            await self._store.write(
                lambda db: pupil_devices.begin_visit(db, holder, pupil_ids, "station", now)
            )

    async def begin_by_card(self, holder: str, token: str) -> bool:
        """False if the card is nobody's."""

        def begin(db: Connection) -> bool:
            pupil, now = cards.owner(db, holder_of(token)), self._clock.now()
            if pupil is None or not learners.touch(db, pupil.id, now):
                return False
            pupil_devices.begin_visit(db, holder, [pupil.id], "card", now)
            return True

        return await self._store.write(begin)

    async def end(self, holder: str) -> None:
        await self._store.write(lambda db: pupil_devices.end_visit(db, holder))

    async def card_owner(self, token: str) -> Pupil | None:
        return await self._store.read(lambda db: cards.owner(db, holder_of(token)))

    async def issue_cards(self, class_id: str, only: str | None = None) -> dict[str, Pupil]:
        """By token, for the class or `only` one pupil. Tokens are kept hashed, so these are new."""

        def issue(db: Connection) -> dict[str, Pupil]:
            now, issued = self._clock.now(), {}
            classes.touch(db, class_id, now)
            for pupil in pupils.of_class(db, class_id):
                if only in (None, pupil.id):
                    token = secrets.token_hex(12)
                    cards.add(db, pupil.id, holder_of(token), now)
                    issued[token] = pupil
            return issued

        return await self._store.write(issue)

    async def cancel_cards(self, class_id: str, only: str | None = None) -> None:
        def cancel(db: Connection) -> None:
            cards.cancel(db, [p.id for p in pupils.of_class(db, class_id) if only in (None, p.id)])

        await self._store.write(cancel)


def _with_two_animals(visit: Visit) -> Visit:
    """A very big class runs out of animals, but a device knows its learners by them."""
    first, *others = visit.pupils
    spare = next(animal for animal in PUPIL_ANIMALS if animal != first.animal)
    others = [p._replace(animal=spare) if p.animal == first.animal else p for p in others]
    return visit._replace(pupils=[first, *others])
