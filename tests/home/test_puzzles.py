import pytest

from tests.home.family import DEAL
from zeronine.core.clock import A_DAY
from zeronine.home.coaching import HintRequest
from zeronine.home.errors import NotNowError
from zeronine.tutor.practice import PuzzleRequest

FINDING = PuzzleRequest(kind="find")


def comebacks_met(family, run):
    """Three puzzles on: the run, and how many of them had come back."""
    met = 0
    for _ in range(3):
        run = family.run(family.practice().move_on(run.number))
        if run.attempt.comeback:
            assert sorted(run.rules_and_view(run.attempt)[1].position()["hand"]) == sorted(DEAL[:4])
            assert family.solve(run).attempt.done
            met += 1
    return run, met


def test_a_missed_play_comes_back_after_one_three_and_seven_days_and_then_retires(family):
    family.move(family.deal(), "draw")
    days_back, run = [], family.run(family.practice().current())
    for day in range(20):
        run, met = comebacks_met(family, run)
        days_back += [day] * met
        family.clock.time += A_DAY
    assert days_back == [1, 4, 11]


def test_a_miss_made_while_the_clock_was_years_fast_still_comes_back(family):
    family.clock.jump(700 * A_DAY)
    family.move(family.deal(), "draw")
    family.clock.jump(-700 * A_DAY)
    runs = [family.run(family.practice().move_on(number)) for number in range(3)]
    assert sum(run.attempt.comeback is not None for run in runs) == 1


def test_puzzles_get_harder_with_right_answers_and_each_counts_once(family):
    def skill():
        return family.saved()["puzzles"][0]["skills"][""]["level"]

    practice = family.practice()
    run, skills = family.run(practice.start(FINDING)), []
    for solved in range(1, 4):
        assert family.run(practice.current()).attempt.puzzle == run.attempt.puzzle
        assert [family.solve(run).solved for _ in range(2)] == [solved] * 2
        skills.append(skill())
        for _ in range(2):
            following = family.run(practice.move_on(run.number))
        assert following.number == run.number + 1
        run = following
    assert skills[0] < skills[1] < skills[2]
    family.run(practice.move_on(run.number))
    assert skill() < skills[2]


def test_going_back_to_the_menu_does_not_skip_a_puzzle(family):
    practice = family.practice("get9")
    first, again = (family.run(practice.start(PuzzleRequest("beginner"))) for _ in range(2))
    assert (again.number, again.attempt.puzzle) == (first.number, first.attempt.puzzle)
    assert family.saved()["turns"] == []


def test_puzzles_opened_without_the_menu_are_at_the_first_level(family):
    assert family.run(family.practice("get9").current()).request.level == "beginner"


def test_a_hint_for_a_puzzle_that_is_over_is_refused_and_counts_against_no_other(family):
    practice = family.practice()
    old = family.run(practice.start(FINDING))
    family.run(practice.move_on(old.number))
    with pytest.raises(NotNowError):
        family.run(practice.hint(old.number, HintRequest(1)))
    assert family.run(practice.current()).attempt.tries.hints == 0
