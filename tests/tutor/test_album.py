"""Which plays an album shows, and how it draws them."""

import json

import pytest

from tests.albums import get9, random_turns, turn, zero_sum
from tests.home.family import REAL_FILE
from tests.work import calls_in
from zeronine.games import GAMES
from zeronine.get9.rules.calculation import CrossSum, Number, operations_of, parts
from zeronine.tutor.album import FIRSTS, WAYS_ON_A_SHEET, found_in, plays_of, sheet_of

ADVANCED = {"level": "advanced", "join": True}
MANY = found_in(random_turns(600))


def album(*turns):
    return plays_of(found_in(turns))


def shown(ways):
    return [way.shown for way in ways]


def test_the_same_numbers_in_another_order_are_one_way_and_the_newest_is_first():
    ways = album(get9("6 + 3", [3, 6]), get9("3 + 6 and 11 - 2", [2, 3, 6, 11])).ways[9]
    assert (ways.found, shown(ways.shown)) == (2, ["11 − 2 = 9", "6 + 3 = 9"])


def test_each_way_goes_on_the_page_of_the_number_that_it_makes():
    ten, twelve = get9("7 + 3", [3, 7], target=10), get9("7 + 5", [5, 7], target=12)
    ways = album(ten, twelve, zero_sum(-3, 3), zero_sum(3, -3)).ways
    assert {page: shown(each.shown) for page, each in ways.items()} == {
        9: [],
        10: ["7 + 3 = 10"],
        0: ["3 − 3 = 0"],
        None: ["7 + 5 = 12"],
    }


def test_a_play_that_the_last_hint_gave_is_not_hers_until_she_finds_it():
    given = get9("6 + 3", [3, 6], hints=5)
    assert album(given) == album()
    assert album(given, get9("6 + 3", [3, 6], hints=4)).ways[9].found == 1


@pytest.mark.parametrize(
    "text",
    ["", "<b>", "6 + 4", "5 + 4", "6+3", "6 / 0", "cs(6 + 3)", "((6 + 3", "9" * 5000, "[+3] -3"],
)
def test_nonsense_from_a_file_is_left_out_and_hides_nothing(text):
    nonsense = get9(text, [0, 3, 4, 6], **ADVANCED), turn("zero-sum", {}, {"row": [1]}, text)
    right = get9("4 + 5", [4, 5])
    assert album(*nonsense, right) == album(right)


def test_a_text_that_the_referee_reads_as_other_cards_is_left_out():
    assert album(get9("18 / 2", [1, 2, 8], **ADVANCED)) == album()
    assert album(get9("1|8 / 2", [1, 2, 8], **ADVANCED)).biggest[0][0] == 3


def test_the_biggest_plays_have_the_most_cards_and_are_all_different():
    four = zero_sum(6, -1, -2, -3), zero_sum(-1, 6, -2, -3)
    biggest = album(zero_sum(1, -1), zero_sum(9, -9), *four, zero_sum(5, -1, -4)).biggest
    assert [(size, shown(sticker)) for size, sticker in biggest] == [
        (4, ["6 − 3 − 2 − 1 = 0"]),
        (3, ["5 − 4 − 1 = 0"]),
        (2, ["9 − 9 = 0"]),
    ]


def test_a_first_keeps_the_play_that_it_was():
    steal = get9("5 + 4", [4, 5], kind="steal")
    firsts = album(get9("6 + 3", [3, 6]), steal, get9("8 + 1", [1, 8], kind="steal")).firsts
    assert {idea: shown(firsts[idea]) for idea in firsts} == {
        "play": ["6 + 3 = 9"],
        "steal": ["5 + 4 = 9"],
    }


def test_every_first_can_be_had():
    grown = found_in([get9("(2 + 3) + 4", [2, 3, 4], kind="grow")])
    assert plays_of(MANY + grown).firsts.keys() == FIRSTS.keys()


def test_a_cross_sum_is_drawn_as_its_digits():
    [way] = album(get9("cs(cs(11 * 9))", [9, 11], **ADVANCED)).ways[9].shown
    assert [piece.text for piece in way.pieces] == ["11", "×", "9"]
    assert way.working == "= 99 → 9 + 9 = 18 → 1 + 8"


def test_an_outline_agrees_with_the_referee():
    for name, _, text, written, position in MANY + found_in(json.loads(REAL_FILE)["turns"]):
        game = GAMES[name]
        rules = game.rulebook.read_rules(json.loads(written))
        play = game.rulebook.view_of(rules, json.loads(position)).judge(text)
        outline, sticker = game.coach.outline(rules, text), game.coach.sticker(play)
        assert outline.cards == play.cards, text
        assert [key[0] for key in outline.ways] == [way.makes for way in sticker], text
        if name == "get9":
            assert set(outline.ideas) == ideas_of(play, sticker), text


def ideas_of(play, sticker):
    every_part = [part for each in play.calculations for part in parts(each)]
    signs = "".join(map(operations_of, play.calculations))
    kinds = {piece.kind for way in sticker for piece in way.pieces}
    cross_sum = any(isinstance(part, CrossSum) for part in every_part)
    has = {
        "two-dice": (len(sticker), play.dice) == (1, 2),
        "two-calculations": len(sticker) == 2,
        "zero": Number((0,)) in every_part,
        "brackets": "bracket" in kinds and not cross_sum,
        "cross-sum": cross_sum,
        "joined": "joined" in kinds,
        "taking-away": "-" in signs,
        "times": "*" in signs,
        "sharing": "/" in signs,
    }
    return {idea for idea in has if has[idea]}


def test_the_sheets_hold_every_way_once():
    found = plays_of(MANY).ways[9].found
    last, _ = sheet_of(MANY, 9, 999)
    ways = [way for sheet in range(last + 1) for way in sheet_of(MANY, 9, sheet)[1].shown]
    assert len(set(ways)) == len(ways) == found > WAYS_ON_A_SHEET
    assert shown(ways[:2]) in (["9 + 0 = 9", "8 + 1 = 9"], ["0 + 9 = 9", "1 + 8 = 9"])


def test_only_the_plays_that_are_shown_are_judged():
    assert calls_in(lambda: plays_of(MANY))["_sticker"] < 50 < len(MANY) / 5
