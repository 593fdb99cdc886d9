"""What people choose from when they set a game up, and how their answers are read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, Phrase, say

RulesT = TypeVar("RulesT")


class Preset(NamedTuple):
    """Rules that suit one school grade."""

    about: Phrase
    choices: Mapping[str, str]  # As the set-up form would give them.


class Menu(ABC, Generic[RulesT]):
    """A game's levels, presets and forms. A level is a named set of rules."""

    first_choices: Mapping[str, str]  # What the set-up form holds for a first game.
    levels: Mapping[str, Phrase]  # Easiest first. The published game may be named "".
    presets: Mapping[int, Preset]  # By the school grade that each suits, from the lowest.
    usual_grade: int = 1  # Whose preset is for a child with no grade.
    rule_choices: Mapping[str, Sequence[object]]  # For each rule with few values; usual first.
    variations: Mapping[str, Callable[[RulesT], RulesT]]  # Changes to the rules that have a name.
    targets: Mapping[str, Sequence[int]] = {}  # For each level, where they can be chosen.
    # What a seat may answer for itself. With any, a seat may also be "safe".
    seat_choices: Sequence[str] = ()

    @abstractmethod
    def level_of(self, rules: RulesT) -> str:
        """The key of `levels` that these rules belong to."""

    @abstractmethod
    def rules_of_level(self, level: str) -> RulesT:
        """The rules at this level; at the usual one, for a name that is not a level."""

    @property
    def usual_level(self) -> str:
        return self.level_of(self.rules_of_level(""))

    @abstractmethod
    def chosen_rules(self, choices: Mapping[str, str]) -> RulesT:
        """Rules from the set-up form, with `first_choices` for any answer left out.

        Raises `ValueError` naming what is wrong.
        """

    @abstractmethod
    def read_position(self, fields: Mapping[str, str]) -> Json:
        """What `Rulebook.view_of` takes, from typed cards and dice. Raises `ChoiceError`."""

    @abstractmethod
    def open_positions(self, rules: RulesT) -> Sequence[Json]:
        """Positions with every card in them, to judge a play whose own hand is not known."""

    def seated_rules(self, seats: Sequence[Mapping[str, str]]) -> tuple[RulesT, list[Json | None]]:
        """From each child's choices: the table's rules, and any that are that child's own.

        Bots play by the table's. Raises `ValueError` naming what is wrong.
        """
        return self.chosen_rules(seats[0]), [None] * len(seats)

    def target_of(self, rules: RulesT) -> int | None:
        """None for the published one."""
        return None

    def puzzle_rules(self, level: str, target: int | None) -> RulesT:
        """Those of the level, with another target. Raises `ChoiceError` for an impossible one."""
        if target is not None:
            raise ChoiceError(say("This game has no other targets."))
        return self.rules_of_level(level)

    def warning(self, rules: RulesT) -> Phrase | None:
        """If hardly anyone could play under these rules: why, and what to change."""
        return None

    def choices_at(self, grade: int | None) -> Mapping[str, str]:
        """The preset for this school grade, or the nearest below; failing that, the first."""
        reached = (each for each in self.presets if each <= (grade or self.usual_grade))
        return self.presets[max(reached, default=min(self.presets))].choices

    def rules_at(self, grade: int | None) -> RulesT:
        """The rules that `choices_at` gives."""
        return self.chosen_rules(self.choices_at(grade))
