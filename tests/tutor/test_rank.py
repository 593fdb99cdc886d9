from random import Random

import pytest

from zeronine.games import GAMES
from zeronine.tutor.rank import RANKS, awards_for, bests_of, rank_of
from zeronine.tutor.skill import Skill, after_puzzle, hardest_proved

GET9 = GAMES["get9"]


@pytest.mark.parametrize(
    ("difficulty", "rank", "hardness"),
    [(0.1, 1, 1), (0.3, 2, 3), (0.69, 2, 6), (0.7, 3, 7), (2.3, 6, 23), (4.2, 8, 42), (50, 8, 99)],
)
def test_a_harder_puzzle_earns_a_higher_rank(difficulty, rank, hardness):
    assert awards_for(GET9, difficulty, True) == {"rank": rank, "best:puzzle:get9": hardness}


def test_a_puzzle_solved_with_help_earns_nothing():
    assert awards_for(GET9, 3.0, False) == {}


def test_scores_from_a_file_are_clamped_and_unknown_ones_ignored():
    assert [rank_of(each) for each in ({}, {"rank": -4}, {"rank": 10**9})] == [
        RANKS[0],
        RANKS[0],
        RANKS[-1],
    ]
    bests = bests_of({"best:puzzle:get9": 10**9, "best:hand:get9": -1, "best:hand:chess": 5})
    assert bests == [("puzzle", GET9, 99)]


@pytest.mark.parametrize("reach", [0.1, 0.5, 1.5, 3.0])
def test_a_skill_never_proves_a_harder_puzzle_than_was_solved(reach):
    for seed in range(20):
        rng, skill, solved, hardest = Random(seed), Skill(), 0, 0.0
        for _ in range(500):
            difficulty = min(reach, max(0.05, skill.difficulty + rng.uniform(-0.2, 0.2)))
            right = rng.random() >= seed / 40
            skill, solved = after_puzzle(skill, difficulty, right), solved + right
            hardest = max(hardest, right * difficulty)
            assert hardest_proved(skill, solved) <= hardest


def test_a_skill_that_rose_quickly_proves_most_of_itself():
    assert 1.1 < hardest_proved(Skill(2.0), solved=22) < 2.0
