"""Lists the plays in a Zero-Sum position, biggest first.

For each tail of the sorted hand, one big integer records which (number of cards, sum) pairs
that tail can make: the pair is bit `number * width + sum`. Adding a card shifts every pair by
`width + card`. The width is more than any two sums we ask about can differ by, so no two pairs
share a bit. The walk below asks these bitsets before each step, so it never enters a branch
with no play in it, and the first play costs the same however many follow.
"""

from collections.abc import Iterable, Iterator

from zeronine.core.cards import Cards
from zeronine.zero_sum.notation import Play
from zeronine.zero_sum.rules import ONE_SET, Rules, real_position


def solve(
    *,
    hand: Iterable[int],
    row: Iterable[int],
    rules: Rules | None = None,  # No option changes what counts as a play.
) -> Iterator[Play]:
    """One play for each distinct row card and hand cards, most cards first."""
    return plays(*real_position(hand, row))


def has_play(hand: Cards, row: Cards) -> bool:
    lowest = -sum([card for card in hand if card < 0]) + max(ONE_SET)
    sums = 1 << lowest
    for card in hand:
        sums |= sums << card if card > 0 else sums >> -card
    # No card is 0, so the empty sum never matches one.
    return any(sums >> (lowest - card) & 1 for card in row)


def plays(hand: Cards, row: Cards, size: int | None = None) -> Iterator[Play]:
    """`hand` must be sorted. `size` counts the row card."""
    width = sum(map(abs, hand)) + max(ONE_SET) + 1
    reach = [1]
    for card in reversed(hand):
        reach.append(reach[-1] | reach[-1] << (width + card))
    reach.reverse()

    def choices(start: int, bit: int, chosen: Cards) -> Iterator[Cards]:
        if bit == 0:
            yield chosen
            return
        for index in range(start, len(hand)):
            card = hand[index]
            if index > start and card == hand[index - 1]:
                continue  # An equal card would give the same outcomes again.
            rest = bit - width - card
            if rest >= 0 and reach[index + 1] >> rest & 1:
                yield from choices(index + 1, rest, (*chosen, card))

    row_cards = sorted(set(row))
    for number in range(len(hand), 0, -1):
        if size in (None, number + 1):
            for row_card in row_cards:
                bit = number * width - row_card
                if reach[0] >> bit & 1:
                    for hand_cards in choices(0, bit, ()):
                        yield Play(row_card, hand_cards)
