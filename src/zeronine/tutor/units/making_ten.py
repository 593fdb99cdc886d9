"""Unit 1, for grades 1 and 2."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.shape import (
    Change,
    Discussion,
    Expected,
    GameTime,
    Hand,
    Question,
    Unit,
    UnitLesson,
    WarmUp,
)

_TEN = {"target": 10, "dice": 1}


def _ten(*cards: int, kind: str = "find", gap: str = "") -> Hand:
    return Hand("get9", _TEN, {"hand": cards, "dice": "+"}, "gap" if gap else kind, gap)


_PAIR, _PARTNER = say("Find two cards that make 10"), say("Find the missing part of 10")

_PARTNERS = UnitLesson(
    key="1.1",
    title=say("Partners of ten"),
    aim=say("Children find pairs that make 10, and show each on a ten-frame."),
    standards=(Standard.WITHIN_20,),
    warm_up=WarmUp(
        _ten(1, 3, 4, 6, 7, 8, kind="all"),
        say("Give a quiet minute. Ask for a thumb up for one pair, and two thumbs for two."),
        answers=(
            Expected("7 + 3", say("Many will count on from the bigger card.")),
            Expected("6 + 4", say("Some will see the empty squares on the bigger card.")),
        ),
        slips=(Expected("8 + 3", say("The child began counting on the card itself.")),),
    ),
    play=GameTime(
        "get9",
        _TEN | {"faces": ["++++++"], "half_deck": True, "refill": True, "rescue": True},
        say("Pick a card, and say what it needs before you look for it."),
        say("Who counts every dot, who counts on, and who just knows?"),
    ),
    discussion=Discussion(
        say("Choose two pairs in which one counter moves from one card to the other."),
        _ten(3, 4, 6, 7),
        ("7 + 3", "6 + 4"),
        ((say("What is the same, and what is different?"), say("Both fill the frame.")),),
    ),
    easier=Change(say("Lay counters on a ten-frame, and count the empty squares."), "count-on"),
    harder=Change(say("Use two dice, and make 10 with three cards."), "add-twice"),
    ticket=(
        Question(_ten(2, 3, 5, 8), _PAIR, "make-ten"),
        Question(_ten(2, 3, 4, 6, gap="6 + □"), _PARTNER, "make-ten"),
    ),
)

UNIT = Unit(
    number=1,
    title=say("Ten, and what = means"),
    about=say("Making ten, adding and taking away, and what the equals sign means."),
    grades=(1, 2),
    lessons=(_PARTNERS,),
    before=(
        Question(_ten(2, 3, 5, 7), _PAIR, "make-ten"),
        Question(_ten(1, 2, 3, 8, gap="8 + □"), _PARTNER, "make-ten"),
    ),
    after=(
        Question(_ten(3, 4, 5, 6), _PAIR, "make-ten"),
        Question(_ten(2, 3, 4, 7, gap="7 + □"), _PARTNER, "make-ten"),
    ),
)
