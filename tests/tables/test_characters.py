"""A bot is always the same character, and its face is no other bot's."""

from itertools import permutations

import pytest

from zeronine.games import GAMES
from zeronine.home.choices import Choices
from zeronine.tables.animals import BOT_ANIMALS, PEOPLE_ANIMALS, PUPIL_ANIMALS, REGION_ANIMALS
from zeronine.tables.characters import CHARACTERS
from zeronine.tables.seats import seats_for, with_seat

FACES = {
    "buddy": "owl",
    "easy": "mouse",
    "medium": "koala",
    "hard": "penguin",
    "expert": "dragon",
}


def bots_animals(*bots):
    pairs = [("seat", kind) for kind in ("person", *bots)]
    _, seats = Choices.read(GAMES["zero-sum"], pairs).table("holder", {})
    return [seat.animal for seat in seats[1:]]


def test_each_bot_has_its_own_face_wherever_it_sits():
    for bots in permutations(FACES, 3):
        assert bots_animals(*bots) == [FACES[bot] for bot in bots]


def test_a_bot_that_is_added_in_a_lobby_has_its_own_face():
    assert with_seat((), None, "expert")[0].animal == "dragon"


def test_no_child_is_given_a_characters_face():
    faces = {character.animal for character in CHARACTERS.values()}
    assert faces == set(BOT_ANIMALS)
    assert not faces & {*PEOPLE_ANIMALS, *PUPIL_ANIMALS}


def test_a_regions_character_is_given_to_nobody_else():
    assert not set(REGION_ANIMALS) & {*PEOPLE_ANIMALS, *PUPIL_ANIMALS, *BOT_ANIMALS}
    _, seats = Choices.read(GAMES["zero-sum"], [("seat", "snail"), ("seat", "easy")]).table("h", {})
    assert [seat.animal for seat in seats] == ["fox", "mouse"]


@pytest.mark.parametrize("bot", [*FACES, "greedy"])
def test_more_bots_of_one_kind_take_no_characters_face_and_no_childs(bot):
    _, *others = bots_animals(*[bot] * 7)
    assert len(set(others)) == 6
    assert not set(others) & {*BOT_ANIMALS, *PEOPLE_ANIMALS}


def test_a_bot_with_no_character_leaves_the_buddy_its_face():
    assert bots_animals("greedy") == ["owl"]
    assert bots_animals("greedy", "buddy") == ["llama", "owl"]


def test_a_programs_table_names_its_bots_in_order():
    seats = seats_for([("holder", None), *[(None, "expert")] * 5])
    assert [seat.animal for seat in seats] == ["fox", "owl", "penguin", "koala", "mouse", "bear"]
