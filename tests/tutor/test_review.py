import json

import pytest

from tests.tables.scenes import RICH_HAND, Scene, after_a_pass
from zeronine.tutor.review import review


def saved(scene):
    return json.loads(json.dumps(scene.table.record().to_json()))


def test_a_steal_gives_away_the_missed_play_before_it():
    scene = after_a_pass(["person", "person"])
    scene.send(1, "claim")
    scene.send(1, "play", "6 + 3")
    missed, steal = review(saved(scene))["steps"]
    assert missed["best_answers"] == [0]
    assert (steal["found_answers"], steal["best_answers"]) == ([0], [0])


def test_the_best_play_of_a_turn_gives_away_the_missed_steal_after_it():
    scene = Scene("get9", ["person", "person"], top_cards=RICH_HAND)
    scene.send(0, "throw", dice="+-")
    scene.send(0, "play", "6 + 3")
    scene.send(1, "decline")
    smaller, _ = review(saved(scene))["steps"]
    assert (smaller["found_answers"], smaller["best_answers"]) == ([], [1])


@pytest.mark.parametrize(("rung", "found"), [(4, 1), (5, 0)])
def test_a_play_that_a_hint_gave_away_is_not_found(rung, found):
    scene = Scene("get9", ["person", "person"], top_cards=RICH_HAND, coach=True)
    scene.send(0, "throw", dice="+-")
    assert scene.hint(0, rung) == scene.table.seq
    scene.send(0, "play", "6 + 3")
    tally = review(saved(scene))["tallies"][0]
    assert (tally["found"], tally["shown"]) == (found, 1 - found)


def test_a_saved_game_gives_no_credit_for_a_bot_that_stood_in():
    scene = Scene("get9", ["person", "person"], top_cards=RICH_HAND, host="p0")
    scene.send(0, "throw", dice="+-")
    scene.manage("p0", "to-bot", 0, "greedy")
    assert scene.table.state.scores[0] > 0
    assert review(saved(scene))["tallies"][0]["found"] == 0
