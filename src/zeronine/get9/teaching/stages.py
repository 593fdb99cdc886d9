"""The regions of the trail that teach Get 9 with adding and taking away."""

from zeronine.core.phrase import say
from zeronine.core.stages import Region, Stage
from zeronine.get9.teaching.forms import card, cards
from zeronine.get9.teaching.ideas import is_double
from zeronine.get9.teaching.recipe import Sums

_BEGINNER = {"level": "beginner"}
_TO_TEN = range(1, 11)
_ADD, _TAKE = cards(1, 8) + cards(1, 8), cards(1, 12) - cards(1, 9)
_ADD_TWICE = cards(1, 7) + cards(1, 7) + cards(1, 7)
_ADD_AND_TAKE = cards(2, 10) + cards(1, 10) - cards(1, 9)
_QUICK = {"level": "beginner", "style": "lively", "deck": "half"}
_SAFE = {"safe_0": "yes"}  # Nobody steals from a child who has not been shown how.

POND = Region(
    place=2,
    key="pond",
    title=say("The Pond"),
    about=say("Making ten"),
    character="swan",
    bot="easy",
    choices={
        **_QUICK,
        **_SAFE,
        "dice": "1",
        "target": "10",
        "faces": "own",
        **{f"face_0_{side}": "+" for side in range(6)},
    },
    step_down="add-to-five",
    stages=(
        Stage(
            "add-to-five",
            "2+3",
            say("Add up to five"),
            say("Put the plus die between two cards to add them."),
            _BEGINNER,
            Sums([cards(1, 4) + cards(1, 4)], range(2, 6), spare=range(1, 6), most_spare=3),
        ),
        Stage(
            "count-on",
            "6+2",
            say("Count on"),
            say("Start with the bigger card, and count on."),
            _BEGINNER,
            Sums([_ADD], range(6, 10), spare=range(1, 10)),
        ),
        Stage(
            "make-ten",
            "7+3",
            say("Make ten"),
            say("Find two cards that fill a ten-frame together."),
            _BEGINNER,
            Sums([cards(5, 9) + cards(1, 5)], [10], spare=range(1, 10)),
        ),
        Stage(
            "ten-and-more",
            "10+4",
            say("Ten and more"),
            say("Start with a full ten, and add the rest."),
            _BEGINNER,
            Sums([card(10) + cards(1, 9)], range(11, 20), spare=_TO_TEN),
        ),
        Stage(
            "doubles",
            "6+6",
            say("Add a double"),
            say("Two cards that are the same make a double."),
            _BEGINNER,
            Sums(
                [cards(2, 10) + cards(2, 10)],
                range(4, 21),
                is_double,
                _TO_TEN,
                3,
                beside_twins=True,
            ),
        ),
        Stage(
            "over-ten",
            "8+5",
            say("Go over ten"),
            say("Fill the ten first, then add what is left."),
            _BEGINNER,
            Sums([cards(6, 9) + cards(2, 9)], range(11, 19), spare=_TO_TEN),
        ),
    ),
)

BEACH = Region(
    place=4,
    key="beach",
    title=say("The Beach"),
    about=say("Taking away"),
    character="walrus",
    bot="easy",
    choices={**_QUICK, **_SAFE, "dice": "1"},
    step_down="count-back",
    stages=(
        Stage(
            "count-back",
            "5−2",
            say("Count back"),
            say("Put the bigger card first, and take the other away."),
            _BEGINNER,
            Sums([cards(3, 9) - cards(1, 3)], range(1, 9), spare=_TO_TEN),
        ),
        Stage(
            "from-ten",
            "10−4",
            say("Take from ten"),
            say("Take some from a full ten, and see what is left."),
            _BEGINNER,
            Sums([card(10) - cards(1, 9)], range(1, 10), spare=_TO_TEN),
        ),
        Stage(
            "count-up",
            "9−7",
            say("How far apart?"),
            say("Count up from the smaller card to the bigger one."),
            _BEGINNER,
            Sums([cards(5, 9) - cards(4, 8)], range(1, 6), spare=_TO_TEN),
        ),
        Stage(
            "back-over-ten",
            "12−5",
            say("Back over ten"),
            say("Go back to ten first, then take away the rest."),
            _BEGINNER,
            Sums([cards(11, 12) - cards(2, 9)], range(2, 10)),
        ),
        Stage(
            "wild-die",
            "6?3",
            say("The wild die"),
            say("With a wild die, you choose to add or take away."),
            _BEGINNER,
            Sums([_ADD, _TAKE], dice="?"),
        ),
    ),
)

HILLS = Region(
    place=5,
    key="hills",
    title=say("The Hills"),
    about=say("Two dice"),
    character="goat",
    bot="easy",
    choices={**_QUICK, **_SAFE, "dice": "2"},
    step_down="wild-die",
    stages=(
        Stage(
            "add-twice",
            "2+3+4",
            say("Add three cards"),
            say("With two dice, add two cards and then one more."),
            _BEGINNER,
            Sums([_ADD_TWICE], range(6, 13), most_spare=3),
        ),
        Stage(
            "add-and-take",
            "6+5−2",
            say("Up, then down"),
            say("Add two cards to go too far, then take some away."),
            _BEGINNER,
            Sums([_ADD_AND_TAKE], [5, 9, 10], most_spare=3),
        ),
        Stage(
            "take-twice",
            "12−2−1",
            say("Down, then down"),
            say("Start with a big card, and take away two times."),
            _BEGINNER,
            Sums([cards(5, 12) - cards(1, 5) - cards(1, 5)], range(2, 10), most_spare=3),
        ),
        Stage(
            "longer-sum",
            "4+4+1",
            say("Three beat two"),
            say("Two cards work, but three cards win you more."),
            _BEGINNER,
            Sums([_ADD_TWICE, _ADD_AND_TAKE], most_spare=2, beside_a_pair=True),
            "biggest",
        ),
        Stage(
            "two-sums",
            "9 & 9",
            say("Make it twice"),
            say("Make 9 with one die, then again with the other."),
            _BEGINNER,
            Sums([_ADD, _TAKE], most_spare=3, two_sums=True),
            "biggest",
        ),
    ),
)

CAVES = Region(
    place=6,
    key="caves",
    title=say("The Caves"),
    about=say("Stealing cards"),
    character="bat",
    bot="medium",
    choices={**_QUICK, "dice": "2"},
    step_down="steal-a-pair",
    stages=(
        Stage(
            "steal-a-pair",
            "5+4",
            say("Your first steal"),
            say("When Owl misses a play, you can steal it."),
            _BEGINNER,
            Sums([_ADD, _TAKE]),
            "steal",
        ),
        Stage(
            "steal-or-not",
            "9?",
            say("Steal or not?"),
            say("Check the cards, because sometimes there is no steal."),
            _BEGINNER,
            Sums([_ADD, _TAKE]),
            "steal",
            no_steal=0.4,
        ),
        Stage(
            "steal-three",
            "3+4+2",
            say("Steal three cards"),
            say("When no two cards work, try three with both dice."),
            _BEGINNER,
            Sums([_ADD_TWICE, _ADD_AND_TAKE], most_spare=2),
            "steal",
            no_steal=0.15,
        ),
        Stage(
            "steal-other-die",
            "9 & ?",
            say("The other die"),
            say("Owl used one die, so make 9 with the other one too."),
            _BEGINNER,
            Sums([_ADD, _TAKE], most_spare=3, two_sums=True, beside_a_pair=True),
            "steal",
            no_steal=0.15,
        ),
        Stage(
            "steal-longer",
            "7+3−1",
            say("Go one better"),
            say("Owl used two cards, so steal with three and both dice."),
            _BEGINNER,
            Sums([_ADD_TWICE, _ADD_AND_TAKE], most_spare=2, beside_a_pair=True),
            "steal",
            no_steal=0.15,
        ),
    ),
)
