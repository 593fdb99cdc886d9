"""The regions of the trail that teach Get 9 from times and sharing on."""

from zeronine.core.phrase import say
from zeronine.core.stages import Region, Stage
from zeronine.get9.rules.options import TARGETS
from zeronine.get9.teaching import ideas
from zeronine.get9.teaching.forms import card, cards, cross_sum, joined
from zeronine.get9.teaching.recipe import Sums

_INTERMEDIATE, _ADVANCED = {"level": "intermediate"}, {"level": "advanced"}
_JOINING = {"level": "intermediate", "join": True}
_WITH_ZERO, _DIGITS = range(13), range(1, 10)
_ZERO = card(0)
_QUICK = {"level": "intermediate", "style": "lively", "deck": "half", "dice": "2"}
_PUBLISHED = {"level": "advanced", "style": "published", "dice": "2", "rescue": "no"}

JUNGLE = Region(
    place=7,
    key="jungle",
    title=say("The Jungle"),
    about=say("Times and sharing"),
    character="monkey",
    bot="medium",
    choices={**_QUICK, "target": "12"},
    step_down="equal-groups",
    stages=(
        Stage(
            "equal-groups",
            "2×4",
            say("Equal groups"),
            say("Times means groups that are all the same size."),
            _INTERMEDIATE,
            Sums([cards(1, 2) * cards(1, 10)], TARGETS),
        ),
        Stage(
            "fives-and-tens",
            "5×6",
            say("Fives and tens"),
            say("Count the groups in fives or in tens."),
            _INTERMEDIATE,
            Sums([card(5, 10) * cards(2, 10)], TARGETS),
        ),
        Stage(
            "threes-and-fours",
            "4×6",
            say("Threes and fours"),
            say("Start with two groups, then add one or two more."),
            _INTERMEDIATE,
            Sums([cards(3, 4) * cards(3, 9)], TARGETS),
        ),
        Stage(
            "big-times",
            "7×8",
            say("Big groups"),
            say("Start with five groups, then add the rest."),
            _INTERMEDIATE,
            Sums([cards(6, 9) * cards(6, 9)], TARGETS),
        ),
        Stage(
            "fair-shares",
            "12÷3",
            say("Fair shares"),
            say("Share the first card into equal groups."),
            _INTERMEDIATE,
            Sums([cards(4, 12) / cards(2, 6)], range(2, 7)),
        ),
        Stage(
            "times-and-more",
            "2×4+1",
            say("Times, then more"),
            say("Get close with times, then add or take away."),
            _INTERMEDIATE,
            Sums(
                [cards(2, 5) * cards(2, 9) + cards(1, 5), cards(2, 5) * cards(2, 9) - cards(1, 5)],
                [9, 10, 12, 20, 24, 36],
                ideas.has_no_brackets,
                most_spare=2,
            ),
        ),
    ),
)

DESERT = Region(
    place=8,
    key="desert",
    title=say("The Desert"),
    about=say("Brackets and zeros"),
    character="camel",
    bot="medium",
    choices=_QUICK,
    step_down="fives-and-tens",
    stages=(
        Stage(
            "brackets-first",
            "(1+2)×3",
            say("Brackets go first"),
            say("Work out the brackets first, then do the times."),
            _INTERMEDIATE,
            Sums(
                [
                    (cards(1, 6) + cards(1, 6)) * cards(2, 6),
                    (cards(3, 12) - cards(1, 6)) * cards(2, 6),
                ],
                [6, 8, 9, 10, 12, 20, 24],
                ideas.has_brackets,
                most_spare=2,
            ),
        ),
        Stage(
            "share-a-sum",
            "(7+5)÷2",
            say("Add, then share"),
            say("Add two cards in brackets, then share them out."),
            _INTERMEDIATE,
            Sums(
                [(cards(2, 12) + cards(1, 12)) / cards(2, 4)],
                range(2, 10),
                ideas.has_brackets,
                most_spare=2,
            ),
        ),
        Stage(
            "brackets-last",
            "9−(5−2)",
            say("Brackets at the end"),
            say("Work out the brackets first, then take that away."),
            _INTERMEDIATE,
            Sums(
                [cards(6, 12) - (cards(2, 9) - cards(1, 8))],
                [5, 9],
                ideas.has_brackets,
                most_spare=2,
            ),
        ),
        Stage(
            "zero",
            "9+0",
            say("Zero changes nothing"),
            say("Add 0 or take 0 away, and the number stays the same."),
            _INTERMEDIATE,
            Sums([cards(1, 12) + _ZERO, cards(1, 12) - _ZERO], TARGETS, most_spare=5),
        ),
        Stage(
            "times-zero",
            "9+0×7",
            say("Times zero"),
            say("Any card times 0 makes 0, so you can use one more card."),
            _INTERMEDIATE,
            Sums(
                [cards(2, 12) * _ZERO + cards(5, 10), _ZERO * _ZERO + card(9)],
                TARGETS,
                ideas.multiplies_by_zero,
                most_spare=2,
            ),
            "biggest",
        ),
        Stage(
            "zero-steals",
            "6+3+0",
            say("Steal with zero"),
            say("A 0 lets you use the other die, and steal."),
            _INTERMEDIATE,
            Sums(
                [
                    cards(5, 9) + cards(0, 4) + _ZERO,
                    cards(10, 12) - cards(1, 3) + _ZERO,
                    cards(3, 9) * cards(1, 3) + _ZERO,
                    cards(5, 8) + cards(1, 4) - _ZERO,
                    card(0, 1, 10, 11, 12) * _ZERO + card(9),
                ],
                spare=_WITH_ZERO,
                most_spare=3,
                beside_a_pair=True,
            ),
            "steal",
        ),
    ),
)

GLACIER = Region(
    place=9,
    key="glacier",
    title=say("The Glacier"),
    about=say("Cross sums"),
    character="yak",
    bot="medium",
    choices={**_PUBLISHED, "deck": "half"},
    step_down="threes-and-fours",
    stages=(
        Stage(
            "add-the-digits",
            "15→6",
            say("Add the digits"),
            say("When you make 10 or more, you may add its digits."),
            _ADVANCED,
            Sums([cross_sum(cards(6, 12) + cards(2, 12))], range(2, 10), ideas.adds_digits),
        ),
        Stage(
            "times-digits",
            "6×6→9",
            say("Times, then digits"),
            say("Do the times, then add the digits of your answer."),
            _ADVANCED,
            Sums(
                [cross_sum(cards(2, 9) * cards(3, 9))],
                range(3, 10),
                ideas.adds_digits,
                most_spare=3,
            ),
        ),
        Stage(
            "digits-twice",
            "49→13→4",
            say("Add digits again"),
            say("If you still have 10 or more, add the digits again."),
            _ADVANCED,
            Sums(
                [cross_sum(cross_sum(cards(4, 9) * cards(6, 12)))],
                _DIGITS,
                ideas.adds_digits_twice,
                most_spare=3,
            ),
        ),
        Stage(
            "digits-last",
            "6+5+7→9",
            say("Digits come last"),
            say("Use both dice to make 18 or 27, then add the digits."),
            _ADVANCED,
            Sums(
                [
                    cross_sum(cards(4, 12) + cards(3, 10) + cards(2, 8)),
                    cross_sum(cards(3, 5) * cards(4, 5) + cards(1, 8)),
                ],
                needs=ideas.adds_digits,
                most_spare=2,
            ),
        ),
        Stage(
            "digits-first",
            "24→6+5",
            say("Digits, then more"),
            say("Add the digits after the times, then add one more card."),
            _ADVANCED,
            Sums(
                [cross_sum(cards(2, 6) * cards(3, 9)) + cards(2, 10)],
                range(11, 17),
                ideas.goes_on_from_digits,
                most_spare=2,
            ),
        ),
    ),
)

SKY = Region(
    place=10,
    key="sky",
    title=say("The Sky"),
    about=say("Joined cards"),
    character="eagle",
    bot="hard",
    choices={**_PUBLISHED, "deck": "full", "join": "yes"},
    step_down="back-over-ten",
    stages=(
        Stage(
            "join",
            "21+3",
            say("Join two cards"),
            say("Two cards side by side make one big number."),
            _JOINING,
            Sums(
                [joined(cards(2, 5), cards(1, 6)) + cards(1, 6)],
                TARGETS,
                spare=_DIGITS,
                most_spare=3,
            ),
        ),
        Stage(
            "join-and-take",
            "15−6",
            say("Join and take away"),
            say("Join two cards, then take another card away."),
            _JOINING,
            Sums([joined(card(1), cards(3, 9)) - cards(4, 10)], [8, 9, 10], most_spare=3),
        ),
        Stage(
            "join-and-share",
            "18÷2",
            say("Join and share"),
            say("Join two cards to make a number from the times table."),
            _JOINING,
            Sums([joined(cards(1, 8), cards(1, 8)) / cards(2, 9)], [7, 8, 9], most_spare=3),
        ),
        Stage(
            "join-twice",
            "23−14",
            say("Two big numbers"),
            say("Join cards on both sides, and see how far apart they are."),
            _JOINING,
            Sums(
                [joined(cards(2, 7), cards(1, 8)) - joined(cards(1, 6), cards(3, 9))],
                spare=_DIGITS,
                most_spare=2,
            ),
        ),
        Stage(
            "join-two-dice",
            "15÷3+4",
            say("Join with two dice"),
            say("Join two cards and share, then use the other die."),
            _JOINING,
            Sums(
                [
                    joined(cards(1, 3), cards(3, 8)) / cards(2, 7) + cards(1, 8),
                    joined(cards(2, 4), cards(3, 8)) / cards(2, 3) - cards(1, 8),
                ],
                range(9, 15),
                ideas.joins_with_two_dice,
                spare=_DIGITS,
                most_spare=1,
            ),
        ),
    ),
)
