"""Setting up a game, coming back to one, and playing again. Moves go straight to `LiveTables`."""

from contextlib import suppress
from typing import NamedTuple

from zeronine.core.clock import Clock
from zeronine.core.game import AnyGame
from zeronine.core.ids import id_for
from zeronine.home.choices import Choices
from zeronine.home.errors import NoTableError
from zeronine.home.live_tables import LiveTables
from zeronine.home.ports import TableLog
from zeronine.home.usual_choices import remember, usual_choices
from zeronine.home.visitor import Visitor
from zeronine.tables import log
from zeronine.tables.commands import StrangerError
from zeronine.tables.seats import learners_in
from zeronine.tables.table import Outcome, Table

MOST_GAMES = 100


class Unfinished(NamedTuple):
    table: Table
    minutes: int  # Since anything happened at it.
    put_away: bool


class Playing:
    def __init__(self, tables: LiveTables, table_log: TableLog, clock: Clock) -> None:
        self._tables, self._log, self._clock = tables, table_log, clock

    def first_choices(self, visitor: Visitor, game: AnyGame) -> Choices:
        """As whoever has tapped their animal last played. Each child brings her own level."""
        animal = visitor.learner.animal if visitor.learner else ""
        choices = usual_choices(visitor, game, animal).for_learner(animal, visitor.learners)
        for seat, kind in enumerate(choices.seats):
            if kind in visitor.learners:
                own = usual_choices(visitor, game, kind).own_answers()
                choices = choices.answering({f"{name}_{seat}": own[name] for name in own})
        return choices

    async def begin(self, visitor: Visitor, choices: Choices, once: str | None = None) -> str:
        """The new table's id. Asked again with the same `once`, it gives the same table.

        Raises `ValueError` naming a choice that cannot be had.
        """
        setup, seats = choices.table(visitor.holder, visitor.learners)
        visitor.spend("table")
        table_id = id_for(once, visitor.holder, choices.game.name, choices.answers, seats)
        await self._tables.open(setup, seats, invite=choices.has_guests, table_id=table_id)
        remember(visitor, choices)
        return table_id

    async def unfinished(self, visitor: Visitor, most: int = MOST_GAMES) -> dict[str, Unfinished]:
        """This device's games by id, the latest first. Those put away do not count towards `most`.

        Another child's game waits until they tap their animal, or it would credit them with
        whatever this one played.
        """
        found: dict[str, Unfinished] = {}
        here = {each.id for each in visitor.learners.values() if not each.name}
        for table_id in await self._log.unfinished(visitor.holder, MOST_GAMES):
            with suppress(NoTableError):
                table = (await self._tables.room(table_id)).table
                seated = learners_in(table.seats)
                if not seated & here or (visitor.learner and visitor.learner.id in seated):
                    minutes = max(0, int(self._clock.now() - table.changed_at) // 60)
                    put_away = visitor.holder in table.put_away_by
                    found[table_id] = Unfinished(table, minutes, put_away)
                    most -= not put_away
            if not most:
                break
        return found

    async def put_away(self, visitor: Visitor, table_id: str, away: bool) -> None:
        """Take a game off this device's home page, or bring it back. Friends keep theirs."""

        def decide(table: Table, now: float) -> Outcome:
            if not table.held_by(visitor.holder):
                raise StrangerError
            if away == (visitor.holder in table.put_away_by):
                return Outcome(table, (), table.seq)
            return log.extended(table, log.put_away(visitor.holder, away, now))

        visitor.spend("coaching")
        await self._tables.change(table_id, decide)

    async def again(self, visitor: Visitor, table_id: str) -> str:
        """The id of the table that follows this one; or its own, while its game is going."""
        room = await self._tables.seated(table_id, visitor.holder)
        if room.table.over and not room.table.rematch:
            visitor.spend("table")
            await self._tables.rematch(table_id)
        return room.table.rematch or table_id
