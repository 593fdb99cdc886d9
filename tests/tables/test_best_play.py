from tests.tables.scenes import RICH_HAND, Scene


def test_a_steal_is_as_big_as_its_own_cards_and_not_all_that_it_takes():
    top = [6, 3, 11, 4, 2, 0, 0, 0, 5, 4, 11, 2, 1, 1, 1, 1, 0, 12]
    scene = Scene("get9", ["person", "person"], top_cards=top)
    scene.send(0, "throw", dice="+-")
    scene.send(0, "play", "6 + 3")
    scene.send(1, "claim")
    scene.send(1, "play", "11 - 4 + 2")
    assert len(scene.table.best_play["cards"]) == 5
    scene.send(1, "throw", dice="+-")
    scene.send(1, "play", "5 + 4 and 11 - 2")
    assert scene.table.best_play["kind"] == "scored"


def test_a_bot_that_stands_in_earns_its_person_no_best_play():
    scene = Scene("get9", ["person", "person"], top_cards=RICH_HAND, host="p0")
    scene.send(0, "throw", dice="+-")
    scene.manage("p0", "to-bot", 0, "greedy")
    assert scene.table.state.scores[0] > 0
    assert scene.table.best_play is None
