import asyncio
from dataclasses import replace

import pytest

from zeronine.core.clearing import Layout
from zeronine.games import GAMES
from zeronine.home.coaching import HintRequest
from zeronine.home.ports import PuzzleStep
from zeronine.offline.learners import DeviceLearners
from zeronine.tutor.climb import Climb, Peak
from zeronine.tutor.practice import Run
from zeronine.tutor.skill import Skill

PEAK = Peak(GAMES["zero-sum"], 1)
DEALT = Layout((-7, 1, 3), (-4, 7, -3))
DEAD_END, FIRST, SECOND, WRONG = "[-3] +3", "[+7] -7", "[-4] +3 +1", "[-4] +3"


class Climber:
    def __init__(self, family):
        self.family, self.learners = family, DeviceLearners(family.storage)
        self.learner = family.visitor.learner
        self.store(PEAK.key, Climb(PEAK, DEALT).to_json())
        self.climbing = family.home.summit.climbing(family.visitor, self.learner, PEAK)

    def store(self, key, body):
        self.family.run(self.learners.keep_step(PuzzleStep(self.learner.id, key, 0, None, body)))

    @property
    def climb(self):
        return self.family.run(self.climbing.current())

    def take(self, step, *arguments):
        return self.family.run(getattr(self.climbing, step)(self.climb.moment, *arguments))

    def play(self, *texts):
        return [self.take("answer", f"{self.climb.moment} {text}", text) for text in texts][-1]

    def hint(self, rung):
        return self.take("hint", HintRequest(rung, {}, None, False))[1]

    @property
    def awards(self):
        scores = self.family.run(self.family.home.albums.awards(self.family.visitor, self.learner))
        return {key: score for key, score in scores.items() if not key.startswith("looked:")}

    @property
    def turns(self):
        return self.family.saved()["turns"]


@pytest.fixture
def fox(family):
    return Climber(family)


def test_a_dead_end_is_praised_and_taking_it_back_costs_nothing(fox):
    assert fox.play(DEAD_END).reply["words"] == "Yes! 3 − 3 is 0."
    assert fox.play(FIRST).is_stuck
    fox.take("take_back")
    assert fox.take("take_back").layout == DEALT
    assert "rank" in fox.play(FIRST, SECOND).risen
    assert fox.awards == {
        "clear:zero-sum:1": 2,
        "rank": 3,
        "best:puzzle:zero-sum": 8,
        "best:hand:zero-sum": 3,
    }


def test_a_play_is_one_turn_however_often_it_is_made(fox):
    for _ in range(3):
        fox.play(DEAD_END)
        fox.take("take_back")
    fox.play(FIRST, SECOND)
    assert [(turn["kind"], *turn["details"]["plays"]) for turn in fox.turns] == [
        ("puzzle", text) for text in (DEAD_END, FIRST, SECOND)
    ]


@pytest.mark.parametrize("aid", [lambda fox: fox.hint(1), lambda fox: fox.play(WRONG)])
def test_help_clears_the_height_but_earns_no_rank(fox, aid):
    aid(fox)
    fox.play(FIRST, SECOND)
    assert fox.awards == {"clear:zero-sum:1": 1}


def test_a_hint_in_a_dead_end_says_to_take_back_and_is_help(fox):
    fox.play(DEAD_END)
    assert "Take back" in fox.hint(5)["words"]
    assert fox.take("take_back").aided


def test_a_hint_stays_with_the_next_new_play_through_a_take_back(fox):
    fox.play(FIRST)
    fox.hint(5)
    fox.take("take_back")
    fox.play(SECOND, FIRST)
    assert [turn["hints"] for turn in fox.turns] == [0, 5]


@pytest.mark.parametrize("text", ["banana", "+3", "+3 +1"])
def test_a_stray_tap_does_not_cost_her_the_rank(fox, text):
    assert not fox.play(text).aided


def test_a_hand_left_after_a_wrong_answer_keeps_its_slip(fox):
    fox.play(WRONG)
    assert fox.take("deal_again").dealt != DEALT
    (turn,) = fox.turns
    assert (turn["details"]["ending"], turn["details"]["wrong"][0]["text"]) == ("skipped", WRONG)


def test_an_old_tab_changes_nothing(fox):
    old, climbing = fox.climb.moment, fox.climbing
    now = fox.play(FIRST)
    for step in (
        climbing.answer(old, "a", SECOND),
        climbing.take_back(old),
        climbing.deal_again(old),
    ):
        assert fox.family.run(step) == now
    assert fox.family.run(climbing.hint(old, HintRequest(1, {}, None, False))) == (now, None)


def test_of_two_tabs_that_play_at_once_one_counts(fox):
    async def both():
        plays = (fox.climbing.answer(1, text, text) for text in (FIRST, DEAD_END))
        return await asyncio.gather(*plays)

    one, other = fox.family.run(both())
    assert one == other
    assert len(fox.turns) == 1


def test_starting_again_keeps_an_unfinished_hand_and_replaces_a_cleared_one(fox):
    begun = fox.play(FIRST)
    assert fox.family.run(fox.climbing.start()) == begun
    cleared = fox.play(SECOND)
    assert fox.take("take_back") == cleared
    assert not fox.family.run(fox.climbing.start()).played


def test_a_saved_file_carries_the_rank_to_another_device(fox, phone):
    fox.play(FIRST, SECOND)
    phone.open(fox.family.saved())
    assert {"key": "rank", "score": 3} in phone.saved()["awards"]


def test_puzzles_from_before_there_were_ranks_count(fox):
    run = replace(Run(PEAK.game), skills={"": Skill(2.2)}, solved=22)
    fox.store("zero-sum", run.to_json())
    assert fox.awards == {"rank": 4, "best:puzzle:zero-sum": 13}
