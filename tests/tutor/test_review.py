import json

import pytest

from tests.tables.scenes import RICH_HAND, Scene, after_a_pass
from zeronine.tables import log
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


def thrown(**first_seat):
    people = ["person", "person"]
    first_seat = {"learner": "fox", **first_seat}
    scene = Scene("get9", people, top_cards=RICH_HAND, coach=True, first_seat=first_seat)
    scene.send(0, "throw", dice="+-")
    return scene


@pytest.mark.parametrize(("text", "shown"), [("3 + 6", True), ("11 - 2", False)])
def test_only_the_play_that_the_hint_showed_counts_as_shown(text, shown):
    scene = thrown()
    scene.hint(0, 5, shown=(6, 3))
    scene.send(0, "play", text)
    assert review(saved(scene))["steps"][0]["shown"] is shown
    assert log.restore(json.loads(json.dumps(scene.entries))).record() == scene.table.record()


def test_each_play_that_the_last_hint_shows_is_noted_once():
    scene = thrown()
    for cards in [(6, 3), (11, 2), (3, 6)]:
        scene.hint(0, 5, shown=cards)
    assert [entry["shown"] for entry in scene.entries if "shown" in entry] == [[3, 6], [2, 11]]


def test_a_first_play_owes_nothing_to_the_hints_for_a_bigger_one():
    scene = thrown()
    scene.send(0, "play", "6 + 3", page=True)
    scene.hint(0, 5, shown=(6, 3, 11, 2))
    scene.send(0, "play", "6 + 3", page=True)
    assert review(saved(scene))["steps"][0]["shown"] is False
    assert [(turn["found"], turn["hints"]) for turn in scene.turns] == [(2, 0)]


def test_a_teams_copied_play_is_still_shown_after_the_partners_go():
    scene = thrown(partner="frog")
    scene.hint(0, 5, shown=(6, 3))
    for _ in range(2):
        scene.send(0, "play", "6 + 3", page=True)
    assert review(saved(scene))["steps"][0]["shown"] is True


def test_a_missed_step_knows_what_the_hint_showed_to_its_own_player():
    scene = thrown()
    scene.hint(0, 5, shown=(6, 3))
    scene.send(0, "pass")
    scene.send(1, "decline")
    assert [step["seen"] for step in review(saved(scene))["steps"]] == [[[3, 6]], []]


@pytest.mark.parametrize("hinted", [7, [None], [{"before": 1, "cards": ["6", 3]}], [{"cards": []}]])
def test_hinted_plays_that_cannot_be_read_are_ignored(hinted):
    record = saved(after_a_pass(["person", "person"]))
    record["table"]["hinted"] = hinted
    assert review(record)["steps"][0]["seen"] == []
