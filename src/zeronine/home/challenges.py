"""Games against one character: a region's closing game, or a rung of the summit's ladder."""

from collections.abc import Mapping
from typing import NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.ids import id_for
from zeronine.core.stages import Region
from zeronine.home.choices import Choices
from zeronine.home.errors import NotFoundError
from zeronine.home.live_tables import LiveTables
from zeronine.home.playing import Playing
from zeronine.home.ports import Learner
from zeronine.home.usual_choices import usual_choices
from zeronine.home.visitor import Visitor
from zeronine.tables.characters import CHARACTERS, LADDER
from zeronine.tables.seats import Seat, animals_in, learners_in
from zeronine.tables.table import Origin, Setup
from zeronine.tutor.trail.route import REGIONS, game_of
from zeronine.tutor.trail.standing import Standing


class Challenge(NamedTuple):
    origin: Origin
    game: AnyGame
    bot: str
    character: str
    answers: Mapping[str, str] | None  # Of the set-up form. With None, she plays her usual rules.

    @classmethod
    def closing(cls, region: Region) -> "Challenge":
        return cls("trail", game_of(region), region.bot, region.character, region.choices)

    @classmethod
    def on_the_ladder(cls, game: AnyGame, bot: str, standing: Standing) -> "Challenge":
        """At the end of the trail, it is the game that she last met there.

        Raises `NotFoundError` for a bot that is no rung.
        """
        if bot not in LADDER:
            raise NotFoundError
        last = [region for region in REGIONS.values() if game_of(region) is game][-1]
        answers = last.choices if standing.region is None else None
        return cls("summit", game, bot, CHARACTERS[bot].animal, answers)

    def table(self, visitor: Visitor, learner: Learner) -> tuple[Setup, tuple[Seat, ...]]:
        usual = usual_choices(visitor, self.game, learner.animal).answers
        rules = {name: usual[name] for name in self.game.menu.first_choices}
        try:
            return self._table_with(self.answers or rules, usual["pace"], visitor, learner)
        except ValueError:  # What a device remembers may be anything.
            return self._table_with(self.answers or {}, usual["pace"], visitor, learner)

    def _table_with(
        self, answers: Mapping[str, str], pace: str, visitor: Visitor, learner: Learner
    ) -> tuple[Setup, tuple[Seat, ...]]:
        pairs = [*answers.items(), ("pace", pace), ("seat", learner.animal), ("seat", self.bot)]
        choices = Choices.read(self.game, pairs)
        setup, (hers, bots) = choices.table(visitor.holder, {learner.animal: learner})
        return setup._replace(origin=self.origin), (hers, bots._replace(animal=self.character))


class Challenges:
    """None of these changes what she usually plays."""

    def __init__(self, tables: LiveTables, playing: Playing) -> None:
        self._tables, self._playing = tables, playing

    async def going(self, visitor: Visitor, learner: Learner, challenge: Challenge) -> str | None:
        """The id of her unfinished table for this challenge, on this device."""
        for table_id, (table, *_) in (await self._playing.unfinished(visitor)).items():
            if (
                (table.setup.origin, table.setup.game) == (challenge.origin, challenge.game)
                and challenge.character in animals_in(table.seats)
                and learner.id in learners_in(table.seats)
            ):
                return table_id
        return None

    async def begin(
        self, visitor: Visitor, learner: Learner, challenge: Challenge, once: str | None = None
    ) -> str:
        """The id of a new table, or of the one that she has going."""
        if table_id := await self.going(visitor, learner, challenge):
            return table_id
        setup, seats = challenge.table(visitor, learner)
        visitor.spend("table")
        table_id = id_for(once, setup.game.name, seats)
        return await self._tables.open(setup, seats, table_id=table_id)
