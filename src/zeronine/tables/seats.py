"""Who sits where. Players go by animals, so no child's name is ever asked for."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from typing import NamedTuple

from zeronine.core.json_object import Json
from zeronine.tables.animals import BOT_ANIMALS, PEOPLE_ANIMALS
from zeronine.tables.characters import faces_for

# A program's table gives these to its bots in order, whatever their kind. Programs may count on it.
_PROGRAMS_BOTS = ("owl", "penguin", "koala", "mouse", *PEOPLE_ANIMALS[::-1])


class Seat(NamedTuple):
    animal: str
    holder: str | None = None  # The hashed token that plays here. One token may hold several.
    bot: str | None = None  # With a holder too, the bot is standing in for them.
    wins: int = 0  # In earlier games of this run of rematches.
    learner: str | None = None
    partner: str | None = None  # In a team, the animal of the child who may grow each play.
    partner_learner: str | None = None
    supports: tuple[str, ...] = ()  # Options that are on for this seat, whatever the table's are.
    own_rules: Json | None = None  # In a game whose seats can have them: see `Table.rules`.
    head_start: int | None = None  # In points. None where there are no games to go by.

    @property
    def is_empty(self) -> bool:
        return self.holder is None and self.bot is None

    @property
    def player(self) -> tuple[str | None, str | None]:
        """Whose seat it is, on any device and whoever stands in: a learner's, or a bot's."""
        return self.learner, None if self.holder else self.bot


def holder_of(token: str) -> str:
    """Tokens are long and random, so a plain hash keeps a stolen database from playing."""
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


def animals_in(seats: Iterable[Seat]) -> set[str]:
    return {animal for seat in seats for animal in (seat.animal, seat.partner) if animal}


def learners_in(seats: Iterable[Seat]) -> set[str]:
    return {each for seat in seats for each in (seat.learner, seat.partner_learner) if each}


def holder_for(seats: Iterable[Seat], learner: str) -> str | None:
    return next((seat.holder for seat in seats if learner in learners_in([seat])), None)


def with_seat(
    seats: tuple[Seat, ...],
    holder: str | None,
    bot: str | None,
    people: tuple[str, ...] = PEOPLE_ANIMALS,
    players: Collection[str] = (),
) -> tuple[Seat, ...]:
    """One more seat, with an animal that nobody here has. `players` are the kinds that will sit."""
    animals = faces_for(bot, players) if bot else people + BOT_ANIMALS
    return (*seats, Seat(_first_free(animals, seats), holder, bot))


def seats_for(players: Iterable[tuple[str | None, str | None]]) -> tuple[Seat, ...]:
    """The seats of a program's table, from (holder, bot) pairs."""
    seats: list[Seat] = []
    for holder, bot in players:
        animal = _first_free(_PROGRAMS_BOTS if bot else PEOPLE_ANIMALS + BOT_ANIMALS, seats)
        seats.append(Seat(animal, holder, bot))
    return tuple(seats)


def _first_free(animals: Iterable[str], seats: Iterable[Seat]) -> str:
    taken = animals_in(seats)
    return next(animal for animal in animals if animal not in taken)
