"""Lessons 3.1 to 3.3: the order of operations, and brackets."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.hands import (
    MINUS,
    PLUS_OR_MINUS,
    TIMES,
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

TIMES_FIRST = UnitLesson(
    key="3.1",
    title=say("Which step comes first?"),
    aim=say(
        "Children see that the order of steps changes the answer, and use the "
        "agreement that × comes before + and −."
    ),
    standards=(Standard.BRACKETS, Standard.TIMES_WITHIN_100),
    warm_up=WarmUp(
        make(23, "+*", (2, 3, 4, 5, 7), "all"),
        say(
            "Say: “Use both dice to make 23.” Then write 3 + 4 × 5, with no brackets, and "
            "collect everyone’s answer. Expect two different ones."
        ),
        answers=(
            Expected(
                "3 + (4 * 5)",
                say("4 groups of 5, and 3 more. The times comes first, though it is written last."),
            ),
            Expected(
                "(3 * 7) + 2",
                say("Here, working from left to right happens to give the same answer."),
            ),
        ),
        slips=(
            Expected(
                "(3 + 4) * 5",
                say(
                    "Adding first gives 7 × 5 = 35. On a screen, tap the brackets button to move "
                    "them."
                ),
            ),
            Expected(
                "(2 + 3) * 7",
                say(
                    "The right cards, but the 2 is multiplied too. Ask which cards make the groups."
                ),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(23, TIMES, PLUS_OR_MINUS, level="intermediate"),
        say(
            "Get close to 23 with ×, then add or take away. Write each play with no "
            "brackets. Does it still make 23?"
        ),
        say(
            "Who always reads from left to right? Rewrite an adding play with its × last, "
            "and ask for its value."
        ),
    ),
    discussion=Discussion(
        say(
            "Choose a play with × written first, and one with × written last. Copy them "
            "out with no brackets."
        ),
        make(23, "+*", (3, 4, 5)),
        ("(4 * 5) + 3", "3 + (4 * 5)"),
        (
            (
                say("True or false: 3 + 4 × 5 = 35?"),
                say("False. We agree to do × and ÷ before + and −, so 3 + 4 × 5 = 3 + 20 = 23."),
            ),
            (
                say("Why do we need an agreement?"),
                say("So that everyone who reads the same line gets the same number."),
            ),
            (
                say("Does 3 + (4 × 5) need its brackets?"),
                say("No. The game shows them only to make the first step plain."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Push the two times cards together, and work them out before you touch the "
            "third. Use a times chart."
        ),
        "threes-and-fours",
    ),
    harder=Change(
        say("Take three cards, + and ×. With no brackets, which order gives the most? Why?"),
        "brackets-first",
    ),
    ticket=(
        Question(
            make(43, "+*", (3, 4, 5, 6, 8)), say("Multiply first, then add"), "times-and-more"
        ),
        Question(
            make(40, "+*", (4, 5, 6, 6, 7, 8, 9), gap="4 + (6 * □)"),
            say("Find a missing number, with both adding and multiplying"),
            "times-and-more",
        ),
    ),
)

ONE_NUMBER = UnitLesson(
    key="3.2",
    title=say("Brackets make one number"),
    aim=say(
        "Children use brackets to multiply a whole sum, and read what is inside them as one number."
    ),
    standards=(Standard.BRACKETS, Standard.READING_EXPRESSIONS),
    warm_up=WarmUp(
        make(36, "+*", (2, 3, 4, 5, 7), "all"),
        say(
            "Say: “Here are last lesson’s cards. Now make 36.” Multiplying first will not "
            "work. After a minute, ask: “Which two numbers multiply to 36? Can you build "
            "one?”"
        ),
        answers=(
            Expected("(2 + 7) * 4", say("It is 9 × 4, with the 9 built from two cards.")),
            Expected("(5 + 7) * 3", say("It is 12 × 3. Read it as “the sum of 5 and 7, times 3”.")),
        ),
        slips=(
            Expected(
                "2 + (7 * 4)",
                say(
                    "The right idea, but only the 7 is multiplied. With no brackets, too, "
                    "2 + 7 × 4 = 30."
                ),
            ),
            Expected(
                "(3 + 5) * 4",
                say("A neighbouring fact: 8 × 4 = 32. Ask what the brackets need to make."),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(36, TIMES, PLUS_OR_MINUS, level="intermediate"),
        say(
            "Pick a card that goes into 36. Say what it must be multiplied by, and build "
            "that number in brackets."
        ),
        say(
            "Who works back from 36, and who tries cards at random? Cover the brackets, "
            "and ask what must be under your hand."
        ),
    ),
    discussion=Discussion(
        say("Choose a play that needs its brackets, and one that makes 36 without them."),
        make(36, "+*", (2, 4, 7, 8)),
        ("(2 + 7) * 4", "(7 * 4) + 8"),
        (
            (
                say("Rub out the brackets. Which play changes, and why?"),
                say("The one that adds or takes away first. (2 + 7) × 4 = 36, but 2 + 7 × 4 = 30."),
            ),
            (
                say("With no working out, how does (2 + 7) × 4 compare with 2 + 7?"),
                say(
                    "It is 4 times as much. Both parts are multiplied: (2 + 7) × 4 = 2 × 4 + 7 × 4."
                ),
            ),
        ),
    ),
    easier=Change(
        say(
            "First list the pairs that multiply to 36. Ring two cards with string, and "
            "say their total before you multiply."
        ),
        "brackets-first",
    ),
    harder=Change(
        say("Make 6 by adding two cards and dividing by a third. Does it need brackets?"),
        "share-a-sum",
    ),
    ticket=(
        Question(
            make(32, "+*", (3, 4, 5, 6, 7)),
            say("Add first, then multiply"),
            "brackets-first",
        ),
        Question(
            make(30, "-*", (3, 4, 5, 6, 8, 9, 10), gap="(□ - 3) * 5"),
            say("Find a missing number inside brackets"),
            "brackets-first",
        ),
    ),
)

TAKING_LESS = UnitLesson(
    key="3.3",
    title=say("Taking away a difference"),
    aim=say(
        "Children see that brackets matter in taking away, and explain why taking "
        "away less leaves more."
    ),
    standards=(Standard.BRACKETS, Standard.READING_EXPRESSIONS),
    warm_up=WarmUp(
        make(9, "--", (1, 2, 4, 5, 12), "all"),
        say(
            "Say: “Take away twice to make 9. You may put the brackets in either place.” "
            "For each answer, ask how much was taken from the 12 in all."
        ),
        answers=(
            Expected("(12 - 2) - 1", say("From left to right. It takes away 2 and then 1 more.")),
            Expected("12 - (5 - 2)", say("The brackets make the 3 that is taken away.")),
            Expected("12 - (4 - 1)", say("Another way to build the same 3.")),
        ),
        slips=(
            Expected(
                "(12 - 5) - 2",
                say(
                    "The right cards, but both are taken away. Ask which step was meant to come "
                    "first."
                ),
            ),
            Expected(
                "12 - (2 - 1)",
                say(
                    "The child may think that brackets change nothing, as in adding. This takes "
                    "away only 1."
                ),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(9, MINUS, MINUS, level="intermediate"),
        say(
            "Make 9 with three cards. Before you play, say whether moving the brackets "
            "would give more, less or the same."
        ),
        say(
            "Who never puts the brackets last? Ask: “How much must go from your biggest "
            "card? Which two cards are that far apart?”"
        ),
    ),
    discussion=Discussion(
        say("Choose a play with its brackets at the start, and one with its brackets at the end."),
        make(9, "--", (1, 2, 5, 12)),
        ("(12 - 2) - 1", "12 - (5 - 2)"),
        (
            (
                say("With no working out, which is more: 12 − (5 − 2) or (12 − 5) − 2?"),
                say("The first. It takes away less than 5, and the other takes away more than 5."),
            ),
            (
                say("What does 12 − 5 − 2 mean, with no brackets?"),
                say("With only + and −, we go from left to right: 12 − 5 − 2 = 5."),
            ),
            (
                say("True or false: 12 − (5 − 2) = 12 − 5 + 2?"),
                say("True. Taking away all 5 is 2 too many, so we give 2 back."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Work out the brackets first, and cover them with a card of that value. Then "
            "take it away."
        ),
        "take-twice",
    ),
    harder=Change(
        say(
            "Try dividing: (12 ÷ 6) ÷ 2 = 1, but 12 ÷ (6 ÷ 2) = 4. Find other cards that "
            "do this, and explain it."
        ),
        "share-a-sum",
    ),
    ticket=(
        Question(
            make(7, "--", (2, 3, 5, 7, 11), level="intermediate"),
            say("Take away the difference of two cards"),
            "brackets-last",
        ),
        Question(
            make(6, "--", (2, 3, 4, 5, 6, 9, 10), gap="10 - (9 - □)", level="intermediate"),
            say("Find a missing number in a difference that is taken away"),
            "brackets-last",
        ),
    ),
)
