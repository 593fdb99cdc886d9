"""Lessons 3.4 and 3.5: cross sums, and why they work."""

from zeronine.core.coach import Standard
from zeronine.core.phrase import say
from zeronine.tutor.units.hands import (
    PLUS,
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

NINES = UnitLesson(
    key="3.4",
    title=say("Cross sums and nines"),
    aim=say(
        "Children add the digits of products, and find that it is the multiples of 9 "
        "that lead to 9."
    ),
    standards=(Standard.MULTIPLES, Standard.TIMES_WITHIN_100),
    warm_up=WarmUp(
        make(9, "*", (3, 4, 6, 9), "all", level="advanced"),
        say(
            "Say: “When a result is 10 or more, you may add its digits. That is its cross "
            "sum.” Show 5 × 7 = 35 → 3 + 5 = 8. List the products that lead to 9."
        ),
        answers=(
            Expected("cs(3 * 9)", say("Ask whether the 9 card would work with other cards too.")),
            Expected(
                "cs(4 * 9)",
                say("One more nine: the tens digit goes up, and the ones digit goes down."),
            ),
            Expected("cs(6 * 9)", say("Some will predict this before they multiply.")),
            Expected(
                "cs(3 * 6)", say("It has no 9 card, so it is easy to miss. But 3 × 6 = 2 × 9.")
            ),
        ),
        slips=(
            Expected("cs(4 * 6)", say("24 is a multiple of 3, but not of 9.")),
            Expected(
                "cs(3 * 4)",
                say("A 3 card alone is not enough. Ask whether 12 is in the 9 times table."),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(9, TIMES, TIMES, level="advanced"),
        say(
            "Make 9 by adding the digits of a product. Predict whether it will work "
            "before you multiply."
        ),
        say(
            "Who is stuck without a 9 card? Ask: “Which of your cards are multiples of 3? "
            "Try two of them.”"
        ),
    ),
    discussion=Discussion(
        say("Choose a play with a 9 card, and one without."),
        make(9, "*", (3, 4, 6, 9), level="advanced"),
        ("cs(4 * 9)", "cs(3 * 6)"),
        (
            (
                say("What do the products that work have in common?"),
                say(
                    "They are multiples of 9. Some need a second cross sum: "
                    "11 × 9 = 99 → 9 + 9 = 18 → 1 + 8 = 9."
                ),
            ),
            (
                say("From 27 to 36, why does the cross sum stay the same?"),
                say("Adding 9 adds a ten and takes away a one: 27 + 9 = 27 + 10 − 1."),
            ),
            (
                say("Where is the 9 hiding in 3 × 6?"),
                say("Each card has a factor of 3, so 3 × 6 = 3 × 3 × 2 = 9 × 2."),
            ),
        ),
    ),
    easier=Change(
        say(
            "Write out the 9 times table with each cross sum. Then look for two cards "
            "that make a number on the list."
        ),
        "add-the-digits",
    ),
    harder=Change(
        say(
            "Take out the 9 cards. List every pair that still works, and explain how you "
            "know that there are no more."
        ),
        "digits-twice",
    ),
    ticket=(
        Question(
            make(9, "*", (4, 5, 6, 6, 7, 8), level="advanced"),
            say("Multiply to get an answer whose digits add up to 9"),
            "times-digits",
        ),
        Question(
            make(9, "**", (2, 2, 3, 4, 5, 6, 7), gap="(2 * 6) * □", level="advanced"),
            say("Find what to multiply by, so that the digits add up to 9"),
            "times-digits",
        ),
    ),
)

EARLY_OR_LATE = UnitLesson(
    key="3.5",
    title=say("Digits early, or digits late?"),
    aim=say(
        "Children take a cross sum between two steps or after them, and use place "
        "value to explain what it does."
    ),
    standards=(Standard.MULTIPLES, Standard.TIMES_WITHIN_100),
    warm_up=WarmUp(
        make(9, "*+", (3, 4, 7, 8), "all", level="advanced"),
        say(
            "Say: “You may add the digits after either step. Make 9.” Write each step on "
            "its own line, and ask when the cross sum was taken."
        ),
        answers=(
            Expected("cs(4 + 8) * 3", say("Early: the digits are added between the two steps.")),
            Expected(
                "cs((4 * 7) + 8)",
                say("Late: two steps reach a multiple of 9, and then its digits are added."),
            ),
            Expected(
                "cs((7 + 8) * 3)",
                say(
                    "Late again. Try it early too: 7 + 8 = 15 → 1 + 5 = 6 → 6 × 3 = 18 → 1 + 8 = 9."
                ),
            ),
        ),
        slips=(
            Expected(
                "cs(3 * 8) + 4",
                say("A near miss. Write the cross sum down, and ask what it needs."),
            ),
            Expected(
                "cs(7 + 8) + 3",
                say("It does make 9, but it uses the + die twice. Only the cross sum is free."),
            ),
        ),
    ),
    play=GameTime(
        "get9",
        quick_game(9, TIMES, PLUS, level="advanced"),
        say(
            "Make 9 with both dice and a cross sum. If you can, add the digits at the "
            "other step instead. Do you still reach 9?"
        ),
        say(
            "Who adds digits only at the end? Ask for the cross sum of a product, and "
            "then what it still needs. A card alone has no cross sum."
        ),
    ),
    discussion=Discussion(
        say(
            "Choose a play that adds the digits between its steps, and one that adds them "
            "at the end."
        ),
        make(9, "*+", (3, 4, 6), level="advanced"),
        ("cs(4 * 6) + 3", "cs((4 * 6) + 3)"),
        (
            (
                say("How much is lost when 24 becomes 2 + 4 = 6? Why that much?"),
                say("24 − 6 = 18 = 2 × 9. Each ten now counts as a one, so each loses 9."),
            ),
            (
                say("Why can early and late both lead to 9?"),
                say(
                    "A cross sum takes away only nines, and they can go first or last: "
                    "24 − 18 + 3 = 24 + 3 − 18."
                ),
            ),
            (
                say("True or false: 4 × 6 = 24 = 6?"),
                say(
                    "False. A cross sum is a new number, so it needs its own step: "
                    "4 × 6 = 24 → 2 + 4 = 6."
                ),
            ),
        ),
    ),
    easier=Change(
        say(
            "Multiply two cards, and write down the cross sum. Then look for the card "
            "that brings it to 9."
        ),
        "times-digits",
    ),
    harder=Change(
        say(
            "Make 13 instead. Find cards for which an early cross sum works, but a late "
            "one does not."
        ),
        "digits-first",
    ),
    ticket=(
        Question(
            make(9, "*+", (5, 5, 7, 8), level="advanced"),
            say("Use two steps and a sum of digits to make 9"),
            "digits-last",
        ),
        Question(
            make(14, "*+", (2, 3, 5, 6, 7, 8, 9), gap="cs(6 * □) + 8", level="advanced"),
            say("Find a missing number when digits are added along the way"),
            "digits-first",
        ),
    ),
)
