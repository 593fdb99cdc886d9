"""What a lesson wants of each of its tables."""

from zeronine.classroom.lesson import WHOLE_CLASS, Group, Lesson, Place
from zeronine.classroom.plan import options_with
from zeronine.tables.animals import BOT_ANIMALS
from zeronine.tables.directing import Direction
from zeronine.tables.seats import Seat
from zeronine.tables.table import Setup

CLASS_ANIMAL = "lion"
_BOT = "buddy"


def class_holder(lesson_id: str) -> str:
    """Holds the seat that the class shares. No token hashes to it: the teacher acts for it."""
    return f"lesson {lesson_id}"


def setup_of(lesson: Lesson, group: Group) -> Setup:
    plan = lesson.plan
    options = options_with(plan.supports, across_devices=plan.kind == "pairs")
    return Setup(plan.game, plan.game.read_rules(group.rules), options, lesson=lesson.id)


def direction_of(lesson: Lesson, group: Group) -> Direction:
    # With everyone gone the game waits, or bots would play it out among themselves.
    anyone_here = any(
        not lesson.members[pupil].away for pupil in group.pupils if pupil in lesson.members
    )
    seats = tuple(_seat(lesson, place, anyone_here) for place in group.places)
    return Direction(seats, lesson.paused, lesson.last_round)


def _seat(lesson: Lesson, place: Place, anyone_here: bool) -> Seat:
    if place.pupil is None:
        return Seat(BOT_ANIMALS[0], bot=_BOT, wins=place.wins)
    if place.pupil == WHOLE_CLASS:
        return Seat(CLASS_ANIMAL, class_holder(lesson.id), wins=place.wins)
    member = lesson.members[place.pupil]
    return Seat(
        member.animal,
        member.device or f"pupil {place.pupil}",  # With no device, the seat is kept for them.
        _BOT if member.away and anyone_here else None,
        place.wins,
        place.pupil,
        supports=member.supports,
    )
