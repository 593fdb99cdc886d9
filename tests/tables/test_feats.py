"""What the result says that each seat did well."""

import pytest

from tests.tables.scenes import POOR_HAND, RICH_HAND, Scene
from zeronine.tables.feats import NO_FEATS
from zeronine.tables.log import restore


def played_out(scene):
    while not scene.table.over:
        scene.play_on()
    return scene.view(0)["result"]["feats"]


@pytest.mark.parametrize("seed", range(4))
def test_each_seat_has_its_own_plays_counted_and_its_biggest_kept(seed):
    scene = Scene("zero-sum", ["person", "greedy", "easy"], seed=seed)
    for seat, feats in enumerate(played_out(scene)):
        sizes = [len(m.text.split()) for m in scene.table.moves if m.text and m.seat == seat]
        assert (feats["plays"], feats["steals"]) == (len(sizes), 0)
        assert (len(feats["best"]["cards"]) if feats["best"] else 0) == max(sizes, default=0)
    assert restore(scene.entries).feats == scene.table.feats


def test_a_play_that_is_stolen_is_still_hers_and_the_steal_is_the_thiefs():
    scene = Scene("get9", ["person", "person"], top_cards=[*RICH_HAND, *POOR_HAND, 4])
    scene.send(0, "throw", dice="+-")
    scene.send(0, "play", "6 + 3")
    scene.send(1, "claim")
    scene.send(1, "play", "11 - 4 + 2")
    told = [(f["plays"], f["steals"], f["best"]["shown"]) for f in scene.table.feats.values()]
    assert told == [(1, 0, "6 + 3 = 9"), (1, 1, "(11 − 4) + 2 = 9")]


def test_a_bot_that_stands_in_earns_her_no_praise():
    scene = Scene("zero-sum", ["person", "greedy"], first_seat={"bot": "greedy"})
    feats = played_out(scene)
    assert scene.table.state.scores[0] > 0
    assert feats[0] == NO_FEATS
