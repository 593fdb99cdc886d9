"""A six-year-old and a ten-year-old: a level each, safety from steals, and a head start."""

import pytest

from tests.clients import good_move
from zeronine.core.record import read_record
from zeronine.games import GAMES
from zeronine.home.choices import Choices
from zeronine.home.coaching import HintRequest
from zeronine.tables.head_start import head_starts

# The fox is six, and the panda is ten.
OWN = {
    "own_levels": "yes",
    "safe_0": "yes",
    "level_1": "intermediate",
    "dice_1": "2",
    "target_1": "36",
}


@pytest.fixture
def family(family):
    family.tap("panda")
    family.tap("fox")
    return family


def begin(family, game, *seats, **answers):
    pairs = [("pace", "instant"), *answers.items(), *(("seat", kind) for kind in seats)]
    family.clock.time += 1
    return family.run(family.home.playing.begin(family.visitor, Choices.read(GAMES[game], pairs)))


def again(family, table):
    family.clock.time += 1
    return family.run(family.home.playing.again(family.visitor, table))


def table_of(family, table):
    return family.run(family.home.tables.room(table)).table


def finish(family, table, finders=("panda",)):
    """Only the `finders` find their plays. Gives each animal's cards."""
    while not (view := family.view(table))["over"]:
        finds = view["seats"][view["seat"]]["animal"] in finders
        move = good_move(view) if finds else {"action": view["actions"][-1]}
        assert isinstance(family.move(table, move["action"], move.get("text")), int)
    return by_animal(view, view["scores"])


def by_animal(view, figures):
    return {seat["animal"]: each for seat, each in zip(view["seats"], figures, strict=True)}


def starts_at(family, table):
    view = family.view(table)
    return by_animal(view, view["head_start"]["points"])


@pytest.mark.parametrize(
    ("games", "points"),
    [
        ([(4, 10)], (6, 0)),
        ([(4, 10), (12, 10)], (2, 0)),
        ([(9, 2)] * 4 + [(0, 90)], (0, 7)),
        ([(5, 5)], (0, 0)),
        ([(1, 9, 4), (3, 9, 4)], (7, 0, 5)),
    ],
)
def test_a_head_start_is_the_mean_of_the_last_four_margins(games, points):
    assert head_starts(games) == points


@pytest.mark.parametrize("game", GAMES)
def test_play_again_works_the_head_start_out_afresh_and_it_decides_the_winner(family, game):
    first = begin(family, game, "fox", "panda", even="yes")
    assert family.view(first)["head_start"] == {"points": (0, 0), "known": False}
    margin = finish(family, first)["panda"]
    assert margin > 2

    second = again(family, first)
    assert starts_at(family, second) == {"fox": margin, "panda": 0}
    assert finish(family, second, finders=()) == {"fox": 0, "panda": 0}
    view = family.view(second)
    assert [view["seats"][seat]["animal"] for seat in view["winners"]] == ["fox"]
    assert table_of(family, second).record().table["head_starts"] == [0, margin]

    third = again(family, second)
    assert starts_at(family, third) == {"fox": round(margin / 2), "panda": 0}
    assert [seat["wins"] for seat in family.view(third)["seats"]] == [1, 1]
    family.home.tables.rooms.clear()
    assert starts_at(family, third) == {"fox": round(margin / 2), "panda": 0}


def test_level_points_are_a_shared_win(family):
    table = begin(family, "get9", "fox", "panda")
    cards = finish(family, table)["panda"]
    over = table_of(family, table)
    seats = (over.seats[0]._replace(head_start=cards), over.seats[1])
    assert over._replace(seats=seats).winners == (0, 1)


def test_it_goes_only_by_the_same_players_under_the_same_rules(family):
    family.tap("frog")
    margin = finish(family, begin(family, "get9", "fox", "panda"))["panda"]
    begin(family, "get9", "fox", "panda")  # It is never finished.
    for game, seats, answers in [
        ("zero-sum", ("fox", "panda"), {}),
        ("get9", ("frog", "panda"), {}),
        ("get9", ("fox", "panda", "easy"), {}),
        ("get9", ("fox", "panda"), {"dice": "2"}),
        ("get9", ("fox", "panda"), {"safe_0": "yes"}),
    ]:
        table = begin(family, game, *seats, even="yes", **answers)
        assert not family.view(table)["head_start"]["known"], (game, seats, answers)
    swapped = begin(family, "get9", "panda", "fox", even="yes")
    assert starts_at(family, swapped) == {"fox": margin, "panda": 0}
    assert "head_start" not in family.view(begin(family, "get9", "fox", "panda"))


def test_a_child_gets_a_head_start_against_the_bot_that_beat_her(family):
    margin = finish(family, begin(family, "zero-sum", "fox", "hard"))["penguin"]
    table = begin(family, "zero-sum", "fox", "hard", even="yes")
    assert starts_at(family, table) == {"fox": margin, "penguin": 0}
    other = begin(family, "zero-sum", "fox", "medium", even="yes")
    assert not family.view(other)["head_start"]["known"]


def test_each_child_plays_is_hinted_and_is_credited_by_her_own_rules(family):
    table, hinted = begin(family, "get9", "fox", "panda", **OWN), set()
    while not (view := family.view(table))["over"]:
        target = (9, 36)[view["turn"]]
        assert view["rules"].get("target", 9) == target
        assert not (view["contested"] and view["turn"] == 0)
        move = good_move(view)
        if move["action"] == "play":
            assert len(view["position"]["dice"]) == (1, 2)[view["turn"]]
            asked = (table, view["seat"], view["prompt"], HintRequest(5))
            hint = family.run(family.home.coaching.hint_at_table(family.visitor, *asked))
            assert hint["play"]["shown"].endswith(f"= {target}")
            hinted.add(target)
        family.move(table, move["action"], move.get("text"))
    assert hinted == {9, 36}

    for animal, target in (("fox", 9), ("panda", 36)):
        turns = [turn for turn in family.saved(animal)["turns"] if turn["kind"] == "turn"]
        assert {turn["details"]["rules"].get("target", 9) for turn in turns} == {target}
    ended, review = family.run(family.home.coaching.review_table(family.visitor, table))
    steps = [step["view"] for step in review["steps"]]
    assert {(each["turn"], each["rules"].get("target", 9)) for each in steps} == {(0, 9), (1, 36)}
    assert read_record(ended.record().to_json(), GAMES).final_state().piles == ended.state.piles

    rules = family.view(again(family, table))["rules"]
    assert [(own["target"], own["safe"]) for own in rules["seats"]] == [(36, False), (9, True)]


def test_what_comes_back_to_a_child_is_at_her_own_level(family):
    table, claims = begin(family, "get9", "fox", "panda", **OWN), 0
    while not (view := family.view(table))["over"]:
        claims += "claim" in view["actions"]
        family.move(table, "claim" if "claim" in view["actions"] else view["actions"][-1])
    assert claims
    for animal, target in (("fox", 9), ("panda", 36)):
        waiting = family.saved(animal)["coming_back"]
        assert {each["rules"].get("target", 9) for each in waiting} == {target}


@pytest.mark.parametrize(
    ("seats", "targets"), [(("easy", "panda"), [36, 36]), (("fox", "panda", "easy"), [9, 36, 9])]
)
def test_a_bot_plays_at_the_level_of_the_youngest_child_that_it_faces(family, seats, targets):
    table = table_of(family, begin(family, "get9", *seats, **OWN))
    own = [GAMES["get9"].rulebook.rules_for(table.rules, seat) for seat in range(len(seats))]
    assert [rules.target for rules in own] == targets


def test_a_seat_that_could_hardly_play_is_refused_with_what_to_change(family):
    with pytest.raises(ValueError, match=r"can make 48\. Choose a smaller target"):
        begin(family, "get9", "fox", "panda", own_levels="yes", target_1="48")


def test_own_levels_count_only_when_they_are_switched_on(family):
    table = begin(family, "get9", "fox", "panda", level_1="advanced")
    assert "seats" not in family.view(table)["rules"]
