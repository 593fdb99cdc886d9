"""Lessons 1.1 to 1.3: making ten, going over ten, and taking away by adding."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.hands import (
    MINUS,
    PLUS,
    make,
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

PARTNERS = UnitLesson(
    key="1.1",
    title=say("Partners of ten"),
    aim=say("Children find the pairs that make 10, and use one pair to find the next."),
    standards=(Standard.WITHIN_20, Standard.UNKNOWN_NUMBER),
    warm_up=WarmUp(
        make(10, "+", (2, 3, 4, 6, 7, 8), "all"),
        say(
            "Say: “Find two cards that make 10. Then find another way.” Give a quiet "
            "minute. Show each pair on a ten-frame, in two colours."
        ),
        answers=(
            Expected("8 + 2", say("Often found first, by counting on from 8.")),
            Expected("7 + 3", say("Some see the 3 empty squares beside the 7 counters.")),
            Expected(
                "6 + 4", say("Ask whether 4 + 6 is a new pair, or the same one turned round.")
            ),
        ),
        slips=(
            Expected(
                "8 + 3",
                say(
                    "The child may have counted “8, 9, 10”. Put out 8 counters, and count only "
                    "the new ones."
                ),
            ),
            Expected("6 + 3", say("A near guess. Build it, and ask about the empty square.")),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(10, PLUS),
        say("Pick a card. Say what it needs to make 10. Then look for that card."),
        say(
            "Who counts every dot, who counts on, and who just knows? Ask: “What does "
            "your card need?”"
        ),
    ),
    discussion=Discussion(
        say("Choose pairs that are next to each other, such as 8 + 2 and 7 + 3."),
        make(10, "+", (2, 3, 4, 6, 7, 8)),
        ("8 + 2", "7 + 3", "6 + 4"),
        (
            (
                say("What is the same in these pairs? What changes?"),
                say(
                    "Each fills the ten-frame. When one part goes down by 1, the other goes up by "
                    "1."
                ),
            ),
            (
                say("Which other pairs make 10? How do we know that we have them all?"),
                say(
                    "Put them in order, from 10 + 0 and 9 + 1 to 5 + 5. After that they turn round."
                ),
            ),
        ),
    ),
    easier=Change(
        say("Lay one card’s counters on a ten-frame. Count the empty squares, and find that card."),
        "count-on",
    ),
    harder=Change(say("Make 10 with three cards, by splitting one card of a pair."), "add-twice"),
    ticket=(
        Question(make(10, "+", (1, 3, 4, 5, 6, 8)), say("Find two cards that make 10"), "make-ten"),
        Question(
            make(10, "+", (1, 6, 7, 8, 9, 10), gap="1 + □"),
            say("Find the missing part of 10"),
            "make-ten",
        ),
    ),
)

OVER_TEN = UnitLesson(
    key="1.2",
    title=say("Fill the ten first"),
    aim=say("Children add past 10 by filling a ten, and then adding what is left."),
    standards=(Standard.WITHIN_20, Standard.ADDING_IN_ANY_ORDER),
    warm_up=WarmUp(
        make(13, "+", (3, 4, 5, 8, 9, 10), "all"),
        say(
            "Say: “Find pairs that make 13. Which is easiest to see?” Build each on two "
            "ten-frames, and let a child slide counters to fill the first."
        ),
        answers=(
            Expected("10 + 3", say("A full ten and 3 more. Leave it on show.")),
            Expected("9 + 4", say("Slide 1 across: 9 + 4 = 10 + 3.")),
            Expected("8 + 5", say("Slide 2 across: 8 + 5 = 10 + 3.")),
        ),
        slips=(
            Expected(
                "9 + 5",
                say(
                    "The child may have counted on starting with the 9 itself. Fill the ten: "
                    "9 + 5 = 10 + 4."
                ),
            ),
            Expected(
                "8 + 4", say("The child may have moved just 1 to fill the ten. Ask what 8 needs.")
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(13, PLUS),
        say("Make 13. If both cards are less than 10, tell your partner how you fill the ten."),
        say(
            "Who still counts on in ones? Ask: “What does the bigger card need to make "
            "10? What is left?”"
        ),
    ),
    discussion=Discussion(
        say("Put 10 + 3 beside one or two plays whose cards are both less than 10."),
        make(13, "+", (3, 4, 5, 8, 9, 10)),
        ("10 + 3", "9 + 4", "8 + 5"),
        (
            (
                say("Where is the ten hiding in 8 + 5?"),
                say("Split the 5 into 2 and 3. Then 8 + 2 = 10, and 10 + 3 = 13."),
            ),
            (
                say("We moved some counters. Why is the total the same?"),
                say("None were added, and none were taken away."),
            ),
            (
                say("How would you work out 4 + 9?"),
                say("Start with the 9, because it is nearer to 10. The order does not matter."),
            ),
        ),
    ),
    easier=Change(
        say("Start with a 10 card. Add any other card, and build the total on two ten-frames."),
        "ten-and-more",
    ),
    harder=Change(say("Make 13 with three cards, and say where the ten is."), "add-twice"),
    ticket=(
        Question(
            make(14, "+", (3, 4, 6, 7, 8, 9)), say("Add two cards that go past 10"), "over-ten"
        ),
        Question(
            make(16, "+", (4, 5, 6, 7, 8, 9), gap="9 + □"),
            say("Find the missing part of a sum past 10"),
            "over-ten",
        ),
    ),
)

HOW_FAR = UnitLesson(
    key="1.3",
    title=say("How far apart?"),
    aim=say("Children take away by counting up, and see that an adding fact answers a take-away."),
    standards=(Standard.UNKNOWN_ADDEND, Standard.WITHIN_20, Standard.UNKNOWN_NUMBER),
    warm_up=WarmUp(
        make(3, "-", (2, 5, 7, 9, 10, 12), "all"),
        say(
            "Say: “Take one card from another, and leave 3.” Mark each pair on a number "
            "line. Ask what the pairs have in common."
        ),
        answers=(
            Expected("5 - 2", say("Easy to count back.")),
            Expected("10 - 7", say("A partner of ten: 7 + 3 = 10.")),
            Expected("12 - 9", say("Slow to count back, but quick to count up from 9.")),
        ),
        slips=(
            Expected(
                "7 - 10",
                say("The right cards, turned round. Put out 7 counters, and try to take 10."),
            ),
            Expected(
                "9 - 7",
                say("The child may have counted “7, 8, 9”. Count the hops, not the numbers."),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(3, MINUS),
        say("Find two cards that are 3 apart. Say the take-away, then check it by adding."),
        say(
            "Who counts a long way back? Ask: “Start at the smaller card. How far is it "
            "to the bigger one?”"
        ),
    ),
    discussion=Discussion(
        say("Choose one play with small cards, and one with big cards."),
        make(3, "-", (2, 5, 9, 12)),
        ("5 - 2", "12 - 9"),
        (
            (
                say("One play has much bigger cards. How can both leave 3?"),
                say("In each, the cards are 3 apart."),
            ),
            (
                say("Which adding fact helps with 12 − 9?"),
                say("9 + 3 = 12. The part that is missing is the part that is left."),
            ),
            (
                say("When is counting up quicker than counting back?"),
                say("When the two numbers are close together."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Use cards up to 10. Build both as towers of cubes, and count the cubes that stick out."
        ),
        "count-back",
    ),
    harder=Change(
        say("Make 7 by taking away. Count up in two hops when you can stop at 10 on the way."),
        "back-over-ten",
    ),
    ticket=(
        Question(
            make(4, "-", (2, 5, 7, 8, 10, 11)),
            say("Take one card from another to make a number"),
            "back-over-ten",
        ),
        Question(
            make(2, "-", (4, 5, 6, 7, 8, 9), gap="□ - 6"),
            say("Find the number that a take-away starts from"),
            "count-up",
        ),
    ),
)
