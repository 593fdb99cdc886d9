import json

import pytest

from tests.tables.scenes import POOR_HAND, RICH_HAND, Scene
from zeronine.tables import log
from zeronine.tables.opening import rematch_seats
from zeronine.tables.view import table_view

TABLES = [
    ("zero-sum", ["person", "easy", "person"], {"rules": {"must_play": True}}),
    ("zero-sum", ["shared", "shared", "hard"], {"tell_no_play": True, "pace": "steady"}),
    ("get9", ["person", "medium", "person"], {"tell_no_play": True, "bots_wait": True}),
    ("get9", ["shared", "shared", "random"], {"rules": {"level": "advanced", "join": True}}),
    ("get9", ["person"] * 4, {"steals": "in-turn", "steal_seconds": 30, "turn_seconds": 90}),
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "kinds", "options"), TABLES)
def test_a_table_read_back_from_its_entries_is_the_same_table(game, kinds, options, seed):
    scene = Scene(game, kinds, seed=seed, **options)
    while not scene.table.over:
        scene.play_on()
        if scene.table.over or scene.table.seq % 9 == 0:
            assert log.restore(json.loads(json.dumps(scene.entries))) == scene.table
    assert scene.table.record().final_state() == scene.table.state


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "kinds", "options"), TABLES)
def test_tables_that_differ_only_in_hidden_cards_send_the_same_bytes(game, kinds, options, seed):
    scene = Scene(game, kinds, seed=seed, **options)
    while not scene.table.over:
        table, state = scene.table, scene.table.state
        if game == "get9":
            twin = state._replace(deck=(12,) * len(state.deck))
        else:
            seat = scene.view(0)["seat"]
            hands = [
                hand if at == seat else (10,) * len(hand) for at, hand in enumerate(state.hands)
            ]
            twin = state._replace(hands=tuple(hands), stock=(10,) * len(state.stock))
        twin_view = table_view(table._replace(state=twin, deck=()), "p0", scene.now)
        assert json.dumps(twin_view) == json.dumps(scene.view(0))
        scene.play_on()


def test_a_shared_device_sees_only_the_hand_whose_turn_it_is():
    scene = Scene("zero-sum", ["shared", "shared", "easy"], pace="slow")
    for seat in (0, 1):
        assert scene.view(0)["seat"] == seat
        assert scene.view(0)["position"]["hand"] == scene.table.state.hands[seat]
        scene.send(seat, "draw")
    assert scene.view(0)["seat"] is None
    assert scene.view(0)["position"]["hand"] == ()


@pytest.mark.parametrize(
    ("hand", "dice", "outlook"),
    [
        (RICH_HAND, "+-", "plain"),
        (POOR_HAND, "+-", "none"),
        ([5, 5, 1, 1, 1, 1, 1, 1], "--", "tricky"),
    ],
)
def test_the_player_is_told_whether_there_is_a_play(hand, dice, outlook):
    deal = [*hand, 5, 5, 5, 5, 7, 7, 7, 7, 0]
    told, untold = (
        Scene("get9", ["person"] * 2, top_cards=deal, tell_no_play=on) for on in (True, False)
    )
    for scene in (told, untold):
        scene.send(0, "throw", dice=dice)
    assert told.view(0)["outlook"] == outlook
    assert "outlook" not in told.view(1)
    assert "outlook" not in untold.view(0)


def test_the_end_shows_the_piles_and_the_biggest_play():
    scene = Scene("zero-sum", ["person", "greedy"])
    while not scene.table.over:
        scene.play_on()
    view = scene.view(0)
    sizes = [len(move.text.split()) for move in scene.table.moves if move.text]
    assert tuple(map(len, view["result"]["piles"])) == view["scores"]
    assert len(view["result"]["best"]["cards"]) == max(sizes)


def test_a_rematch_rotates_the_first_seat_and_keeps_the_running_score():
    scene = Scene("zero-sum", ["person", "greedy", "easy"])
    while not scene.table.over:
        scene.play_on()
    seats, winners = scene.table.seats, scene.table.state.winners
    again = rematch_seats(scene.table)
    assert [seat.animal for seat in again] == [seats[index].animal for index in (1, 2, 0)]
    assert [seat.wins for seat in again] == [int(index in winners) for index in (1, 2, 0)]
