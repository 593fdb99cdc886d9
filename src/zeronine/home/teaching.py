"""Teaching a unit with no account: this device's place, its games, and children's plays."""

from collections.abc import Iterable, Iterator, Sequence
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
from zeronine.tutor.units.catalogue import UNITS
from zeronine.tutor.units.shape import STEPS, Question, Unit, UnitLesson

_PLACE = "unit"  # The name of a preference.


class Place(NamedTuple):
    """One step of a unit: a part of a lesson, or with no lesson a check."""

    unit: Unit
    lesson: UnitLesson | None
    step: str

    @property
    def key(self) -> str:
        return self.lesson.key if self.lesson else str(self.unit.number)

    @property
    def questions(self) -> Sequence[Question]:
        """Only a ticket or a check has any."""
        if self.lesson:
            return self.lesson.ticket if self.step == "ticket" else ()
        return self.unit.before if self.step == "before" else self.unit.after

    @property
    def following(self) -> "Place | None":
        """None at the end of its unit, since the next unit is for older children."""
        places = [*_places_of(self.unit), None]
        return places[places.index(self) + 1]


def _places_of(unit: Unit) -> Iterator[Place]:
    yield Place(unit, None, "before")
    yield from (Place(unit, lesson, step.key) for lesson in unit.lessons for step in STEPS)
    yield Place(unit, None, "after")


def place_named(key: str, step: str) -> Place | None:
    places = (place for unit in UNITS.values() for place in _places_of(unit))
    return next((place for place in places if (place.key, place.step) == (key, step)), None)


def remembered_place(preferences: Preferences) -> Place | None:
    key, _, step = preferences.get(_PLACE).partition(":")
    return place_named(key, step)


def remember_place(preferences: Preferences, place: Place | None) -> None:
    preferences.set(_PLACE, f"{place.key}:{place.step}" if place else "")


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
