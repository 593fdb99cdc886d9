"""Setting up a game, coming back to one, and playing again. Moves go straight to `LiveTables`."""

from contextlib import suppress
from dataclasses import replace

from zeronine.core.game import AnyGame
from zeronine.core.ids import id_for
from zeronine.home.choices import Choices
from zeronine.home.errors import NoTableError
from zeronine.home.live_tables import LiveTables
from zeronine.home.ports import TableLog
from zeronine.home.visitor import Visitor
from zeronine.tables.seats import learners_in
from zeronine.tables.table import Table

_MOST_LOOKED_AT = 30


class Playing:
    def __init__(self, tables: LiveTables, log: TableLog) -> None:
        self._tables, self._log = tables, log

    def first_choices(self, visitor: Visitor, game: AnyGame) -> Choices:
        """As this device last played, for whoever has tapped their animal, and at their grade."""
        choices, learner = Choices.remembered(game, visitor.preferences), visitor.learner
        if visitor.grade is not None:
            at_grade = game.menu.choices_at(visitor.grade)
            choices = replace(choices, answers={**choices.answers, **at_grade})
        return choices.for_learner(learner.animal if learner else "", visitor.learners)

    async def begin(self, visitor: Visitor, choices: Choices, once: str | None = None) -> str:
        """The new table's id. Asked again with the same `once`, it gives the same table.

        Raises `ValueError` naming a choice that cannot be had.
        """
        setup, seats = choices.table(visitor.holder, visitor.learners)
        visitor.spend("table")
        table_id = id_for(once, visitor.holder, choices.game.name, choices.answers, seats)
        await self._tables.open(setup, seats, invite=choices.has_guests, table_id=table_id)
        choices.remember(visitor.preferences)
        return table_id

    async def unfinished(self, visitor: Visitor, most: int) -> dict[str, Table]:
        """This device's games by id, the latest first.

        Another child's game waits until they tap their animal, or it would credit them with
        whatever this one played.
        """
        found: dict[str, Table] = {}
        here = {each.id for each in visitor.learners.values() if not each.name}
        for table_id in await self._log.unfinished(visitor.holder, max(most, _MOST_LOOKED_AT)):
            with suppress(NoTableError):
                table = (await self._tables.room(table_id)).table
                seated = learners_in(table.seats)
                if not seated & here or (visitor.learner and visitor.learner.id in seated):
                    found[table_id] = table
            if len(found) == most:
                break
        return found

    async def again(self, visitor: Visitor, table_id: str) -> str:
        """The id of the table that follows this one; or its own, while its game is going."""
        room = await self._tables.seated(table_id, visitor.holder)
        if room.table.over and not room.table.rematch:
            visitor.spend("table")
            await self._tables.rematch(table_id)
        return room.table.rematch or table_id
