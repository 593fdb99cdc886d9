"""A game's rules, its deck and dice, and how it is dealt."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json

RulesT = TypeVar("RulesT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
StateT_co = TypeVar("StateT_co", covariant=True)


class Rulebook(Protocol[RulesT, ViewT_co, StateT_co]):
    """All that it takes to start a game or replay one. Rules are frozen and hashable."""

    @property
    def actions(self) -> tuple[str, ...]:
        """All that a seat is ever offered."""

    def read_rules(self, fields: Mapping[str, object]) -> RulesT:
        """Rules from a record or a request, with defaults for those left out.

        Raises `ValueError` naming a rule that is unknown or has an impossible value.
        """

    def write_rules(self, rules: RulesT) -> Json:
        """What `read_rules` turns back into the same rules. A stored format."""

    def rules_for(self, rules: RulesT, seat: int) -> RulesT:
        """Those that hold on this seat's turn, in a game whose seats can have their own."""

    def most_players(self, rules: RulesT) -> int:
        """How many can play under these rules. The fewest is always 2."""

    def deck(self, rules: RulesT, players: int) -> Cards:
        """Every card of the game, in order."""

    def dice(self, rules: RulesT) -> Sequence[str]:
        """The faces of each die that a `throw` throws. Empty in a game without dice."""

    def deal(self, rules: RulesT, players: int, deck: Cards) -> StateT_co:
        """The start of a game. The caller has shuffled `deck`, and checked it and `players`."""

    def view_of(self, rules: RulesT, position: Mapping[str, Any]) -> ViewT_co:
        """A position on its own, with a play to be made. A `ChoiceError` names any trouble."""
