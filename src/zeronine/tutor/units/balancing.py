"""Lessons 1.4 and 1.5: parts and a whole, and what the equals sign means."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.hands import (
    make_zero,
)
from zeronine.tutor.units.shape import (
    Change,
    Discussion,
    Expected,
    GameTime,
    Question,
    UnitLesson,
    WarmUp,
)

BACK_TO_ZERO = UnitLesson(
    key="1.4",
    title=say("Back to zero"),
    aim=say("Children see that two parts make a whole, and that taking it all away leaves 0."),
    standards=(Standard.WITHIN_20, Standard.UNKNOWN_ADDEND),
    warm_up=WarmUp(
        make_zero((-5, 4), (2, 3, -1, -3), "all"),
        say(
            "This is a new game. Say: “A plus card adds counters. A minus card takes them "
            "away. Use one middle card and some of your own, and leave 0.” Act out each "
            "play."
        ),
        answers=(
            Expected("[-5] +3 +2", say("Put in two parts, then take away the whole.")),
            Expected("[+4] -3 -1", say("Put in the whole, then take away its two parts.")),
        ),
        slips=(
            Expected(
                "[-5] +2 -3",
                say(
                    "The child saw 2 + 3 = 5, but this 3 takes away. Sort the cards by sign first."
                ),
            ),
            Expected(
                "[-5] +3 +2 -1",
                say("One card too many. Act it out, and stop when no counters are left."),
            ),
        ),
    ),
    play=GameTime(
        "zero-sum",
        {"highest": 5},
        say("Make 0. Try for three cards. Say which card is the whole, and which are its parts."),
        say(
            "Who only matches pairs? Point at a middle card, and ask: “Can two of your "
            "cards make this?”"
        ),
    ),
    discussion=Discussion(
        say("Choose two plays of three cards: one that adds twice, and one that takes away twice."),
        make_zero((-5, 5), (2, 3, -2, -3)),
        ("[-5] +3 +2", "[+5] -3 -2"),
        (
            (
                say("In each play, which card is the whole? Which are the parts?"),
                say(
                    "The whole is the card whose sign is different. The other two make it together."
                ),
            ),
            (
                say("I cover a card: 5 − 3 − □ = 0. How can adding tell you what it is?"),
                say("3 + 2 = 5, so 5 − 3 − 2 = 0."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Begin with pairs. Put counters in a cup for the plus card, and take them out "
            "for the minus card."
        ),
        "middle-cards",
    ),
    harder=Change(
        say("Play with cards up to 10, and look for a whole with three parts."), "four-cards"
    ),
    ticket=(
        Question(
            make_zero((-8, -6), (2, 3, 5, 7)), say("Match two parts to their whole"), "three-cards"
        ),
        Question(
            make_zero((9,), (-2, -3, -5, -6, -7, -8), gap="[+9] -2 + (□)"),
            say("Find the part that is left to take away"),
            "take-two",
        ),
    ),
)

EQUALS = UnitLesson(
    key="1.5",
    title=say("What = means"),
    aim=say("Children read = as “is the same amount as”, and decide whether two sides balance."),
    standards=(Standard.EQUALS_SIGN, Standard.WITHIN_20),
    warm_up=WarmUp(
        make_zero((-8, -5), (1, 2, 6, -3), "all"),
        say(
            "Draw a balance. Say: “Plus cards go on one side, and minus cards on the "
            "other. When does it balance?” Write each play with = between its sides."
        ),
        answers=(
            Expected(
                "[-8] +6 +2",
                say("Write 6 + 2 = 8, and then 8 = 6 + 2. Some will say that the second is wrong."),
            ),
            Expected("[-5] +6 +2 -3", say("Write 6 + 2 = 5 + 3. Neither side is “the answer”.")),
        ),
        slips=(
            Expected(
                "[-8] +6 +2 -3",
                say(
                    "The child reached 8 and went on. Total each whole side: 6 + 2 = 8, but "
                    "8 + 3 = 11."
                ),
            ),
            Expected(
                "[-5] +6 +1 -3",
                say("Two cards on each side need not balance. Ask which side is heavier."),
            ),
        ),
    ),
    play=GameTime(
        "zero-sum",
        {},
        say("Make 0. Say your plus cards, then “is the same amount as”, then your minus cards."),
        say(
            "Who checks both sides? Look for a play with two cards on each. On a screen, "
            "Balance weighs them."
        ),
    ),
    discussion=Discussion(
        say("Choose a play with one card alone on a side, and a play with two cards on each side."),
        make_zero((-8, -5), (2, 6, -3)),
        ("[-8] +6 +2", "[-5] +6 +2 -3"),
        (
            (
                say("True or false: 8 = 6 + 2?"),
                say("True. Both sides are 8. The total can go on either side."),
            ),
            (
                say("True or false: 6 + 2 = 8 + 3?"),
                say("False, because 8 + 3 = 11. The sign = does not mean “the answer comes next”."),
            ),
            (
                say("What goes in the gap: 6 + 2 = 5 + □?"),
                say("3, not 8. Since 5 is 1 less than 6, its partner must be 1 more than 2."),
            ),
        ),
    ),
    easier=Change(
        say("Use cards up to 5. Build each side as a tower of cubes, and compare their heights."),
        "three-cards",
    ),
    harder=Change(
        say("Lay out a balanced play with one card face down. A partner works out what it is."),
        "two-and-two",
    ),
    ticket=(
        Question(
            make_zero((-10, -4), (1, 5, 6, -3)),
            say("Balance two cards with two others"),
            "two-and-two",
        ),
        Question(
            make_zero((-6,), (2, 7, -2, -3, -4, -5, -9), gap="[-6] +7 +2 + (□)"),
            say("Find the number that makes two sides equal"),
            "two-and-two",
        ),
    ),
)
