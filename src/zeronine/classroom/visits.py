"""Pupils on a device outside a lesson: at a station, or signed in by a card."""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from zeronine.core.clock import Clock
from zeronine.core.ids import new_id
from zeronine.home.errors import ConflictError, NoTableError
from zeronine.home.live_tables import LiveTables
from zeronine.store import (
    cards,
    classes,
    learners,
    pupil_devices,
    pupils,
    visit_seats,
)
from zeronine.store.pupil_devices import Visit
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.tables.seats import holder_of
from zeronine.tables.signing_out import give_seats_back, keep_seats

T = TypeVar("T")


class Visits:
    """A device has a pupil's seats only while they are signed in on it.

    A visit that is cut short keeps its games for when that pupil comes back to that device.
    """

    def __init__(self, store: Store, tables: LiveTables, clock: Clock) -> None:
        self._store, self._tables, self._clock = store, tables, clock

    async def at(self, holder: str) -> Visit | None:
        """By whatever way they came, a lesson included."""
        found = await self._store.read(lambda db: pupil_devices.visit_at(db, holder))
        return found and _with_two_animals(found)

    async def begin_at_station(self, holder: str, pupil_ids: Sequence[str]) -> None:
        def begin(db: Connection) -> None:
            pupil_devices.begin_visit(db, holder, pupil_ids, "station", self._clock.now())

        with suppress(ConflictError):  # A double tap.
            await self._change(holder, begin)

    async def begin_by_card(self, holder: str, token: str) -> bool:
        """False if the card is nobody's."""

        def begin(db: Connection) -> bool:
            pupil, now = cards.owner(db, holder_of(token)), self._clock.now()
            if pupil is None or not learners.touch(db, pupil.id, now):
                return False
            pupil_devices.begin_visit(db, holder, [pupil.id], "card", now)
            return True

        return await self._change(holder, begin)

    async def end(self, holder: str, *, with_games: bool = False) -> None:
        await self._change(holder, lambda db: pupil_devices.end_visit(db, holder), end=with_games)

    async def replace_station(self, class_id: str) -> None:
        """Devices that came by the old link are signed out, and their games end."""

        def replace(db: Connection) -> list[str]:
            classes.move_station(db, class_id, new_id())
            listed = [pupil.id for pupil in pupils.of_class(db, class_id)]
            pupil_devices.end_visits_by(db, "station", listed)
            return listed

        await self._take_seats_away(await self._store.write(replace), end=True)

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
        """Devices that came by them are signed out, and their games end."""

        def cancel(db: Connection) -> list[str]:
            theirs = [each.id for each in pupils.of_class(db, class_id) if only in (None, each.id)]
            cards.cancel(db, theirs)
            return theirs

        await self._take_seats_away(await self._store.write(cancel), end=True)

    async def _change(
        self, holder: str, change: Callable[[Connection], T], *, end: bool = False
    ) -> T:
        """Change who is on a device, and have its seats follow."""

        def write(db: Connection) -> tuple[set[str], T, set[str]]:
            return (
                pupil_devices.pupils_on(db, holder),
                change(db),
                pupil_devices.pupils_on(db, holder),
            )

        before, result, here = await self._store.write(write)
        await self._take_seats_away(before - here, end=end)
        for table_id in await self._store.read(lambda db: visit_seats.kept_for(db, holder, here)):
            with suppress(NoTableError):
                await self._tables.change(
                    table_id, lambda table, now: give_seats_back(table, holder, here, now)
                )
        return result

    async def _take_seats_away(self, pupil_ids: Collection[str], *, end: bool) -> None:
        """On every device that they are not on, so that a repeat leaves nothing undone."""

        async def take(table_id: str, holder: str, gone: set[str]) -> None:
            with suppress(NoTableError):
                await self._tables.change(
                    table_id, lambda table, now: keep_seats(table, holder, gone, now, end=end)
                )

        found = await self._store.read(lambda db: visit_seats.left_behind(db, pupil_ids))
        for (table_id, holder), gone in found.items():
            await take(table_id, holder, gone)


def _with_two_animals(visit: Visit) -> Visit:
    """A very big class runs out of animals, but a device knows its learners by them."""
    first, *others = visit.pupils
    spare = next(animal for animal in PUPIL_ANIMALS if animal != first.animal)
    others = [p._replace(animal=spare) if p.animal == first.animal else p for p in others]
    return visit._replace(pupils=[first, *others])
