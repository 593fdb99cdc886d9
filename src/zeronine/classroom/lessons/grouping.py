"""Giving a lesson's pupils their tables: all at once, one late, or the same ones again."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from random import Random

from zeronine.classroom.lessons.lesson import WHOLE_CLASS, Group, Lesson, Place
from zeronine.classroom.lessons.pairing import Pupils, may_sit_together, pair_up
from zeronine.core.json_object import Json
from zeronine.core.setup import FEWEST_PLAYERS

_BOT = Place(None)
_ROUNDS_REMEMBERED = 8


def new_round(lesson: Lesson, after: int, rng: Random) -> Lesson:
    """Start, or start afresh with new partners. Games that are still going are ended.

    `after` is the round that the teacher was looking at, so that a double tap counts once.
    """
    if lesson.stage == "ended" or lesson.rounds != after:
        return lesson
    retired = tuple(group.table for group in lesson.groups)
    lesson = lesson._replace(
        stage="playing",
        rounds=after + 1,
        earlier=rounds_so_far(lesson),
        groups=(),
        retired=retired,
        paused=False,
        last_round=False,
    )
    if lesson.plan.kind == "together":
        return _with_table(lesson, 1, lesson.plan.rules, (Place(WHOLE_CLASS), _BOT))
    if lesson.plan.kind == "pairs":
        for pupils in _partners(lesson, rng):
            lesson = _with_new_group(lesson, pupils)
    return lesson


def rounds_so_far(lesson: Lesson) -> tuple[tuple[Pupils, ...], ...]:
    """Who has sat with whom, the present tables first."""
    if lesson.plan.kind != "pairs" or not lesson.groups:
        return lesson.earlier
    now = tuple(tuple(group.pupils) for group in lesson.groups)
    return (now, *lesson.earlier)[:_ROUNDS_REMEMBERED]


def seat_to_share(lesson: Lesson, pupils: Collection[str]) -> Group | None:
    """The table at which one of these plays a bot, if the other has no table."""
    seated = [group for group in map(lesson.group_of, pupils) if group]
    return seated[0] if len(seated) == 1 < len(pupils) and _has_a_bot(seated[0]) else None


def has_a_seat_to_share(lesson: Lesson, device: str) -> bool:
    """Whether one child is on this device, and plays a bot whose place a friend could take."""
    here = lesson.on_device(device)
    group = lesson.group_of(here[0]) if len(here) == 1 else None
    return group is not None and _has_a_bot(group)


def with_latecomers(lesson: Lesson, finished: Collection[str] = ()) -> Lesson:
    """Seat whoever has no table. One alone takes over from a bot, if a game with one suits them."""
    if lesson.stage != "playing" or lesson.plan.kind != "pairs":
        return lesson
    lesson = _with_sharers(lesson, finished)
    if lesson.last_round:
        return lesson
    for pupils in _unseated(lesson):
        with_a_bot = (g for g in lesson.groups if _has_a_bot(g))
        suiting = (
            g for g in with_a_bot if g.table not in finished and _suits(lesson, g, pupils[0])
        )
        group = next(suiting, None) if len(pupils) == 1 else None
        if group is None:
            lesson = _with_new_group(lesson, pupils)
        else:
            lesson = _with_group(lesson, _in_the_bots_place(group, pupils[0]))
    return lesson


def again(lesson: Lesson, table_id: str, winners: Collection[int]) -> Lesson:
    """The same players at a new table, with the next one first."""
    group = lesson.group_at(table_id)
    if group is None or lesson.last_round or lesson.paused:
        return lesson
    places = [
        place._replace(wins=place.wins + (seat in winners))
        for seat, place in enumerate(group.places)
    ]
    return _with_table(lesson, group.number, _rules(lesson, group.pupils), (*places[1:], places[0]))


def without(lesson: Lesson, pupil: str) -> Lesson:
    """No trace of a pupil. Their table goes with them, so whoever was with them is seated again."""
    group = lesson.group_of(pupil)
    numbers = {each: number for each, number in lesson.plan.numbers.items() if each != pupil}
    stages = {each: key for each, key in lesson.plan.stages.items() if each != pupil}
    return with_latecomers(
        lesson._replace(
            plan=lesson.plan._replace(numbers=numbers, stages=stages),
            members={each: member for each, member in lesson.members.items() if each != pupil},
            apart=frozenset(pair for pair in lesson.apart if pupil not in pair),
            groups=tuple(each for each in lesson.groups if each is not group),
            earlier=tuple(
                tuple(table for table in tables if pupil not in table) for tables in lesson.earlier
            ),
            retired=(group.table,) if group else (),
        )
    )


def without_tables(lesson: Lesson, table_ids: Collection[str]) -> Lesson:
    """These are being deleted, so whoever is at them is seated again."""
    gone = tuple(group.table for group in lesson.groups if group.table in table_ids)
    groups = tuple(group for group in lesson.groups if group.table not in gone)
    return with_latecomers(lesson._replace(groups=groups, retired=(*lesson.retired, *gone)))


def _with_sharers(lesson: Lesson, finished: Collection[str]) -> Lesson:
    """Whoever shares a device, or has asked to, with one who plays a bot takes over from it."""
    for device, pupils in lesson.devices().items():
        late = next((pupil for pupil in pupils if not lesson.group_of(pupil)), None)
        if late and (group := seat_to_share(lesson, {*pupils, *lesson.asked_for_by(device)})):
            shared = _in_the_bots_place(group, late)
            if group.table in finished and not lesson.last_round:
                rules = _rules(lesson, shared.pupils)
                lesson = _with_table(lesson, group.number, rules, shared.places)
            else:
                lesson = _with_group(lesson, shared)
    return lesson


def _in_the_bots_place(group: Group, pupil: str) -> Group:
    places = list(group.places)
    places[[place.pupil for place in places].index(None)] = Place(pupil)
    return group._replace(places=tuple(places))


def _unseated(lesson: Lesson) -> list[list[str]]:
    """By device, since two who share one must share a table."""
    return [
        pupils
        for pupils in lesson.devices().values()
        if not (any(map(lesson.group_of, pupils)) or lesson.members[pupils[0]].away)
    ]


def _partners(lesson: Lesson, rng: Random) -> list[Sequence[str]]:
    plan, devices = lesson.plan, _unseated(lesson)
    sharing = [pupils for pupils in devices if len(pupils) > 1]
    alone = sorted(pupils[0] for pupils in devices if len(pupils) == 1)
    alone = rng.sample(alone, len(alone))
    by_hand: dict[int, list[str]] = {}
    for pupil in alone:
        if pupil in plan.numbers:
            by_hand.setdefault(plan.numbers[pupil], []).append(pupil)
    others = [pupil for pupil in alone if pupil not in plan.numbers]
    if plan.pairing == "level":
        others.sort(key=lambda pupil: _standing(lesson, pupil))
    paired = pair_up(
        others,
        lesson.apart,
        trios=plan.odd == "trio",
        earlier=lesson.earlier,
        grade_of=lambda pupil: _standing(lesson, pupil)[0] if plan.pairing == "level" else 0,
    )
    return [*(by_hand[number] for number in sorted(by_hand)), *paired, *sharing]


def _standing(lesson: Lesson, pupil: str) -> tuple[int, float]:
    member = lesson.members[pupil]
    return member.grade or lesson.plan.grade, member.strength


def _has_a_bot(group: Group) -> bool:
    return None in [pupil for pupil, _ in group.places]


def _suits(lesson: Lesson, group: Group, pupil: str) -> bool:
    numbers, others = lesson.plan.numbers, group.pupils
    if not any(lesson.members[o].is_present for o in others):
        return False
    if pupil in numbers or any(other in numbers for other in others):
        return all(numbers.get(other) == numbers.get(pupil) for other in others)
    same_rules = _rules(lesson, [pupil]) == group.rules
    return same_rules and may_sit_together([*others, pupil], lesson.apart)


def _rules(lesson: Lesson, pupils: Sequence[str]) -> Json:
    members = lesson.members
    return lesson.plan.rules_for(members[pupil].grade for pupil in pupils if pupil in members)


def _with_new_group(lesson: Lesson, pupils: Sequence[str]) -> Lesson:
    """A table that was given by hand keeps its number, and no other takes it."""
    used, numbers = {group.number for group in lesson.groups}, lesson.plan.numbers
    number = numbers.get(pupils[0])
    if number is None or number in used:
        spoken_for = used | {*numbers.values()}
        number = min({*range(1, len(spoken_for) + 2)} - spoken_for)
    places = (*map(Place, pupils), *[_BOT] * (FEWEST_PLAYERS - len(pupils)))
    return _with_table(lesson, number, _rules(lesson, pupils), places)


def _with_table(lesson: Lesson, number: int, rules: Json, places: tuple[Place, ...]) -> Lesson:
    made = lesson.tables_made + 1
    table_id = sha256(f"table {made} of {lesson.id}".encode()).hexdigest()[: len(lesson.id)]
    return _with_group(lesson._replace(tables_made=made), Group(number, table_id, rules, places))


def _with_group(lesson: Lesson, group: Group) -> Lesson:
    others = [each for each in lesson.groups if each.number != group.number]
    return lesson._replace(groups=tuple(sorted([*others, group], key=lambda each: each.number)))
