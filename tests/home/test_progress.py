import pytest

from zeronine.core.coach import Fact
from zeronine.games import GAMES
from zeronine.home.coaching import HintRequest
from zeronine.home.errors import NotFoundError
from zeronine.home.visitor import Visitor
from zeronine.offline.preferences import LoadedPreferences


def facts(family, state):
    progress = family.progress()
    cells = (cell for sign in "+-*/" for row in progress.grid(sign) for cell in row)
    return {"{1}{0}{2}={3}".format(c.fact[0], *c.numbers) for c in cells if c.state == state}


@pytest.mark.parametrize(("hinted", "state"), [(False, "used"), (True, "hinted")])
def test_facts_reached_with_a_hint_are_kept_apart(family, hinted, state):
    table = family.deal()
    play = family.command(table, "play", "8-6-2")
    if hinted:
        asked = (table, 0, play.prompt, HintRequest(1))
        family.run(family.home.coaching.hint_at_table(family.visitor, *asked))
    first, again = (family.run(family.home.tables.submit(table, play)) for _ in range(2))
    assert first == again
    assert len(family.saved()["turns"]) == 1
    assert facts(family, state) == {"8-6=2", "2-2=0"}
    assert facts(family, "used" if hinted else "hinted") == set()
    assert "3*3=9" in facts(family, "out-of-reach")
    assert "3+4=7" in facts(family, "not-yet")


def test_only_operations_that_are_within_reach_or_practised_have_a_grid(family):
    family.move(family.deal(), "play", "8-6-2")
    progress = family.progress()
    assert progress.operations == ["+", "-"]
    progress.hinted.add(Fact("*", 3, 3))
    assert progress.operations == ["+", "-", "*"]


def test_children_on_one_device_are_apart(family):
    family.move(family.deal(), "play", "8-6-2")
    family.tap("bear")
    assert facts(family, "used") == set()
    assert family.home.playing.first_choices(family.visitor, GAMES["get9"]).seats[0] == "bear"


def test_another_device_can_neither_save_nor_delete_an_animal(family):
    family.move(family.deal(), "play", "8-6-2")
    animals = family.home.animals
    theirs = family.run(animals.on_device("phone"))
    stranger = Visitor("phone", LoadedPreferences(family.preferences.values), theirs)
    with pytest.raises(NotFoundError):
        animals.saved_file(stranger, "fox")
    family.run(animals.delete(stranger, "fox"))
    assert len(family.saved()["turns"]) == 1


def test_deleting_leaves_nothing_and_a_game_in_hand_goes_on_unrecorded(family):
    table = family.deal()
    family.move(table, "draw")
    family.run(family.practice("get9").current())
    assert [len(family.saved()[part]) for part in ("turns", "coming_back", "puzzles")] == [1, 1, 1]
    family.run(family.home.animals.delete(family.visitor, "fox"))
    for _ in range(2):
        seq = family.view(table)["seq"]
        assert family.move(table, "draw") > seq
    assert {key.split("/")[0] for key, _ in family.run(family.storage.scan(""))} == {
        "table",
        "entry",
        "playing",
    }


def test_a_wrong_answer_with_half_a_character_can_still_be_saved(family):
    table = family.deal()
    family.move(table, "play", "8-\ud800")
    family.move(table, "draw")
    [turn] = family.saved()["turns"]
    assert turn["details"]["wrong"][0]["text"] == "8-\ud800"


def test_the_last_hint_is_stored_once_with_the_play_that_it_shows(family):
    table = family.deal()
    before = family.run(family.home.tables.room(table)).table.entries
    asked = (table, 0, family.view(table)["prompt"], HintRequest(5))
    for _ in range(2):
        family.run(family.home.coaching.hint_at_table(family.visitor, *asked))
    after = family.run(family.home.tables.room(table)).table
    assert (after.entries - before, after.tries.shown) == (1, ((-6, -2, 8),))
