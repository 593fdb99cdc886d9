"""The house rule that saves a turn with nothing to find."""

from bisect import bisect_left
from itertools import product

from zeronine.core.cards import Cards
from zeronine.get9.rules.options import BLANK, WILD, Rules, live_dice, printed_operations
from zeronine.get9.solving import solver

MOST_HELD = 20


def throws_with_printed_signs(thrown: str, rules: Rules) -> list[str]:
    """The usable dice, with each wild one as each operation that is printed on the dice."""
    signs = printed_operations(rules)
    dice = [signs if face == WILD else face for face in live_dice(thrown, rules)]
    return sorted({"".join(sorted(faces)) for faces in product(*dice)})


def has_plain_play(hand: Cards, thrown: str, rules: Rules) -> bool:
    """One that stays in whole numbers from 0 up, and needs no sign that the dice lack."""
    throws = throws_with_printed_signs(thrown, rules)
    return any(solver.has_whole_play(hand, dice, rules) for dice in throws)


def rescued(hand: Cards, thrown: str, deck: Cards, rules: Rules) -> tuple[str, int]:
    """The dice as they then lie, and how many more cards are drawn."""
    if not live_dice(thrown, rules) or has_plain_play(hand, thrown, rules):
        return thrown, 0
    dice = "".join(face if face == BLANK else WILD for face in thrown)
    # A card never takes a play away, so halving finds the first that brings one.
    tries = range(min(len(deck), MOST_HELD - len(hand)))
    return dice, bisect_left(
        tries, True, key=lambda n: has_plain_play(hand + deck[:n], dice, rules)
    )
