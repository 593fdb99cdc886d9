"""A saved file goes from the family's tablet to a phone, and back."""

import asyncio
import json
from dataclasses import replace

import pytest

from tests.home.family import REAL_FILE
from tests.home.test_puzzles import FINDING, comebacks_met
from zeronine.core.clock import A_DAY
from zeronine.home.importing import Added, Unrelated, Whose
from zeronine.tutor.comebacks import MOST_KEPT
from zeronine.tutor.practice import PuzzleRequest

REAL = json.loads(REAL_FILE)
ALL_OF_IT = Added("fox", len(REAL["turns"]), len(REAL["coming_back"]), ["get9", "zero-sum"])


def play(device, action="play"):
    """One turn by the fox, a minute after the last."""
    device.clock.time += 60
    device.move(device.deal(), action, "8-6-2" if action == "play" else None)


def solve_some(device, count):
    run = device.run(device.practice().start(FINDING))
    for _ in range(count):
        device.clock.time += 7
        device.solve(run)
        run = device.run(device.practice().move_on(run.number))
    return run


def test_a_file_opens_on_a_new_device_as_the_chosen_animal(family, phone):
    play(family)
    play(family, "draw")
    solve_some(family, 2)
    assert phone.open(family.saved()) == Added("fox", 4, 1, ["zero-sum"], awards=2)
    assert phone.saved()["awards"] == family.saved()["awards"]
    assert phone.visitor.learner.animal == "fox"
    assert phone.saved() | {"exported": ""} == family.saved() | {"exported": ""}
    assert phone.progress() == family.progress()


def test_opening_it_again_adds_nothing(phone):
    assert phone.open(REAL_FILE) == ALL_OF_IT
    before = phone.stored()
    assert phone.open(REAL_FILE) == Added("fox", 0, 0, [])
    assert phone.stored() == before


def test_a_file_that_a_tool_has_sorted_is_still_the_same_work(family, phone):
    play(family, "draw")
    rewritten = json.dumps(family.saved(), sort_keys=True).replace(".0,", ",").encode("utf-16")
    assert family.open(rewritten) == Added("fox", 0, 0, [])
    phone.open(REAL_FILE)
    sorted_real = json.dumps(REAL, sort_keys=True).encode()
    assert family.open(sorted_real, Whose("cat", False)).turns == ALL_OF_IT.turns
    assert family.saved("cat")["coming_back"] == phone.saved()["coming_back"]


def test_two_tabs_at_once_add_it_once(phone, monkeypatch):
    commit, visitor = phone.storage.commit, phone.visitor

    async def after_the_other_has_read(transaction):
        await asyncio.sleep(0)
        await commit(transaction)

    async def both():
        opening = (phone.home.importing.open_file(visitor, REAL_FILE) for _ in range(2))
        return await asyncio.gather(*opening)

    monkeypatch.setattr(phone.storage, "commit", after_the_other_has_read)
    assert phone.run(both()) == [ALL_OF_IT, Added("fox", 0, 0, [])]
    assert phone.saved()["turns"] == REAL["turns"]


def test_a_round_trip_brings_back_only_what_was_done_meanwhile(family, phone):
    play(family)
    phone.open(family.saved())
    phone.clock.time += A_DAY
    play(phone, "draw")
    play(family)
    assert family.open(phone.saved()) == Added("fox", 1, 1, [])
    assert phone.open(family.saved()) == Added("fox", 1, 0, [])
    assert phone.saved()["turns"] == family.saved()["turns"]
    assert len(family.saved()["turns"]) == 3


def test_two_turns_that_are_just_alike_both_stay(family, phone):
    family.move(family.deal(), "draw")
    phone.open(family.saved())
    family.move(family.deal(), "draw")
    first, second = family.saved()["turns"]
    assert first == second
    assert [phone.open(family.saved()).turns for _ in range(2)] == [1, 0]


@pytest.mark.parametrize("whose", [None, Whose("fox", is_same_child=False)])
def test_an_animal_with_other_work_is_asked_about_and_nothing_changes(family, whose):
    play(family)
    family.tap("bear")
    before = family.stored()
    assert family.open(REAL_FILE, whose) == Unrelated("fox")
    assert family.stored() == before


def test_an_animal_with_no_work_yet_is_not_asked_about(family):
    assert family.open(REAL_FILE) == ALL_OF_IT


def test_the_same_child_gets_both_lots_of_work(family):
    play(family)
    assert family.open(REAL_FILE, Whose("fox", is_same_child=True)) == ALL_OF_IT
    assert len(family.saved()["turns"]) == len(REAL["turns"]) + 1


def test_another_child_gets_a_free_animal_and_is_known_by_their_work_from_then_on(family, phone):
    play(family)
    own = family.saved()
    phone.open(REAL_FILE)
    assert family.open(REAL_FILE, Whose("cat", is_same_child=False)).animal == "cat"
    assert family.visitor.learner.animal == "cat"
    assert family.open(REAL_FILE) == Added("cat", 0, 0, [])
    assert phone.open(family.saved("cat")) == Added("fox", 0, 0, [])
    assert family.saved() == own


def test_a_run_that_is_less_far_on_is_left_behind(family, phone):
    solve_some(family, 1)
    old = family.saved()
    solve_some(family, 1)
    phone.open(family.saved())
    assert phone.open(old).runs == []
    assert phone.saved()["puzzles"] == family.saved()["puzzles"]


@pytest.mark.parametrize("skips", [2, 5], ids=["the same number", "a higher number"])
def test_an_old_tab_cannot_answer_a_puzzle_that_came_from_a_file(family, phone, skips):
    theirs = solve_some(family, 2)
    phone.tap("fox")
    phone.rng.seed(9)
    for number in range(skips + 1):
        in_old_tab = phone.run(phone.practice().move_on(number))
    assert phone.open(family.saved(), Whose("fox", True)).runs == ["zero-sum"]
    now = phone.run(phone.practice().current())
    assert now.attempt.puzzle == theirs.attempt.puzzle
    for number in range(in_old_tab.number + 1):
        assert phone.run(phone.practice().answer(number, "late", "1 - 2")) == now
    assert phone.open(family.saved()).runs == []
    assert family.open(phone.saved()).runs == []


def test_a_skill_at_a_level_that_the_file_lacks_is_kept(family):
    practice = family.practice("get9")
    family.run(practice.move_on(family.run(practice.start(PuzzleRequest("advanced"))).number))
    family.open(REAL_FILE, Whose("fox", True))
    assert {*family.run(practice.current()).skills} == {"beginner", "intermediate", "advanced"}


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_comeback_that_has_retired_does_not_revive(family, phone, plays_on):
    play(family, "draw")
    phone.open(family.saved())
    run = phone.run(phone.practice().current())
    for _ in range(3):
        phone.clock.time += 7 * A_DAY
        run, _ = comebacks_met(phone, run)
    if plays_on:
        play(family)
    assert phone.open(family.saved()).turns == plays_on
    assert phone.saved()["coming_back"] == []


def test_of_one_comeback_on_two_devices_the_one_met_last_counts(family, phone):
    play(family, "draw")
    phone.open(family.saved())
    run = phone.run(phone.practice().current())
    phone.clock.time += A_DAY
    comebacks_met(phone, run)
    play(family)
    assert phone.open(family.saved()).comebacks == 0
    assert family.open(phone.saved()).comebacks == 1
    assert [each["visits"] for each in family.saved()["coming_back"]] == [1]


def test_comebacks_from_a_fast_clock_push_out_none_of_the_learners_own(family):
    play(family, "draw")
    [own] = family.saved()["coming_back"]
    hands = [[card, other] for card in range(1, 7) for other in range(6, 11)]
    fast = [own | {"due_at": 9e9, "position": {"hand": hand, "row": [-6]}} for hand in hands]
    added = family.open(REAL | {"coming_back": fast}, Whose("fox", True))
    assert added.comebacks == MOST_KEPT - 1
    assert own in family.saved()["coming_back"]


def test_a_big_file_costs_more_of_a_visitors_share(phone):
    spent = []
    visitor = replace(phone.visitor, spend=spent.append)
    phone.run(phone.home.importing.open_file(visitor, REAL_FILE + b" " * 2_000_000))
    assert spent == ["opened-file"] * 3
