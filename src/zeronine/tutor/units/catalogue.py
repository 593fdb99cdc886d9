"""The units: their lessons in order, and the checks that come before and after them."""

from collections.abc import Mapping

from zeronine.core.phrase import Phrase, say
from zeronine.tutor.units.balancing import BACK_TO_ZERO, EQUALS
from zeronine.tutor.units.brackets import ONE_NUMBER, TAKING_LESS, TIMES_FIRST
from zeronine.tutor.units.cross_sums import EARLY_OR_LATE, NINES
from zeronine.tutor.units.hands import make, make_zero
from zeronine.tutor.units.long_sums import FRIENDLY_PAIR, TRADING
from zeronine.tutor.units.making_ten import HOW_FAR, OVER_TEN, PARTNERS
from zeronine.tutor.units.shape import Hand, Question, Unit, UnitLesson
from zeronine.tutor.units.times import EQUAL_GROUPS, MANY_RECTANGLES, ONE_MORE_GROUP


def _unit(
    number: int,
    title: Phrase,
    about: Phrase,
    grades: tuple[int, int],
    checked: Mapping[UnitLesson, tuple[Hand, Hand]],
) -> Unit:
    """Each lesson has a hand for each check. Both ask what its ticket of that kind asks."""

    def question(lesson: UnitLesson, hand: Hand) -> Question:
        [like] = [each for each in lesson.ticket if each.hand.kind == hand.kind]
        return like._replace(hand=hand)

    return Unit(
        number=number,
        title=title,
        about=about,
        grades=grades,
        lessons=tuple(checked),
        before=tuple(question(lesson, hands[0]) for lesson, hands in checked.items()),
        after=tuple(question(lesson, hands[1]) for lesson, hands in checked.items()),
    )


_TEN = _unit(
    1,
    say("Ten, and what = means"),
    say("Making ten, adding and taking away, and what the equals sign means."),
    (1, 2),
    {
        PARTNERS: (make(10, "+", (2, 4, 5, 7, 8, 9)), make(10, "+", (2, 3, 5, 6, 7, 9))),
        OVER_TEN: (make(12, "+", (2, 4, 5, 6, 7, 9)), make(12, "+", (2, 4, 5, 6, 8, 9))),
        HOW_FAR: (make(5, "-", (2, 6, 8, 11, 12)), make(5, "-", (4, 7, 8, 11, 12))),
        BACK_TO_ZERO: (make_zero((-7, -2), (1, 3, 4, 5)), make_zero((-9, -6), (3, 4, 5, 7))),
        EQUALS: (
            make_zero((-5,), (3, 6, -2, -3, -4, -6, -9), gap="[-5] +6 +3 + (□)"),
            make_zero((-7,), (4, 5, -1, -2, -3, -4, -9), gap="[-7] +5 +4 + (□)"),
        ),
    },
)

_TIMES = _unit(
    2,
    say("From long sums to times"),
    say("Adding several numbers in a helpful order, then equal groups and times."),
    (2, 3),
    {
        FRIENDLY_PAIR: (make(18, "++", (3, 4, 7, 8, 9)), make(18, "++", (4, 6, 7, 8, 9))),
        TRADING: (
            make_zero((-9,), (2, 4, 7, 8, -6), "biggest"),
            make_zero((-8,), (2, 3, 6, 7, -5), "biggest"),
        ),
        EQUAL_GROUPS: (make(21, "*", (2, 3, 4, 5, 7, 8)), make(27, "*", (2, 3, 4, 7, 8, 9))),
        MANY_RECTANGLES: (make(30, "**", (2, 3, 5, 7, 9)), make(40, "**", (2, 4, 5, 7, 9))),
        ONE_MORE_GROUP: (
            make(48, "*+", (1, 4, 5, 6, 7, 8, 8), gap="(5 * 8) + □"),
            make(36, "*+", (1, 3, 4, 6, 8, 9, 9), gap="(3 * 9) + □"),
        ),
    },
)

_ORDER = _unit(
    3,
    say("Order, brackets and cross sums"),
    say("Which step comes first, what brackets change, and why adding digits leads to nines."),
    (4, 5),
    {
        TIMES_FIRST: (make(38, "+*", (3, 4, 5, 7, 8)), make(34, "+*", (3, 4, 5, 6, 9))),
        ONE_NUMBER: (make(54, "+*", (4, 5, 6, 7, 8)), make(56, "+*", (2, 4, 5, 6, 7))),
        TAKING_LESS: (
            make(5, "--", (2, 8, 10, 11, 12), level="intermediate"),
            make(7, "--", (2, 6, 7, 10, 12), level="intermediate"),
        ),
        NINES: (
            make(9, "*", (2, 3, 4, 5, 7, 12), level="advanced"),
            make(9, "*", (2, 4, 5, 6, 7, 12), level="advanced"),
        ),
        EARLY_OR_LATE: (
            make(12, "*+", (2, 3, 4, 5, 7, 8, 9), gap="cs(4 * □) + 7", level="advanced"),
            make(13, "*+", (2, 3, 4, 5, 6, 7, 8), gap="cs(4 * □) + 7", level="advanced"),
        ),
    },
)

UNITS: Mapping[int, Unit] = {unit.number: unit for unit in (_TEN, _TIMES, _ORDER)}
LESSONS: Mapping[str, UnitLesson] = {
    lesson.key: lesson for unit in UNITS.values() for lesson in unit.lessons
}

PROVENANCE = say(
    "These lessons are model-written, and have not been tried with children. "
    "The solver has checked every hand and answer."
)


def unit_of(lesson: UnitLesson) -> Unit:
    return next(unit for unit in UNITS.values() if lesson in unit.lessons)
