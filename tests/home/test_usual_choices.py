"""Choices are remembered for each animal."""

from zeronine.games import GAMES
from zeronine.home.choices import Choices
from zeronine.home.remembering import LONGEST
from zeronine.tables.animals import PEOPLE_ANIMALS

GAME = GAMES["get9"]


def begin(family, *seats, **answers):
    choices = Choices.read(GAME, [*answers.items(), *(("seat", kind) for kind in seats)])
    family.run(family.home.playing.begin(family.visitor, choices))


def offered_to(family, animal):
    family.tap(animal)
    return family.home.playing.first_choices(family.visitor, GAME)


def test_each_animal_finds_her_own_last_game(family):
    family.tap("panda")
    begin(family, "panda", "hard", level="advanced", pace="quick")
    assert offered_to(family, "fox").changes() == [
        *{"level_0": "beginner", "dice_0": "1", "target_0": "9"}.items(),
        *(("seat", kind) for kind in ("fox", "buddy")),
    ]
    begin(family, "fox", "easy", target="5", safe_0="yes")
    panda, fox = offered_to(family, "panda"), offered_to(family, "fox")
    assert (panda.seats, panda.answers["pace"]) == (("panda", "hard"), "quick")
    assert panda.answers["level"] == "advanced"
    assert fox.own_answers(0) == {"level": "beginner", "dice": "1", "target": "5", "safe": "yes"}


def test_a_child_keeps_the_level_that_she_had_in_another_childs_game(family):
    family.tap("panda")
    family.tap("fox")
    begin(family, "fox", "panda", own_levels="yes", level_1="intermediate", target_1="12")
    begin(family, "fox", "panda", target="5")
    panda = offered_to(family, "panda")
    assert (panda.answers["level"], panda.answers["target"]) == ("intermediate", "12")
    begin(family, "panda", "buddy", level="advanced")
    assert offered_to(family, "fox").answers["level_1"] == "advanced"


def test_what_the_last_release_remembered_for_the_browser_still_opens(family):
    family.preferences.set("get9", "pace=slow&level=advanced&dice=2&seat=person&seat=hard")
    choices = offered_to(family, "fox")
    assert (choices.seats, choices.answers["level"]) == (("fox", "hard"), "advanced")


def test_a_deleted_animal_leaves_no_choices(family):
    family.tap("fox")
    begin(family, "fox", "hard")
    family.run(family.home.animals.delete(family.visitor, "fox"))
    assert offered_to(family, "fox").seats == ("fox", "buddy")


def test_the_animals_choices_stay_small_enough_for_a_cookie(family):
    faces = {f"face_{die}_{side}": "?" for die in range(2) for side in range(6)}
    for animal in PEOPLE_ANIMALS:
        family.tap(animal)
        begin(family, animal, *["medium"] * 7, deck="full", faces="own", **faces)
    assert len(family.preferences.get("get9_animals")) <= LONGEST
    assert offered_to(family, PEOPLE_ANIMALS[-1]).answers["faces"] == "own"


def test_an_animal_tapped_into_a_seat_becomes_a_learner(family):
    family.tap("fox")
    visitor = family.run(family.home.animals.welcome(family.visitor, ["lion", "frog"]))
    assert ([*visitor.learners], visitor.learner.animal) == (["fox", "frog", "lion"], "lion")
    visitor = family.run(family.home.animals.welcome(visitor, ["fox", "lion"]))
    assert visitor.learner.animal == "lion"
