import pytest

from zeronine.core.phrase import ChoiceError
from zeronine.games import GAMES


@pytest.mark.parametrize(
    "hand", ["8, -6, 1", "+8 −6 A", "8-6+a", "8 - 6 + 1", "８，－６、１", " 8;–6,\tace, "]
)
def test_zero_sum_cards_are_read_as_people_type_them(hand):
    position = GAMES["zero-sum"].menu.read_position({"hand": hand, "row": "-A 10"})
    assert position == {"hand": (8, -6, 1), "row": (-1, 10)}


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("+−", "+-"),
        ("×, ÷", "*/"),
        ("X+", "*+"),
        ("xx", "**"),
        ("Wild BLANK", "?_"),
        ("+wild", "+?"),
        ("？＿", "?_"),
        ("minus", "-"),
    ],
)
def test_get9_cards_and_dice_are_read_as_people_type_them(typed, dice):
    position = GAMES["get9"].menu.read_position({"hand": "１２, 0 7", "dice": typed})
    assert position == {"hand": (12, 0, 7), "dice": dice}


@pytest.mark.parametrize(
    ("name", "fields", "trouble"),
    [
        ("zero-sum", {"hand": "3 -11"}, "hand has '−11'"),
        ("zero-sum", {"hand": "3 -"}, "hand has '−'"),
        ("zero-sum", {"hand": "3 --4"}, "hand has '−−4'"),
        ("zero-sum", {"row": "0"}, "row has '0'"),
        ("zero-sum", {"row": "six"}, "row has 'six'"),
        ("zero-sum", {"row": "1 2 3 4 5"}, "row has 5 cards"),
        ("zero-sum", {"hand": "-7 " * 9}, "card −7 is there too often"),
        ("zero-sum", {"hand": " , "}, "in the hand"),
        ("zero-sum", {"row": ""}, "middle row"),
        ("get9", {"hand": "6 13"}, "hand has '13'"),
        ("get9", {"hand": "-3"}, "hand has '−3'"),
        ("get9", {"hand": "3²"}, "hand has '3²'"),
        ("get9", {"hand": "9" * 5000}, "hand has '999"),
        ("get9", {"hand": "1 " * 41}, "hand has 41 cards"),
        ("get9", {"hand": "5 " * 7}, "card 5 is there too often"),
        ("get9", {"hand": ""}, "in the hand"),
        ("get9", {"dice": "+ %"}, "No die shows '%'"),
        ("get9", {"dice": "+ - wild"}, "two dice are thrown, not 3"),
        ("get9", {"dice": ""}, "dice show"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_impossible_position_names_the_trouble(name, fields, trouble):
    game, fields = GAMES[name], {"hand": "6 3", "row": "-9", "dice": "+", **fields}
    with pytest.raises(ChoiceError, match=trouble) as caught:
        game.rulebook.view_of(game.rulebook.read_rules({}), game.menu.read_position(fields))
    assert len(str(caught.value.phrase)) < 100
