"""The regions of the trail that teach Zero-Sum."""

from zeronine.core.phrase import say
from zeronine.core.stages import Region, Stage
from zeronine.zero_sum.teaching.recipe import Balances

_TO_FIVE, _TO_TEN = {"highest": 5}, {"highest": 10}
_PAIR = [(1, 1)]

MEADOW = Region(
    place=1,
    key="meadow",
    title=say("The Meadow"),
    about=say("Pairs to five"),
    character="snail",
    bot="easy",
    choices={"highest": "5"},
    step_down="first-pair",
    stages=(
        Stage(
            "first-pair",
            "3−3",
            say("Your first pair"),
            say("Take away the same number, and 0 is left."),
            _TO_FIVE,
            Balances(_PAIR, range(1, 6), 5, row_room=(0, 0), only_take=True),
        ),
        Stage(
            "plus-and-minus",
            "+2 −2",
            say("Plus and minus"),
            say("A pair needs one card that adds and one that takes away."),
            _TO_FIVE,
            Balances(_PAIR, range(1, 6), 5, hand_room=(0, 2), row_room=(0, 0), twin=True),
        ),
        Stage(
            "middle-cards",
            "4−4",
            say("Pick a middle card"),
            say("Look at each middle card until you find its partner."),
            _TO_FIVE,
            Balances(_PAIR, range(1, 6), 5, hand_room=(1, 2), row_room=(1, 3)),
        ),
        Stage(
            "every-pair",
            "0 & 0",
            say("Find every pair"),
            say("After one pair, keep looking for another."),
            _TO_FIVE,
            Balances(_PAIR, range(1, 6), 5, hand_room=(0, 2), row_room=(0, 2)),
            "all",
        ),
    ),
)

WOODS = Region(
    place=3,
    key="woods",
    title=say("The Woods"),
    about=say("Three and four cards"),
    character="badger",
    bot="easy",
    choices={"highest": "10"},
    step_down="middle-cards",
    stages=(
        Stage(
            "three-cards",
            "2+3−5",
            say("Three cards"),
            say("Add two cards, then take it all away with one."),
            _TO_TEN,
            Balances([(2, 1)], range(2, 11), hand_room=(1, 2)),
        ),
        Stage(
            "take-two",
            "7−4−3",
            say("Take away two cards"),
            say("Take away some, then take away the rest."),
            _TO_TEN,
            Balances([(1, 2)], range(2, 11), hand_room=(1, 2)),
        ),
        Stage(
            "four-cards",
            "6−3−2−1",
            say("Four cards"),
            say("Three small cards can match one big card."),
            _TO_TEN,
            Balances([(3, 1), (1, 3)], range(4, 11), hand_room=(1, 2), row_room=(0, 0)),
        ),
        Stage(
            "two-and-two",
            "4+1−3−2",
            say("Two and two"),
            say("Add two cards, then take the same away with two more."),
            _TO_TEN,
            Balances([(2, 2)], range(4, 14), hand_room=(1, 2), row_room=(0, 0)),
        ),
        Stage(
            "most-cards",
            "5−4−1",
            say("More than a pair"),
            say("A pair works, but more cards win you more."),
            _TO_TEN,
            Balances([(2, 1), (1, 2)], range(3, 11), hand_room=(0, 2)),
            "biggest",
        ),
    ),
)
