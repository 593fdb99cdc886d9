import pytest

from tests.tables.scenes import POOR_HAND, RICH_HAND, Scene, after_a_pass


def test_without_options_bots_move_at_once_and_nobody_is_hurried():
    scene = Scene("zero-sum", ["greedy", "easy", "person"])
    assert [seat for seat, _ in scene.log] == [0, 1]
    assert scene.due is None


def test_a_paced_bot_waits_longer_after_a_play_so_that_it_can_be_read():
    def pause(action, text=None):
        scene = Scene(
            "zero-sum", ["person", "easy"], top_cards=[2, 3, 4, 5, 1, 1, 2, 3, -2], pace="steady"
        )
        scene.send(0, action, text)
        assert len(scene.log) == 1
        return scene.due.at

    assert pause("play", "2-2") > pause("draw") + 2


def test_a_paced_bot_moves_when_its_time_comes_and_not_before():
    scene = Scene("zero-sum", ["easy", "person"], pace="steady")
    scene.wait(scene.due.at - 0.01)
    assert scene.log == []
    scene.wait(0.02)
    assert len(scene.log) == 1


@pytest.mark.parametrize("steals", ["race", "in-turn"])
def test_bots_wait_until_the_people_have_declined(steals):
    scene = after_a_pass(["person", "greedy", "person"], steals=steals, bots_wait=True)
    scene.wait(1000)
    assert scene.log[-1] == (0, "pass")
    scene.send(2, "decline")
    assert scene.log[3:5] == [(1, "claim"), (1, "play")]


def test_without_options_a_bot_joins_the_race():
    assert after_a_pass(["person", "person", "greedy"]).log[2] == (2, "claim")


def test_a_hopeless_steal_is_declined_for_everyone_in_an_ordinary_record():
    scene = after_a_pass(["person", "person", "easy"], POOR_HAND, tell_no_play=True, pace="slow")
    assert scene.log[1:] == [(0, "pass"), (1, "decline"), (2, "decline")]
    assert scene.view(1)["events"][-1]["kind"] == "passed"


def test_without_options_nothing_is_declined_for_anyone():
    assert after_a_pass(["person", "person"], POOR_HAND).table.waiting == (1,)


def test_a_play_that_nobody_could_steal_scores_at_once():
    scene = Scene(
        "get9",
        ["person"] * 2,
        top_cards=[0] * 5 + [6, 3, 12] + [7] * 6 + [8, 8, 12],
        tell_no_play=True,
    )
    scene.send(0, "throw", dice="++")
    scene.send(0, "play", "6+3")
    assert scene.table.state.contested  # 6 + 3 + 0 would steal it.
    scene = Scene(
        "get9",
        ["person"] * 2,
        top_cards=[12] * 6 + [6, 3] + [7] * 6 + [8, 8, 11],
        tell_no_play=True,
    )
    scene.send(0, "throw", dice="++")
    scene.send(0, "play", "6+3")
    assert scene.view(0)["scores"] == (2, 0)
    assert scene.view(0)["last_play"]["kind"] == "kept"


def test_an_unanswered_race_runs_out_for_everyone_together():
    scene = after_a_pass(["person"] * 4, steal_seconds=30)
    scene.wait(29)
    scene.send(2, "decline")
    scene.wait(1)
    assert scene.log[2:] == [(2, "decline"), (1, "decline"), (3, "decline")]


def test_each_in_turn_offer_has_its_own_time():
    scene = after_a_pass(["person"] * 3, steal_seconds=30, steals="in-turn")
    scene.wait(30)
    scene.wait(29)
    assert scene.table.waiting == (2,)
    assert scene.view(0)["clock"] == {"allowed": 30, "left": 1}


def test_a_claim_gets_double_time_and_then_the_window_reopens_afresh():
    scene = after_a_pass(["person"] * 3, steal_seconds=30)
    scene.wait(20)
    scene.send(1, "claim")
    scene.wait(59)
    assert scene.table.waiting == (1,)
    scene.wait(1)
    assert scene.table.waiting == (2,)
    assert scene.due.at == scene.now + 30


def test_a_steal_clock_never_hurries_a_players_own_turn():
    scene = Scene("get9", ["person"] * 2, top_cards=RICH_HAND, steal_seconds=30)
    scene.send(0, "throw", dice="+-")
    assert scene.due is None


def test_a_turn_timer_gives_the_turn_up_and_a_wrong_answer_does_not_reset_it():
    scene = Scene("zero-sum", ["person"] * 2, turn_seconds=30)
    scene.wait(20)
    scene.send(0, "play", "1")
    scene.wait(10)
    assert scene.log == [(0, "draw")]
    assert scene.view(1)["events"][-1]["timed_out"]


def test_a_turn_timer_plays_the_easiest_play_where_drawing_is_forbidden():
    deal = [8, -6, 2, 5, 1, 1, 3, 3, -2, 7, 10, 9]
    scene = Scene(
        "zero-sum", ["person"] * 2, rules={"must_play": True}, top_cards=deal, turn_seconds=5
    )
    scene.wait(5)
    assert scene.table.moves[0].text == "[-2] +2"
