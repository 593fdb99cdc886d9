"""Games for home with an ordinary deck, and which one suits a child. The rules are our own."""

from collections.abc import Collection

from zeronine.core.phrase import say
from zeronine.printables.family_sheet import HomeGame

_TAKE_TURNS = say("Fill the gaps from the pile, and take turns. If you are stuck, add a card.")
_END = say("When the pile is gone and nobody can go, count the cards that you won together.")
_UP_TO_TEN = say("Use the aces to 10s of a deck, or write 1 to 10 on scraps of paper, four times.")

FIVES = HomeGame(
    say("Make 5"),
    say("Use the aces to 4s of a deck, or write 1 to 4 on scraps of paper, four times."),
    (
        say("Lay five cards face up. The rest are the pile. An ace is 1."),
        say("Take two cards that add up to 5. Use fingers or beans to check."),
        _TAKE_TURNS,
        _END,
    ),
    "3 + 2 = 5",
    say("“You have 3. How many more make 5?”"),
)
TENS = HomeGame(
    say("Make 10"),
    say("Use the aces to 9s of a deck, or write 1 to 9 on scraps of paper, four times."),
    (
        say("Lay eight cards face up. The rest are the pile. An ace is 1."),
        say("Take two cards that add up to 10, and say the sum out loud."),
        _TAKE_TURNS,
        _END,
    ),
    "7 + 3 = 10",
    say("“You have 7. How many more make 10?”"),
)
_SIX_UP = say("Lay six cards face up. The rest are the pile. An ace is 1.")
UP_AND_DOWN = HomeGame(
    say("Up and down to 9"),
    _UP_TO_TEN,
    (
        _SIX_UP,
        say("Take two or three cards that make 9, by adding or taking away."),
        _TAKE_TURNS,
        _END,
    ),
    "8 + 5 − 4 = 9",
    say("“Can you do it with one more card?”"),
)
TIMES = HomeGame(
    say("Times to 12 or 24"),
    _UP_TO_TEN,
    (
        _SIX_UP,
        say("Make 12 or 24 by multiplying two cards. You may add or take away a third."),
        _TAKE_TURNS,
        _END,
    ),
    "4 × 5 + 4 = 24",
    say("“Which two cards get you close?”"),
)
BRACKETS = HomeGame(
    say("Any way to 24"),
    _UP_TO_TEN,
    (
        _SIX_UP,
        say("Take three or four cards that make 24, with +, −, × or ÷. Write it with brackets."),
        _TAKE_TURNS,
        _END,
    ),
    "(9 − 3) × 4 = 24",
    say("“Which part do you work out first?”"),
)

# The hardest first, each with the skills that it builds on.
_AFTER = (
    (BRACKETS, {"times", "brackets"}),
    (TIMES, {"times"}),
    (UP_AND_DOWN, {"several", "take"}),
    (UP_AND_DOWN, {"several", "take-big"}),
)
_BY_GRADE = {1: FIVES, 2: TENS, 3: TENS, 4: UP_AND_DOWN, 5: UP_AND_DOWN}


def game_for(skills: Collection[str], grade: int) -> HomeGame:
    """By what she has shown unaided. With nothing shown, a little below her grade."""
    if not skills:
        return _BY_GRADE.get(grade, TENS)
    if set(skills) == {"pair"}:
        return FIVES
    return next((game for game, needed in _AFTER if needed <= set(skills)), TENS)
