import json
from random import Random
from statistics import fmean

import pytest

from benchmarks.learners import LEARNERS, SETTINGS, practise
from zeronine.games import GAMES
from zeronine.tutor.skill import (
    EASIEST,
    HARDEST,
    Skill,
    after_puzzle,
)


def change(skill, difficulty, right):
    return after_puzzle(skill, difficulty, right).difficulty - skill.difficulty


def test_one_miss_undoes_four_right_answers():
    settled = Skill(1.0, misses=20)
    assert change(settled, 1.0, True) > 0
    assert change(settled, 1.0, False) == pytest.approx(-4 * change(settled, 1.0, True))


def test_a_result_that_was_to_be_expected_changes_little():
    skill = Skill(1.0, misses=3)
    assert 0 <= change(skill, 0.1, True) < change(skill, 1.0, True) / 5
    assert 0 >= change(skill, 2.5, False) > change(skill, 1.0, False) / 5


@pytest.mark.parametrize(("right", "end"), [(True, HARDEST), (False, EASIEST)])
def test_a_long_run_stops_at_the_end_of_the_scale(right, end):
    skill = Skill()
    for _ in range(50):
        skill = after_puzzle(skill, skill.difficulty, right)
    assert skill.difficulty == end


def test_a_skill_can_be_stored():
    skill = after_puzzle(Skill(1.5, 2), 1.4, False)
    assert Skill.from_json(json.loads(json.dumps(skill.to_json()))) == skill


@pytest.mark.parametrize(("title", "name", "rules"), SETTINGS, ids=[each[0] for each in SETTINGS])
def test_simulated_learners_settle_near_four_in_five_each_at_their_own_level(title, name, rules):
    levels = []
    for skill in ("low", "middle", "high"):
        rng = Random(title + skill)
        runs = [[*practise(GAMES[name], rules, LEARNERS[skill], rng)] for _ in range(10)]
        settled = [outcome for run in runs for outcome in run[20:]]
        assert 0.7 <= fmean(outcome.right for outcome in settled) <= 0.9
        levels.append(fmean(outcome.difficulty for outcome in settled))
    assert levels[0] + 0.25 < levels[1] < levels[2] - 0.25
