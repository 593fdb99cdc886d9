"""On a shared device, a game's work goes to the child who plays it."""

import pytest

from zeronine.core.record import RecordError
from zeronine.games import GAMES
from zeronine.home.choices import Choices
from zeronine.tables.animals import PEOPLE_ANIMALS

GAME = GAMES["zero-sum"]


def begin(family, *seats, **answers):
    choices = Choices.read(GAME, [*answers.items(), *(("seat", kind) for kind in seats)])
    return family.run(family.home.playing.begin(family.visitor, choices))


def offered(family):
    return [*family.run(family.home.playing.unfinished(family.visitor, 3))]


@pytest.mark.parametrize(
    ("seats", "team", "next_seats", "next_team"),
    [
        (("fox", "panda"), ("", ""), ("frog", "panda"), ("", "")),
        (("fox", "person"), ("", ""), ("fox", "frog"), ("", "")),
        (("team", "buddy"), ("fox", "panda"), ("team", "buddy"), ("frog", "panda")),
        (("team", "buddy"), ("fox", ""), ("team", "buddy"), ("fox", "frog")),
        (("team", "person"), ("fox", "frog"), ("team", "person"), ("fox", "frog")),
    ],
)
def test_whoever_tapped_last_has_one_seat_in_a_new_game(family, seats, team, next_seats, next_team):
    for animal in ("fox", "panda", "frog"):
        family.tap(animal)
    begin(family, *seats, finder=team[0], grower=team[1])
    choices = family.home.playing.first_choices(family.visitor, GAME)
    assert choices.seats == next_seats
    assert (choices.answers["finder"], choices.answers["grower"]) == next_team


def test_a_child_is_not_offered_another_childs_game(family):
    nobodys = begin(family, "person", "buddy")
    family.tap("fox")
    foxes = [begin(family, "fox", "buddy") for _ in range(3)]
    family.tap("panda")
    assert offered(family) == [nobodys]
    family.clock.time += 1
    shared = begin(family, "panda", "fox")
    assert offered(family) == [shared, nobodys]
    family.tap("fox")
    assert offered(family)[0] == shared
    assert {*offered(family)} & {*foxes}


@pytest.mark.parametrize("remembered", [PEOPLE_ANIMALS[:1], PEOPLE_ANIMALS])
@pytest.mark.parametrize("others", ["person", "easy"])
def test_nobody_else_plays_as_a_remembered_animal(family, remembered, others):
    for animal in remembered:
        family.tap(animal)
    seats = family.view(begin(family, "person", *[others] * 7))["seats"]
    assert len({seat["animal"] for seat in seats} - {*remembered}) == 8


def test_saved_progress_is_not_taken_for_a_broken_game(family):
    content = b'{"format": 1, "animal": "fox", "turns": []}'
    with pytest.raises(RecordError, match="Open it from My progress"):
        family.run(family.home.coaching.review_file(family.visitor, content))
