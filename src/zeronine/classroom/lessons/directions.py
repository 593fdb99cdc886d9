"""What a lesson wants of each of its tables."""

from collections.abc import Sequence

from zeronine.classroom.lessons.lesson import WHOLE_CLASS, Group, Lesson, Place
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.tables.characters import CHARACTERS
from zeronine.tables.directing import Direction
from zeronine.tables.seats import Seat, animals_in
from zeronine.tables.table import Setup

CLASS_ANIMAL = "lion"
BOT_SEAT = Seat(CHARACTERS["buddy"].animal, bot="buddy")


def class_holder(lesson_id: str) -> str:
    """Holds the seat that the class shares. No token hashes to it: the teacher acts for it."""
    return f"lesson {lesson_id}"


def setup_of(lesson: Lesson, group: Group) -> Setup:
    plan = lesson.plan
    return Setup(
        plan.game, plan.game.rulebook.read_rules(group.rules), plan.options, lesson=lesson.id
    )


def direction_of(lesson: Lesson, group: Group) -> Direction:
    # With everyone gone the game waits, or bots would play it out among themselves.
    anyone_here = any(
        not lesson.members[pupil].away for pupil in group.pupils if pupil in lesson.members
    )
    seats = with_own_animals([_seat(lesson, place, anyone_here) for place in group.places])
    return Direction(seats, lesson.paused, lesson.last_round)


def with_own_animals(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A very big class runs out of animals, but a table knows its seats by them."""
    spare = (animal for animal in PUPIL_ANIMALS if animal not in animals_in(seats))
    return tuple(
        seat._replace(animal=next(spare)) if seat.animal in animals_in(seats[:index]) else seat
        for index, seat in enumerate(seats)
    )


def _seat(lesson: Lesson, place: Place, anyone_here: bool) -> Seat:
    if place.pupil is None:
        return BOT_SEAT._replace(wins=place.wins)
    if place.pupil == WHOLE_CLASS:
        return Seat(CLASS_ANIMAL, class_holder(lesson.id), wins=place.wins)
    member = lesson.members[place.pupil]
    return Seat(
        member.animal,
        member.device or f"pupil {place.pupil}",  # With no device, the seat is kept for them.
        BOT_SEAT.bot if member.away and anyone_here else None,
        place.wins,
        place.pupil,
        supports=member.supports,
    )
