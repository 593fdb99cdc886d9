"""Teaching a unit with no account: this device's place, its games, and children's plays."""

from collections.abc import Iterable
from typing import NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.ids import id_for
from zeronine.core.play import Play
from zeronine.core.verdict import Reason, Refusal
from zeronine.home.choices import Choices
from zeronine.home.live_tables import LiveTables
from zeronine.home.ports import Preferences
from zeronine.home.visitor import Visitor
from zeronine.tables.table import Origin
from zeronine.tutor.units.steps import UNIT_STEPS, UnitStep

_PLACE = "unit"  # The name of a preference.


def remembered_place(preferences: Preferences) -> UnitStep | None:
    return UNIT_STEPS.get(preferences.get(_PLACE))


def remember_place(preferences: Preferences, place: UnitStep | None) -> None:
    preferences.set(_PLACE, place.key if place else "")


class ChildsPlay(NamedTuple):
    game: AnyGame
    play: Play


def judged(text: str, rule_sets: Iterable[tuple[AnyGame, object]]) -> ChildsPlay | Refusal:
    """A play from any hand, under any of these rules. Or else the refusal that got furthest."""
    refusals = []
    for game, rules in rule_sets:
        for position in game.menu.open_positions(rules):
            play = game.rulebook.view_of(rules, position).judge(text)
            if not isinstance(play, Refusal):
                return ChildsPlay(game, play)
            refusals.append(play)
    return max(refusals, key=lambda refusal: [*Reason].index(refusal.reason))


class Teaching:
    """Its tables are credited to nobody, and change nobody's usual choices."""

    def __init__(self, tables: LiveTables) -> None:
        self._tables = tables

    async def for_two(
        self, visitor: Visitor, game: AnyGame, rules: object, once: str | None
    ) -> str:
        """The id of a table for two children on this device."""
        choices = Choices.read(game, [("seat", "person"), ("seat", "person")])
        return await self._open(visitor, choices, rules, None, once)

    async def against_the_bot(
        self, visitor: Visitor, game: AnyGame, rules: object, origin: Origin, once: str | None
    ) -> str:
        """The id of a table with no clock, whose bot moves slowly enough for a room to follow."""
        choices = Choices.read(game, [("seat", "person"), ("seat", "buddy"), ("pace", "slow")])
        return await self._open(visitor, choices, rules, origin, once)

    async def _open(
        self,
        visitor: Visitor,
        choices: Choices,
        rules: object,
        origin: Origin | None,
        once: str | None,
    ) -> str:
        setup, seats = choices.table(visitor.holder, visitor.learners)
        visitor.spend("table")
        written = choices.game.rulebook.write_rules(rules)
        table_id = id_for(once, visitor.holder, choices.game.name, written, seats)
        setup = setup._replace(rules=rules, origin=origin)
        return await self._tables.open(setup, seats, table_id=table_id)
