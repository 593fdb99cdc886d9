"""Finds which of a fixed list of plays a hand holds, all of them at once.

Each play is one bit. For each card value and each number of copies, a mask has the bits of the
plays that need no more than that many. A hand holds a play exactly when it has enough of every
value, so its plays are the AND of thirteen masks.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, getitem

from zeronine.core.cards import BIGGEST_HAND, Cards
from zeronine.get9.rules.options import CARD_VALUES
from zeronine.get9.rules.play import Play, is_tricky


class PlayIndex:
    def __init__(self, plays: Sequence[Play]) -> None:
        """`plays` come biggest first."""
        self._plays = plays
        self._plain = self._mask(lambda play: not is_tricky(play))
        sizes = sorted({len(play.cards) for play in plays}, reverse=True)
        self._by_size = [self._of_size(size) for size in sizes]
        self._enough = [[(1 << len(plays)) - 1] * (BIGGEST_HAND + 1) for _ in CARD_VALUES]
        for bit, play in enumerate(plays):
            for card in set(play.cards):
                for too_few in range(play.cards.count(card)):
                    self._enough[card][too_few] ^= 1 << bit

    def open_to(self, hand: Cards) -> int:
        copies = [0] * len(CARD_VALUES)
        for card in hand:
            copies[card] += 1
        return reduce(and_, map(getitem, self._enough, copies))

    def has_plain(self, hand: Cards) -> bool:
        return bool(self.open_to(hand) & self._plain)

    def biggest_in(self, hand: Cards) -> list[Play]:
        held, found = self.open_to(hand), []
        for of_size in self._by_size:
            if biggest := held & of_size:
                biggest = biggest & self._plain or biggest
                while biggest:
                    lowest = biggest & -biggest
                    found.append(self._plays[lowest.bit_length() - 1])
                    biggest ^= lowest
                break
        return found

    def _of_size(self, size: int) -> int:
        return self._mask(lambda play: len(play.cards) == size)

    def _mask(self, test: Callable[[Play], bool]) -> int:
        return sum([1 << bit for bit, play in enumerate(self._plays) if test(play)])
