"""Lessons 2.3 to 2.5: from equal groups to facts that are built on other facts."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.hands import (
    PLUS,
    TIMES,
    WILD,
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

EQUAL_GROUPS = UnitLesson(
    key="2.3",
    title=say("Equal groups"),
    aim=say(
        "Children see times as a short way to add equal groups, and tell it apart from adding."
    ),
    standards=(Standard.EQUAL_GROUPS, Standard.TIMES_WITHIN_100),
    warm_up=WarmUp(
        make(12, "?", (2, 3, 4, 6, 6), "all"),
        say(
            "Draw 2 plates with 5 dots on each, and write 2 × 5 = 10. Say: “This die is "
            "wild, so it can be + or ×. Make 12.” Draw each answer as plates."
        ),
        answers=(
            Expected("6 + 6", say("A double: two groups of the same size.")),
            Expected("2 * 6", say("The same picture as the double. Ask where the 2 is in it.")),
            Expected("3 * 4", say("3 groups of 4, so 4 + 4 + 4 = 12.")),
        ),
        slips=(
            Expected("6 * 6", say("The child read × as +. Draw 6 plates of 6.")),
            Expected(
                "2 * 4", say("A group is missing. Count in fours, with a finger for each group.")
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(12, WILD, level="intermediate"),
        say("Make 12, with × if you can. Say how many groups there are, and how many are in each."),
        say("Who only adds? Point at a 3 or a 4, and ask: “How many groups of this make 12?”"),
    ),
    discussion=Discussion(
        say(
            "Choose a play with ×, and a play that adds two different cards. Include a "
            "double if there is one."
        ),
        make(12, "?", (3, 4, 5, 6, 6, 7)),
        ("3 * 4", "6 + 6", "7 + 5"),
        (
            (
                say("In 3 × 4, what does each number count?"),
                say("One counts the groups. The other counts what is in each group."),
            ),
            (
                say("Which shows equal groups, 6 + 6 or 7 + 5? Write it with ×."),
                say("6 + 6 = 2 × 6. In the other, the groups are not the same size."),
            ),
            (
                say("Are 3 groups of 4 as many as 4 groups of 3?"),
                say("Yes. Set the counters in rows, and turn the page: 3 × 4 = 4 × 3."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Turn over two cards from 1 to 5. One says how many plates, and the other how "
            "many counters on each."
        ),
        "equal-groups",
    ),
    harder=Change(
        say("Find every way to put 18 counters in equal groups. Write each with + and with ×."),
        "threes-and-fours",
    ),
    ticket=(
        Question(
            make(15, "*", (2, 3, 4, 5, 7, 8)),
            say("Multiply two cards to make a number"),
            "fives-and-tens",
        ),
        Question(
            make(16, "*", (2, 3, 4, 4, 5, 6, 12), gap="□ * 4"),
            say("Find the missing one of two numbers multiplied"),
            "threes-and-fours",
        ),
    ),
)

MANY_RECTANGLES = UnitLesson(
    key="2.4",
    title=say("One number, many rectangles"),
    aim=say(
        "Children turn one times fact into another, by splitting a number and "
        "grouping it in a new way."
    ),
    standards=(Standard.TIMES_IN_PARTS, Standard.TIMES_WITHIN_100),
    warm_up=WarmUp(
        make(24, "*", (2, 3, 4, 6, 8, 12), "all"),
        say(
            "Say: “Multiply two cards to make 24.” Cut the first answer out of squared "
            "paper. Ask how one more cut could turn it into another answer."
        ),
        answers=(
            Expected("4 * 6", say("4 rows of 6. Cut it in half, either way, and move one piece.")),
            Expected(
                "8 * 3", say("Twice the rows, each half as long. The two pieces show 2 × 4 × 3.")
            ),
            Expected(
                "2 * 12", say("Half the rows, each twice as long. The two pieces show 2 × 2 × 6.")
            ),
        ),
        slips=(
            Expected(
                "4 * 8",
                say("The child may have mixed up two facts. Count in eights, and stop at 24."),
            ),
            Expected(
                "2 * 3",
                say("The child halved both sides of 4 × 6. Draw it, and ask how much is left."),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(24, TIMES, TIMES, level="intermediate"),
        say(
            "Think of a rectangle with 24 squares. If you have no card for one side, "
            "multiply two cards to make it."
        ),
        say(
            "Who tries cards at random? Point at one, and ask: “If this is one side, what "
            "is the other?”"
        ),
    ),
    discussion=Discussion(
        say(
            "Choose two plays that make different rectangles, and one with two × signs if "
            "there is one."
        ),
        make(24, "**", (2, 3, 4, 6, 8)),
        ("4 * 6", "8 * 3", "2 * 4 * 3"),
        (
            (
                say("How can 4 × 6 turn into 8 × 3 with no counting?"),
                say("Double the rows, and make each half as long. No square is gained or lost."),
            ),
            (
                say("Which rectangles are hiding in 2 × 4 × 3?"),
                say("Any two cards can go first: 8 × 3, 6 × 4 or 2 × 12."),
            ),
        ),
    ),
    easier=Change(
        say("Arrange 12 counters in as many rectangles as you can. Find the two cards for each."),
        "fives-and-tens",
    ),
    harder=Change(
        say("Make 48. Find one rectangle, then halve and double to find the others."), "big-times"
    ),
    ticket=(
        Question(
            make(42, "**", (2, 3, 5, 7, 8)), say("Multiply three numbers"), "threes-and-fours"
        ),
        Question(
            make(36, "**", (2, 3, 4, 5, 6, 7, 9), gap="(2 * □) * 3"),
            say("Find the missing one of three numbers multiplied"),
            "threes-and-fours",
        ),
    ),
)

ONE_MORE_GROUP = UnitLesson(
    key="2.5",
    title=say("One more group"),
    aim=say(
        "Children work out a hard times fact from one that they know, by adding one more group."
    ),
    standards=(Standard.TIMES_IN_PARTS, Standard.TIMES_WITHIN_100),
    warm_up=WarmUp(
        make(42, "*+", (5, 6, 6, 6, 7, 7), "all"),
        say(
            "Say: “Make 42. You may multiply, and then add a card.” Draw 6 rows of 7. For "
            "each answer, ask a child to show its parts in the picture."
        ),
        answers=(
            Expected(
                "6 * 7",
                say("The whole rectangle. Ask how someone who forgot it could work it out."),
            ),
            Expected("(5 * 7) + 7", say("5 rows of 7, and one more row.")),
            Expected("(6 * 6) + 6", say("A square, and one more column.")),
        ),
        slips=(
            Expected(
                "(5 * 7) + 6",
                say("The child added the number of rows. Ask how many are in the new row."),
            ),
            Expected("(6 * 6) + 7", say("The new column is the seventh, but it holds only 6.")),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(42, TIMES, PLUS, level="intermediate"),
        say(
            "Get close to 42 with ×, then add the rest. Tell your partner whether you "
            "added one whole group."
        ),
        say(
            "Who counts from the first group every time? Ask: “Which fact do you know "
            "that is close?”"
        ),
    ),
    discussion=Discussion(
        say("Choose a play that adds one whole group, and a play that adds some other number."),
        make(42, "*+", (2, 5, 7, 7, 8)),
        ("(5 * 7) + 7", "(5 * 8) + 2"),
        (
            (
                say("Which makes a full rectangle, 5 × 7 + 7 or 5 × 8 + 2?"),
                say(
                    "The first adds a whole row: 5 × 7 + 7 = 6 × 7. The other adds only part of a "
                    "row."
                ),
            ),
            (
                say("You know that 6 × 7 = 42. What do you add to get 7 rows of 7?"),
                say("A whole row of 7, not just 1. So 7 × 7 = 42 + 7 = 49."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Turn over a card, and build 2 rows of that many. Add a row at a time, saying "
            "each new total."
        ),
        "threes-and-fours",
    ),
    harder=Change(
        say("Turn over a card. Find 9 groups of it, by taking one group from 10 groups."),
        "times-and-more",
    ),
    ticket=(
        Question(
            make(54, "*+", (4, 5, 7, 9, 9)),
            say("Multiply, then add a card to make a number"),
            "times-and-more",
        ),
        Question(
            make(28, "*+", (1, 3, 4, 6, 7, 7, 8), gap="(3 * 7) + □"),
            say("Find what to add after multiplying"),
            "times-and-more",
        ),
    ),
)
