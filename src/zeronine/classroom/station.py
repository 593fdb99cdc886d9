"""What pupils play with no teacher: at their saved grade, with their own supports."""

from collections.abc import Sequence

from zeronine.classroom.lessons.directions import BOT_SEAT, with_own_animals
from zeronine.classroom.lessons.plan import USUAL_SUPPORTS, options_with
from zeronine.core.game import AnyGame
from zeronine.store.pupils import Pupil
from zeronine.tables.seats import Seat
from zeronine.tables.table import Setup


def own_table(
    game: AnyGame, pupils: Sequence[Pupil], holder: str
) -> tuple[Setup, tuple[Seat, ...]]:
    """One plays the bot. Two play each other, at the easier of their grades."""
    rules = game.menu.rules_at(
        min(pupil.settings.grade or game.menu.usual_grade for pupil in pupils)
    )
    seats = [Seat(pupil.animal, holder, learner=pupil.id) for pupil in pupils]
    setup = Setup(game, rules, options_with(USUAL_SUPPORTS), holder)
    return setup, with_own_animals(seats if len(seats) > 1 else [*seats, BOT_SEAT])
