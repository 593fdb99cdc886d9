import pytest

from tests.tables.scenes import RICH_HAND, Scene, after_a_pass, reason
from zeronine.tables.commands import MOST_ANSWERS_KEPT, Command, StrangerError, handle, prompt_of

ZERO_SUM_DEAL = [8, -6, 3, 5, 1, 1, 2, 2, -2, 7, 4, 9]


def zero_sum(**options):
    return Scene("zero-sum", ["person", "person"], top_cards=ZERO_SUM_DEAL, **options)


def test_a_play_is_stored_as_canonical_text():
    scene = zero_sum()
    assert scene.send(0, "play", "８−6−2 = 0") == scene.table.seq
    assert scene.table.moves[-1].text == "[-2] +8 -6"


def test_a_repeated_id_gets_the_first_answer_and_changes_nothing():
    scene = zero_sum()
    prompt = prompt_of(scene.table)
    first = scene.send(0, "draw", command_id="same")
    scene.send(1, "draw")
    before = scene.table
    assert scene.send(0, "draw", command_id="same", prompt=prompt) == first
    assert scene.send(0, "play", "8-6-2", command_id="same") == first
    assert scene.table is before


def test_ids_belong_to_a_seat():
    scene = zero_sum()
    assert scene.send(0, "draw", command_id="1") < scene.send(1, "draw", command_id="1")


def test_a_wrong_answer_is_repeated_even_after_the_game_moves_on():
    scene = zero_sum()
    first = scene.send(0, "play", "8-2", command_id="wrong")
    assert reason(first) == "wrong-total"
    scene.send(0, "draw")
    assert scene.send(0, "play", "8-6-2", command_id="wrong") == first


def test_other_refusals_are_judged_afresh():
    scene = zero_sum()
    assert reason(scene.send(1, "draw", command_id="early")) == "not-now"
    scene.send(0, "draw")
    assert reason(scene.send(1, "draw", command_id="early")) is None


def test_a_late_command_is_never_applied_to_a_later_turn():
    scene = zero_sum()
    old = prompt_of(scene.table)
    scene.send(0, "draw")
    scene.send(1, "draw")
    assert reason(scene.send(0, "draw", prompt=old)) == "late"
    assert len(scene.log) == 2


@pytest.mark.parametrize(
    ("seat", "action", "text", "expected"),
    [
        (0, "play", "8-2", "wrong-total"),
        (0, "play", "x" * 5000, "unreadable"),
        (0, "draw", None, "must-play"),
        (0, "pass", None, "not-now"),
        (0, "throw", None, "not-now"),
        (1, "draw", None, "not-now"),
    ],
)
def test_no_refusal_changes_any_view(seat, action, text, expected):
    scene = zero_sum(rules={"must_play": True})
    before = [scene.view(0), scene.view(1)]
    assert reason(scene.send(seat, action, text)) == expected
    assert [scene.view(0), scene.view(1)] == before


def test_endless_wrong_answers_do_not_grow_the_log_for_ever():
    scene = zero_sum()
    for _ in range(MOST_ANSWERS_KEPT + 5):
        assert reason(scene.send(0, "play", "8-2")) == "wrong-total"
    assert len(scene.entries) == 2 + MOST_ANSWERS_KEPT
    assert reason(scene.send(0, "play", "8-6-2")) is None


@pytest.mark.parametrize(("holder", "seat"), [("nobody", None), ("p1", 0), ("p0", 7), ("p0", -2)])
def test_only_a_seats_holder_can_play_it(holder, seat):
    table = zero_sum().table
    with pytest.raises(StrangerError):
        handle(table, Command(holder, "id", prompt_of(table), "draw", seat=seat), 0)


def test_one_steal_window_is_one_prompt():
    scene = after_a_pass(["person"] * 3)
    window = prompt_of(scene.table)
    scene.send(2, "claim")
    assert reason(scene.send(1, "claim")) == "not-now"
    assert reason(scene.send(1, "decline")) == "not-now"
    scene.send(2, "decline")
    scene.send(1, "claim")
    assert prompt_of(scene.table) == window
    scene.send(1, "play", "6+3")
    assert prompt_of(scene.table) != window


def test_an_in_turn_steal_is_offered_round_the_table():
    scene = after_a_pass(["person"] * 3, steals="in-turn")
    assert scene.view(2)["waiting"] == [1]
    assert scene.view(2)["actions"] == ()
    assert reason(scene.send(2, "claim")) == "not-now"
    scene.send(1, "decline")
    assert scene.view(2)["actions"] == ("claim", "decline")


def test_a_steal_after_a_one_die_play_needs_both_dice():
    scene = Scene("get9", ["person", "person"], top_cards=RICH_HAND)
    scene.send(0, "throw", dice="+-")
    scene.send(0, "play", "6+3")
    scene.send(1, "claim")
    assert scene.view(1)["min_dice"] == scene.view(1)["position"]["min_dice"] == 2
    assert reason(scene.send(1, "play", "11-2")) == "wrong-dice"
    scene.send(1, "play", "6+3 and 11-2")
    assert scene.view(1)["scores"] == (0, 4)
