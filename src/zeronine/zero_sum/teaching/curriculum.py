"""Where Zero-Sum fits in a maths lesson: the standards it practises, and what to do about slips."""

from collections.abc import Mapping, Set

from zeronine.core.coach import Remedy, Standard
from zeronine.core.phrase import say
from zeronine.zero_sum.rules.options import Rules

REMEDIES: Mapping[str, Remedy] = {
    "ignored-sign": Remedy(
        "pairs",
        say("Sort the cards into those that add and those that take away, before any counting."),
    ),
    "turned-subtraction": Remedy(
        "three-cards", say("Act out 8 − 5 and 5 − 8 with counters, and ask which can be done.")
    ),
    "extra-card": Remedy("three-cards", say("Touch each card in turn, and say the total so far.")),
    "off-by-one": Remedy(
        "making-ten",
        say("Count on and back along a number line, counting the hops and not the start."),
    ),
    "lost-ten": Remedy(
        "past-ten", say("Add 8 and 5 on two ten frames: fill one, then count what is over.")
    ),
}
TOWARD_BIGGER_PLAYS = Remedy(
    "four-cards",
    say("Take a pair that makes 0, and look for two cards that could replace one of them."),
)


def standards(rules: Rules, topic: str | None = None) -> Set[Standard]:
    """Every play claims that what is added equals what is taken away.

    A pair needs no sum, and cards to 5 seldom pass 10, so neither builds fluency up to 20.
    """
    if topic == "pairs" or rules.highest < 10:
        return {Standard.WITHIN_20, Standard.EQUALS_SIGN}
    return {Standard.WITHIN_20, Standard.EQUALS_SIGN, Standard.FLUENT_WITHIN_20}
