"""Lists the plays in a Zero-Sum position, biggest first.

For each tail of the sorted hand, one big integer records which (number of cards, sum) pairs
that tail can make: the pair is bit `number * width + sum`. Adding a card shifts every pair by
`width + card`. The width is more than any two sums we ask about can differ by, so no two pairs
share a bit. The walk below asks these bitsets before each step, so it never enters a branch
with no play in it, and the first play costs the same however many follow.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from zeronine.core.cards import BIGGEST_HAND, Cards
from zeronine.core.play import first_of_one_size
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.rules.options import ONE_SET, Rules, real_position

_SMALL_HAND = 6
_ZERO_BIT = (BIGGEST_HAND + 1) * max(ONE_SET)  # No sum is further below 0 than this.


def solve(
    *,
    hand: Iterable[int],
    row: Iterable[int],
    rules: Rules | None = None,  # They say only which cards there can be.
) -> Iterator[Play]:
    """One play for each distinct row card and hand cards, most cards first."""
    return plays(*real_position(hand, row, rules))


def has_play(hand: Cards, row: Cards) -> bool:
    sums = 1 << _ZERO_BIT
    for card in hand:
        sums |= sums << card if card > 0 else sums >> -card
    # No card is 0, so the empty sum never matches one.
    for card in row:  # noqa: SIM110 (a generator would double the time)
        if sums >> (_ZERO_BIT - card) & 1:
            return True
    return False


def biggest_plays(hand: Cards, row: Cards, most: int | None = None) -> list[Play]:
    """In the order of `plays`. Most hands are so small that trying each subset is quickest."""
    if len(hand) > _SMALL_HAND:
        return first_of_one_size(plays(hand, row), most)
    for number in range(len(hand), 0, -1):
        found = []
        for cards in combinations(hand, number):
            if -sum(cards) in row:
                found.append(Play(-sum(cards), cards))
        if found:
            return found if len(found) == 1 else sorted(set(found))
    return []


def plays(
    hand: Cards, row: Cards, size: int | None = None, after: Play | None = None
) -> Iterator[Play]:
    """`hand` must be sorted. `size` counts the row card.

    The plays of one size come in sorted order, so the walk can start straight `after` one of them.
    """
    width = sum(map(abs, hand)) + max(ONE_SET) + 1
    reach = [1]
    for card in reversed(hand):
        reach.append(reach[-1] | reach[-1] << (width + card))
    reach.reverse()

    def choices(start: int, bit: int, chosen: Cards, floor: Cards) -> Iterator[Cards]:
        if bit == 0:
            if chosen != floor:
                yield chosen
            return
        for index in range(start, len(hand)):
            card = hand[index]
            if index > start and card == hand[index - 1]:
                continue  # An equal card would give the same outcomes again.
            if floor and (*chosen, card) < floor[: len(chosen) + 1]:
                continue
            rest = bit - width - card
            if rest >= 0 and reach[index + 1] >> rest & 1:
                yield from choices(index + 1, rest, (*chosen, card), floor)

    row_cards = sorted({card for card in row if not after or card >= after.row_card})
    for number in range(len(hand), 0, -1):
        if size in (None, number + 1):
            for row_card in row_cards:
                bit = number * width - row_card
                if reach[0] >> bit & 1:
                    floor = after.hand_cards if after and row_card == after.row_card else ()
                    for hand_cards in choices(0, bit, (), floor):
                        yield Play(row_card, hand_cards)
