"""Chance and time that a test controls. It needs only the standard library."""

from random import Random


class StackedRandom(Random):
    """Seeded, but a test may put cards on top of the next deck and say what the dice will show."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.top_cards = []
        self.faces = []

    def shuffle(self, deck):
        super().shuffle(deck)
        top, self.top_cards = self.top_cards, []
        for card in top:
            deck.remove(card)
        deck[:0] = top

    def choice(self, among):
        if isinstance(among, str) and self.faces:
            return self.faces.pop(0)
        return super().choice(among)


class Clock:
    """Stands still until a test moves it. Adding to `time` lets time pass."""

    def __init__(self):
        self.time, self._error = 1_000_000.0, 0.0

    def now(self):
        return self.time + self._error

    def monotonic(self):
        return self.time - 900_000

    def jump(self, seconds):
        """Someone sets the computer's clock. No time passes."""
        self._error += seconds
