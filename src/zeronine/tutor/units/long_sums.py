"""Lessons 2.1 and 2.2: sums of several numbers."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.hands import (
    PLUS,
    make,
    make_zero,
    quick_game,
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

FRIENDLY_PAIR = UnitLesson(
    key="2.1",
    title=say("Which two first?"),
    aim=say(
        "Children add three numbers in the order that makes it easy, looking for a ten or a double."
    ),
    standards=(Standard.FLUENT_WITHIN_20, Standard.ADDING_IN_ANY_ORDER),
    warm_up=WarmUp(
        make(17, "++", (2, 3, 4, 6, 7, 8), "all"),
        say(
            "Say: “Add three cards to make 17.” For each answer, ask which two cards the "
            "child added first, and ring them."
        ),
        answers=(
            Expected("8 + 2 + 7", say("A ten first: 8 + 2 = 10.")),
            Expected("6 + 4 + 7", say("Another ten, with the same 7 to add.")),
            Expected(
                "6 + 3 + 8",
                say(
                    "No two cards make 10. Some will use a near double: 6 + 3 = 9, and "
                    "9 + 8 = 8 + 8 + 1."
                ),
            ),
        ),
        slips=(
            Expected(
                "7 + 3 + 6",
                say("The child found a ten, and used up the 7. Ask what is needed after the ten."),
            ),
            Expected(
                "4 + 8 + 6", say("A long count can drift. Move 4 and 6 together, and add again.")
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(17, PLUS, PLUS),
        say(
            "Make 17 with three cards, and say which two you add first. If you use just "
            "two cards, your partner may steal."
        ),
        say("Who always adds from left to right? Ask: “Is there a ten or a double in there?”"),
    ),
    discussion=Discussion(
        say("Choose a play that hides a ten, and one that hides a double."),
        make(17, "++", (4, 5, 6, 6, 7)),
        ("4 + 7 + 6", "6 + 5 + 6"),
        (
            (
                say("Which two cards would you add first in each play? Why?"),
                say("A pair that they just know, such as 4 + 6 = 10 or 6 + 6 = 12."),
            ),
            (
                say("Could another order give another total? How do you know?"),
                say("No. The same counters are there, whichever heaps we push together first."),
            ),
        ),
    ),
    easier=Change(
        say("Make 12 with three cards. Move the two that you add first next to each other."),
        "make-ten",
    ),
    harder=Change(
        say("Turn over five cards, and find the total in as few steps as you can."), "longer-sum"
    ),
    ticket=(
        Question(
            make(19, "++", (4, 5, 6, 7, 9)), say("Add three cards to make a number"), "add-twice"
        ),
        Question(
            make(15, "++", (2, 3, 4, 5, 6, 7, 8), gap="(3 + □) + 7"),
            say("Find the missing one of three numbers in a sum"),
            "add-twice",
        ),
    ),
)

TRADING = UnitLesson(
    key="2.2",
    title=say("Trade one card for two"),
    aim=say(
        "Children build long sums by trading a number for two that are worth the "
        "same, and check by totalling each side."
    ),
    standards=(Standard.FLUENT_WITHIN_20, Standard.EQUALS_SIGN),
    warm_up=WarmUp(
        make_zero((-9,), (4, 5, 7, 9, -3), "all"),
        say(
            "Say: “Plus cards add, and minus cards take away. Use the middle card and "
            "some of your own to make 0.” List the plays from shortest to longest."
        ),
        answers=(
            Expected("[-9] +9", say("The pair. Ask what could take the place of the plus card.")),
            Expected("[-9] +5 +4", say("One trade: 9 = 5 + 4.")),
            Expected(
                "[-9] +7 +5 -3", say("A second trade: 4 = 7 − 3. Check the sides: 7 + 5 = 9 + 3.")
            ),
        ),
        slips=(
            Expected("[-9] +9 +5 +4", say("The child put in the new cards, but kept the old one.")),
            Expected(
                "[-9] +7 +4 -3",
                say("The wrong card was traded. Total each side: 7 + 4 = 11, but 9 + 3 = 12."),
            ),
        ),
    ),
    play=GameTime(
        "zero-sum",
        {},
        say("Find a way to make 0. Before you play it, try to trade one card for two."),
        say(
            "Who loses track in a long play? Have them sort it into plus and minus cards, "
            "and total each heap."
        ),
    ),
    discussion=Discussion(
        say("Choose a short play and a long one, with the same middle card if you can."),
        make_zero((-9,), (4, 5, 7, -3)),
        ("[-9] +5 +4", "[-9] +7 +5 -3"),
        (
            (
                say("Can two cards of the long play be traded for one? Why does it still make 0?"),
                say("They are worth the same. Adding 7 and taking away 3 is the same as adding 4."),
            ),
            (
                say("Find two ways to check 7 + 5 − 9 − 3 = 0."),
                say("Go step by step. Or total each side: 7 + 5 = 12 and 9 + 3 = 12."),
            ),
        ),
    ),
    easier=Change(
        say("Use cards up to 5. Start from a pair, and make just one trade."), "three-cards"
    ),
    harder=Change(
        say("Lay out eight cards and one middle card. Work together to find the longest play."),
        "two-and-two",
    ),
    ticket=(
        Question(
            make_zero((-7,), (2, 3, 4, 9, -6), "biggest"),
            say("Make 0 with as many cards as possible"),
            "most-cards",
        ),
        Question(
            make_zero((-9,), (6, 8, -3, -4, -5, -6, -7), gap="[-9] +8 +6 + (□)"),
            say("Balance two sides that go past 10"),
            "two-and-two",
        ),
    ),
)
