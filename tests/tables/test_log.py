import json

import pytest

from tests.tables.scenes import RICH_HAND, Scene, reason
from tests.work import calls_in
from zeronine.tables import log


def coached(coach=True, **seat):
    scene = Scene(
        "get9", ["person"] * 2, top_cards=RICH_HAND, host="p0", first_seat=seat, coach=coach
    )
    scene.send(0, "throw", dice="+-")
    return scene


def restart(scene):
    scene.table = log.restore(json.loads(json.dumps(scene.entries)))


@pytest.mark.parametrize("seconds", [3600.0, -3600.0])
def test_setting_the_clock_moves_a_tables_times_and_nothing_else(seconds):
    scene = Scene("zero-sum", ["person", "person"])
    scene.wait(5)
    scene.send(0, "draw")
    before = scene.table
    scene.keep(log.extended(before, log.clock_set(seconds, 7 + seconds)))
    assert scene.entries[-1] == {"kind": "clock-set", "at": 7 + seconds, "by": seconds}
    assert log.restore(scene.entries) == before._replace(
        entries=before.entries + 1,
        changed_at=5 + seconds,
        asked_at=5 + seconds,
        came_back_at=seconds,
    )


def test_loading_a_table_judges_no_wrong_answer():
    scene = coached()
    for text in ("3-12", "6+2", "1?1?1", "x" * 300):
        scene.send(0, "play", text)
    calls = calls_in(lambda: restart(scene))
    assert calls["judge"] == 0
    assert scene.table.tries.wrong == ("3-12", "6+2", "1?1?1", "x" * 201)


def test_loading_a_table_searches_for_no_question():
    scene = coached()
    assert reason(scene.send(0, "play", "6+3", page=True)) == "asked"
    assert calls_in(lambda: restart(scene))["question"] == 0
    assert scene.view(0)["question"]["words"] == "Can you use both dice?"


@pytest.mark.parametrize(("coach", "text"), [(False, "3-12"), (True, "1?1?1,1+1")])
def test_a_new_wrong_answer_is_judged_once(coach, text):
    scene = coached(coach)
    once = calls_in(lambda: scene.table.state.view(0).judge(text))["judge"]
    assert calls_in(lambda: scene.send(0, "play", text))["judge"] == once


@pytest.mark.parametrize("seat", [{}, {"coach": False}, {"partner": "bear"}])
@pytest.mark.parametrize("text", ["3-12", "5+4", "x" * 300, "6+3"])
def test_a_repeated_id_gets_its_first_answer_after_a_restart_in_a_later_turn(seat, text):
    scene = coached(**seat)
    first = scene.send(0, "play", text, command_id="same", page=True)
    scene.send(0, "play", "6+3 and 11-2")
    restart(scene)
    assert scene.send(0, "pass", command_id="same") == first


def test_a_stored_wrong_answer_that_is_now_right_is_not_played_until_it_is_sent_again():
    scene = coached()
    scene.send(0, "play", "6+2", command_id="same")
    scene.entries[-1]["text"] = "6+3"
    restart(scene)
    assert scene.log == [(0, "throw")]
    assert reason(scene.send(0, "play", "6+3", command_id="same")) is None


def test_following_entries_leaves_the_earlier_tables_answers_alone():
    scene = coached()
    before, known = scene.table, set(scene.table.answers)
    scene.send(0, "play", "6+2")
    assert set(before.answers) == known
