"""What pupils play with no teacher: at their saved level, with their own supports."""

from collections.abc import Sequence
from typing import Any

from zeronine.classroom.lessons.directions import BOT_SEAT, with_own_animals
from zeronine.classroom.lessons.plan import USUAL_SUPPORTS, options_with, rules_at
from zeronine.core.game import Game
from zeronine.store.pupils import Pupil
from zeronine.tables.seats import Seat
from zeronine.tables.table import Setup
from zeronine.tutor.practice import Wish


def own_table(
    game: Game[Any], pupils: Sequence[Pupil], holder: str
) -> tuple[Setup, tuple[Seat, ...]]:
    """One plays the bot. Two play each other, at the easier of their levels."""
    rules = game.read_rules(rules_at(game, min(pupil.settings.level or 0 for pupil in pupils)))
    seats = [Seat(pupil.animal, holder, learner=pupil.id) for pupil in pupils]
    setup = Setup(game, rules, options_with(USUAL_SUPPORTS), holder)
    return setup, with_own_animals(seats if len(seats) > 1 else [*seats, BOT_SEAT])


def wish_at(game: Game[Any], level: int | None) -> Wish:
    return Wish(game.level_of(game.read_rules(rules_at(game, level))))
