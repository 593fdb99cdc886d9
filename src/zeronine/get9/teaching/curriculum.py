"""Where Get 9 fits in a maths lesson: the standards it practises, and what to do about slips."""

from collections.abc import Mapping, Set

from zeronine.core.coach import Remedy, Standard
from zeronine.core.phrase import say
from zeronine.get9.rules.options import OPERATIONS, WILD, Rules, allows_cross_sums

REMEDIES: Mapping[str, Remedy] = {
    "divide-by-zero": Remedy(
        "sharing", say("Try sharing 9 counters among 3 plates, 1 plate and no plates.")
    ),
    "times-zero": Remedy(
        "times", say("Set 9 × 1, 9 × 0 and 9 + 0 side by side, with plates and counters.")
    ),
    "turned-subtraction": Remedy(
        "taking-away", say("Act out 12 − 3 and 3 − 12 with counters, and ask which can be done.")
    ),
    "turned-division": Remedy(
        "sharing", say("Share 18 counters between 2 children, then 2 counters among 18.")
    ),
    "brackets": Remedy(
        "brackets", say("Work out (12 − 2) − 1 and 12 − (2 − 1), and ask why they differ.")
    ),
    "dropped-remainder": Remedy(
        "sharing", say("Share 19 counters between 2 children, and talk about the one left over.")
    ),
    "ends-in-nine": Remedy("adding", say("Build 9 and 19 with tens and ones, and compare them.")),
    "other-operation": Remedy(
        "two-steps",
        say("Put each sign in turn between 6 and 3, and read it aloud before working it out."),
    ),
    "neighbouring-fact": Remedy(
        "times", say("Draw 3 × 3 and 3 × 4 as rows of dots, and count the extra row.")
    ),
    "off-by-one": Remedy(
        "adding", say("Count on and back along a number line, counting the hops and not the start.")
    ),
}
TOWARD_BIGGER_PLAYS = Remedy(
    "two-steps",
    say("Take a play with two cards, and ask how to make one of its cards from two others."),
)

_ADDING = {Standard.WITHIN_20, Standard.FLUENT_WITHIN_20}
_WITHIN = 20


def standards(rules: Rules, topic: str | None = None) -> Set[Standard]:
    """Only what most games really ask for.

    A small target is reached by adding and taking away, whatever the dice show, and a big one by
    multiplying. One die gives only the target's own few factors. A wild face allows any operation
    but asks for none, so it counts only on its own.
    """
    adding = _ADDING if rules.target <= _WITHIN else set()
    times = {Standard.TIMES_WITHIN_100} if rules.target > _WITHIN else set()
    if topic in ("adding", "taking-away"):
        return adding
    if topic in ("times", "sharing"):
        return {Standard.TIMES_WITHIN_100} if allows_cross_sums(rules) else times
    if topic == "brackets":
        return {Standard.BRACKETS}
    faces = set("".join(rules.faces))
    shown = faces & set(OPERATIONS) or set(OPERATIONS if WILD in faces else "")
    practised = set(adding) if shown & set("+-") else set()
    if shown & set("*/") and (rules.dice == 2 or topic):  # Every topic left takes two steps.
        practised |= {*times, Standard.BRACKETS}
    return practised
