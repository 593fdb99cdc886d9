"""The number facts in a Zero-Sum play, worked from left to right as it is shown."""

from functools import cache
from itertools import product

from zeronine.core.coach import FACT_RANGE, Fact, facts_of_step
from zeronine.core.setup import MOST_PLAYERS
from zeronine.zero_sum.rules.notation import Play, adding_first
from zeronine.zero_sum.rules.options import Rules, copies_in_a_set


def facts(play: Play) -> frozenset[Fact]:
    total, *later = adding_first(play.cards)
    found: set[Fact] = set()
    for card in later:
        found |= facts_of_step(total, "+" if card > 0 else "-", abs(card))
        total += card
    return frozenset(found)


@cache
def reachable_facts(rules: Rules) -> frozenset[Fact]:
    """Bigger cards come first, and the biggest table has a set of cards for each player."""
    biggest, copies = rules.highest, MOST_PLAYERS * copies_in_a_set(rules.highest)
    found: set[Fact] = set()
    for card, other in product(range(1, biggest + 1), FACT_RANGE):
        # The total that this card is added to is made of cards no smaller than it.
        if 0 < other <= other // card * biggest:
            found |= facts_of_step(other, "+", card)
        # What is left after this card must be taken away by cards no bigger than it.
        if other <= card * (copies - 1):
            found |= facts_of_step(card + other, "-", card)
    return frozenset(found)
