"""Whatever a teacher and her pupils do, in whatever order, a lesson stays whole."""

import json
from contextlib import suppress
from random import Random

import pytest

from zeronine.classroom.lessons import grouping, joining
from zeronine.classroom.lessons.changes import affected_by
from zeronine.classroom.lessons.directions import direction_of
from zeronine.classroom.lessons.lesson import Lesson, Member
from zeronine.classroom.lessons.plan import Plan
from zeronine.core.phrase import ChoiceError
from zeronine.games import GAMES
from zeronine.web.pupils.destinations import orders_for

PUPILS = "abcdefg"
GET9 = GAMES["get9"]


def after_anything(lesson, rng):
    pupil, device = rng.choice(PUPILS), f"device {rng.randrange(9)}"
    two = {each: Member("fox", rng.choice([None, 1, 4])) for each in rng.sample(PUPILS, 2)}
    table = rng.choice([group.table for group in lesson.groups] or [""])
    steps = [
        *[lambda: joining.join(lesson, device, {pupil: Member("fox")})] * 4,
        lambda: joining.join(lesson, device, two),
        lambda: joining.sign_out(lesson, device),
        lambda: joining.give_back(lesson, device),
        lambda: joining.free(lesson, pupil),
        lambda: joining.move(lesson, pupil),
        lambda: joining.mark_away(lesson, lesson.on_device(device), away=rng.random() < 0.5),
        lambda: grouping.new_round(lesson, lesson.rounds, rng),
        lambda: grouping.again(lesson, table, [0]),
        lambda: joining.refuse_move(lesson, pupil),
        lambda: lesson._replace(paused=rng.random() < 0.2),
        lambda: grouping.without(lesson, pupil),
    ]
    with suppress(ChoiceError):
        return grouping.with_latecomers(rng.choice(steps)())
    return lesson


@pytest.mark.parametrize("seed", range(40))
def test_everyone_present_has_one_seat_and_each_device_one_table(seed):
    rng = Random(seed)
    numbers = {"a": 2, "b": 2, "c": 2} if seed % 3 == 0 else {}
    plan = Plan(
        "pairs",
        "get9",
        GET9.rulebook.write_rules(GET9.menu.rules_at(2)),
        numbers=numbers,
        odd=rng.choice(["trio", "bot"]),
    )
    lesson = Lesson("0123456789abcdef0123", plan)
    for _ in range(150):
        lesson = after_anything(lesson, rng)
        assert Lesson.from_json(json.loads(json.dumps(lesson.to_json()))) == lesson
        seated = [pupil for group in lesson.groups for pupil in group.pupils]
        assert len(seated) == len(set(seated))
        if lesson.stage == "playing":
            assert {p for p, member in lesson.members.items() if member.is_present} <= set(seated)
        for pupils in lesson.devices().values():
            assert len({group and group.table for group in map(lesson.group_of, pupils)}) == 1
        for group in lesson.groups:
            seats = direction_of(lesson, group).seats
            assert 2 <= len(seats) == len({seat.animal for seat in seats}) <= 4
            assert not all(seat.bot for seat in seats)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("kind", ["pairs", "together"])
def test_a_change_reaches_every_device_and_table_that_it_concerns(seed, kind):
    rng, devices = Random(seed), [f"device {number}" for number in range(9)]
    after = Lesson(
        "0123456789abcdef0123", Plan(kind, "get9", GET9.rulebook.write_rules(GET9.menu.rules_at(2)))
    )
    for _ in range(100):
        before = after
        for _ in range(rng.randint(1, 3)):  # Another server may be several versions ahead.
            after = after_anything(after, rng)
        reach = affected_by(before, after)
        told = {each for each in devices if orders_for(before, each) != orders_for(after, each)}
        assert told <= set(devices if reach.devices is None else reach.devices)
        was = {group.table: direction_of(before, group) for group in before.groups}
        directed = {g.table for g in after.groups if direction_of(after, g) != was.get(g.table)}
        assert directed <= {group.table for group in reach.groups}


def test_a_table_plays_at_the_easiest_of_its_pupils_levels():
    plan = Plan("pairs", "get9", GET9.rulebook.write_rules(GET9.menu.rules_at(3)))
    assert plan.rules_for([5, 4]) == GET9.rulebook.write_rules(GET9.menu.rules_at(4))
    assert plan.rules_for([5, None]) == plan.rules
    assert plan.rules_for([1, None]) == GET9.rulebook.write_rules(GET9.menu.rules_at(1))
    assert plan._replace(own_grades=False).rules_for([1]) == plan.rules


def test_the_teachers_own_rules_stand_for_pupils_with_no_saved_level():
    rules = GET9.rulebook.write_rules(
        GET9.menu.chosen_rules({"level": "intermediate", "join": "yes"})
    )
    assert Plan("pairs", "get9", rules).rules_for([None, 5]) == rules
